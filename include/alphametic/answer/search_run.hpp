// A search of run-time text, from reading to giving up.
#pragma once

#include "../core/budget.hpp"
#include "../core/vector.hpp"
#include "../read/owned_puzzle.hpp"
#include "../search/engine.hpp"
#include "heap_answers.hpp"

namespace alphametic {

// A const char*, a std::string_view, a std::string, or the same of char8_t.
template <class Text>
concept utf8_text = requires(const Text& text) { text_view(text); };

namespace detail {

// Past the limit on a puzzle, one byte is enough for the reader to refuse it.
template <utf8_text Text, class Copy = vector<char>>
constexpr Copy copy_of_text(const Text& text) {
  Copy copy;
  if constexpr (requires(const char8_t* units) { units = text; }) {
    for (const char8_t* unit = text; *unit != 0; ++unit) copy.push_back(static_cast<char>(*unit));
  } else if constexpr (contiguous_u8_text<Text>) {
    for (size_type i = 0; i < text.size(); ++i) copy.push_back(static_cast<char>(text.data()[i]));
  } else {
    const text_view view(text);
    append(copy, view.chars, static_cast<int>(view.length < longest_argument ? view.length : longest_argument));
  }
  return copy;
}

// It stays where it is made, because the engine refers to the puzzle.
// A template, so that a file compiles the searches only if it solves at run time.
template <class Engine, on_demand Use = when_used>
class search_run {
  using progress = late<alphametic::progress, Use>;
  using characters = deferred<vector<char>, Engine>;
  using answer_maker = heap_answers<deferred<solution, Engine>>;

 public:
  error failure;
  deferred<owned_puzzle, Engine> subject;
  // Reading, searching and collecting all spend from this. It has a limit only if a compiler runs the call.
  meter work = meter_for_call();

  constexpr search_run(characters text, text_view question, const rules& given, aim wanted)
      : text_(moved(text)), wanted_(wanted), steps_(budget::for_call(given.max_steps)) {
    subject.read_from(this->text(), question, given, work);
    insist_call_fits(work);
    failure = subject.failure;
    const bool needs_question = wanted == aim::greatest || wanted == aim::least;
    if (!failure && needs_question && subject.question == nowhere) failure = error_from(cause::no_question);
  }
  search_run(const search_run&) = delete;
  search_run& operator=(const search_run&) = delete;

  // Given a `tally`, it adds each solution to that and goes on.
  constexpr progress next(uint64* tally = nullptr, int64 slice = unlimited_steps) {
    if (failure) return progress::failed;
    if (state_ == progress::finished) return state_;
    Engine& search = planned();
    state_ = steps_.run(work, [&](meter& lent) { return search.next(lent, tally); }, slice);
    if (state_ == progress::failed) failure = error_from(search.failure());
    insist_call_fits(work, failure.cause);
    if (steps_.is_spent()) failure = error_from(cause::gave_up);
    return state_ = failure ? progress::failed : state_;
  }

  // Plans the search, unless that is done. Needs a puzzle that was read.
  constexpr Engine& planned() {
    if (search_) return *search_;
    const int64 before = work.left;
    search_.make(subject, work, wanted_);
    insist_call_fits(work);
    steps_.left -= before - work.left;
    return *search_;
  }

  constexpr void start_again() {
    search_ = {};
    state_ = progress::paused;
  }

  constexpr bool has_found() const { return state_ == progress::found; }
  constexpr const digit* digits() const { return has_found() ? search_->digits() : nullptr; }
  constexpr int64 nodes() const { return search_ ? search_->nodes() : 0; }
  constexpr text_view text() const {
    return text_.size == 0 ? text_view() : text_view(text_.items, static_cast<size_type>(text_.size));
  }

  // These two need a puzzle that was read.
  constexpr const vector<int>& order() {
    if (order_.size == 0) order_ = listing_order(subject);
    return order_;
  }

  constexpr const answer_maker& answers() {
    if (!answers_) {
      names<characters> named;
      named.take_from(subject, text(), read_any_place<Use>, work);
      insist_call_fits(work);
      answers_.make(named, text(), subject.rules);
    }
    return *answers_;
  }

 private:
  characters text_;
  aim wanted_;
  budget steps_;
  progress state_ = progress::paused;
  owner<Engine> search_;
  vector<int> order_;
  owner<answer_maker> answers_;
};

}  // namespace detail
}  // namespace alphametic
