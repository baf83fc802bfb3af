// Finds the puzzles among candidates: those that are proved to have exactly one solution.
#pragma once

#include "sum_counter.hpp"
#include "text_search.hpp"
#include "workings.hpp"

namespace alphametic::detail {

// Most sums are settled from their weights. Any other candidate is written out and searched. For a long form that
// search lists the shapes of the working, and each shape is then drawn and searched in its turn.
class puzzle_finder {
 public:
  candidate_queue queue;

  constexpr explicit puzzle_finder(const word_pool& pool) : pool_(pool), weights_(pool), sums_(pool), workings_(pool) {}

  // Goes on to the next puzzle. It has `finished` when the queue is empty.
  constexpr progress next(meter& work) {
    while (failure_ == cause::none) {
      if (queue.empty()) return progress::finished;
      if (work.is_spent()) return progress::paused;
      if (stage_ == stage::new_candidate ? start_candidate(work) : search_on(work)) return progress::found;
    }
    return progress::failed;
  }

  // After `found`.
  [[nodiscard]] constexpr text_view text() const { return text_; }
  // After `failed`.
  [[nodiscard]] constexpr cause failure() const { return failure_; }
  // The candidates that it has started on.
  [[nodiscard]] constexpr int64 tried() const { return tried_; }

  // After `found` or `paused`. False if the bookmark has no room.
  constexpr bool save(bookmark& place, bookmark& search_place) const {
    queue.save(place);
    place.write(static_cast<int64>(stage_));
    for (const bool flag : {has_solution_, search_.is_open()}) place.write(flag ? 1 : 0);
    if (search_.is_open()) search_place = search_->mark();
    return workings_.save(place);
  }

  // On a fresh finder for the same words.
  constexpr void resume(bookmark_reader& place, const bookmark& search_place, meter& work) {
    queue.resume(place);
    stage_ = static_cast<stage>(place.read());
    has_solution_ = place.read() != 0;
    const bool was_open = place.read() != 0;
    workings_.resume(place);
    if (was_open && open(work)) search_->resume(search_place, work);
  }

 private:
  enum class stage : unsigned char { new_candidate, counting_formula, listing_workings, counting_drawing };

  const word_pool& pool_;
  sum_weights weights_;
  sum_pattern pattern_;
  sum_counter sums_;
  text_search search_;
  workings workings_;
  printed_text text_;
  stage stage_ = stage::new_candidate;
  bool has_solution_ = false;
  cause failure_ = cause::none;
  int64 tried_ = 0;

  // This and the next return true if `text_` is a puzzle.
  constexpr bool start_candidate(meter& work) {
    ++tried_;
    const candidate words = queue.front();
    const uniqueness outcome = !pool_.multiplies() && weights_.find_pattern(words, pattern_, work)
                                   ? sums_.decide(pattern_, work, words.size() <= column_sieve::most_words)
                                   : uniqueness::undecided;
    if (outcome == uniqueness::undecided) {
      stage_ = pool_.wanted.long_form ? stage::listing_workings : stage::counting_formula;
      return false;
    }
    if (outcome == uniqueness::unique) write_text(work);
    queue.pop();
    return outcome == uniqueness::unique;
  }

  constexpr bool search_on(meter& work) {
    if (!search_.is_open() && !open(work)) return end_search(false);
    progress state = search_->next(work);
    for (; state == progress::found; state = search_->next(work)) {
      if (stage_ == stage::listing_workings) {
        workings_.add(search_.puzzle(), search_->digits(), work);
      } else if (has_solution_ || lacks_a_digit(work)) {
        return end_search(false);
      } else {
        has_solution_ = true;
      }
    }
    if (state == progress::failed) failure_ = search_->failure();
    return state == progress::finished && end_search(has_solution_);
  }

  constexpr void write_text(meter& work) {
    if (stage_ == stage::counting_drawing) {
      text_ = workings_.draw_first(queue.front());
    } else {
      write_formula(pool_, queue.front(), text_, stage_ == stage::listing_workings);
    }
    work.spend(generator_cost::written_byte * static_cast<int64>(text_.size()));
  }

  // False if the text is no puzzle. A drawing that the reader refuses, or takes for something else, is none.
  constexpr bool open(meter& work) {
    write_text(work);
    const cause fault = search_.open(text_, pool_.rules, work);
    const bool is_drawing = stage_ == stage::counting_drawing;
    const error_kind kind = error_from(fault).kind;
    if (kind != error_kind::too_many_letters && !(is_drawing && kind == error_kind::syntax)) failure_ = fault;
    return fault == cause::none && (!is_drawing || search_.puzzle().drawing.form == workings_.form());
  }

  // Moves on to the next drawing, or the next candidate. Returns its argument.
  constexpr bool end_search(bool is_puzzle) {
    search_.close();
    has_solution_ = false;
    if (stage_ == stage::counting_drawing) workings_.drop_first();
    stage_ = workings_.empty() ? stage::new_candidate : stage::counting_drawing;
    if (stage_ == stage::new_candidate) queue.pop();
    return is_puzzle;
  }

  // Whether the solution at hand breaks recipe::all_digits.
  [[nodiscard]] constexpr bool lacks_a_digit(meter& work) const {
    if (!pool_.wanted.all_digits) return false;
    const puzzle_view& puzzle = search_.puzzle();
    work.spend(generator_cost::solution_digit * puzzle.variable_count);
    digit_mask used = 0;
    for (int variable = 0; variable < puzzle.variable_count; ++variable)
      used |= digit_mask{1} << search_->digits()[variable];
    return used != usable_digits(puzzle);
  }
};

}  // namespace alphametic::detail
