// The one engine for compile time and run time: runs the search that fits a puzzle, and hands out its solutions.
#pragma once

#include "choose.hpp"

namespace alphametic::detail {

// Asks for an engine that takes plain sums and nothing else, and so spares the compiler the other searches.
struct sums_only {};

// Asks for an engine with one kind of search. It is the full engine if no earlier kind takes the puzzle.
template <search_kind Kind>
struct only_search {};

// The puzzle must outlive it. The constructors are templates, so that a file compiles only the searches that it uses.
class engine {
 public:
  template <search_observer Observer = unobserved>
  constexpr engine(const puzzle_view& subject, meter& work, aim wanted = aim::every, Observer observer = {})
      : search_(choose_search(subject, wanted, observer, work)) {
    if (work.is_spent()) failure_ = cause::too_large_to_compile;
  }

  // If it does not take the puzzle, make the full engine instead. If it does, the two are the same.
  template <search_observer Observer = unobserved>
  constexpr engine(sums_only /*tag*/, const puzzle_view& subject, meter& work, aim wanted = aim::every) {
    takes_puzzle_ = choose_sum_search(search_, subject, wanted, Observer{}, work) && (!search_ || search_->is_exact);
    if (work.is_spent()) failure_ = cause::too_large_to_compile;
  }

  template <search_kind Kind>
  constexpr engine(only_search<Kind> /*tag*/, const puzzle_view& subject, meter& work, aim wanted = aim::every) {
    takes_puzzle_ = offer<Kind>(search_, subject, wanted, unobserved{}, work);
    if (work.is_spent()) failure_ = cause::too_large_to_compile;
  }

  [[nodiscard]] constexpr bool takes_puzzle() const { return takes_puzzle_; }

  // May overshoot the meter a little. Given a `tally`, it adds each solution to that and goes on.
  constexpr progress next(meter& work, uint64* tally = nullptr) {
    if (failure_ != cause::none) return progress::failed;
    if (!search_) return progress::finished;
    const progress state = search_->advance(work, tally);
    if (state == progress::found) search_->accept();
    if (state == progress::failed) failure_ = search_->failure;
    return state;
  }

  // After `found`, by variable.
  [[nodiscard]] constexpr const digit* digits() const { return search_->digits(); }
  [[nodiscard]] constexpr cause failure() const { return failure_; }
  // Assignments tried.
  [[nodiscard]] constexpr int64 nodes() const { return search_ ? search_->nodes : 0; }
  // Before the first next(): the variable that the search branches on first, or `nowhere`.
  [[nodiscard]] constexpr int first_choice() { return search_ ? search_->first_choice() : nowhere; }

  // After `paused`.
  [[nodiscard]] constexpr bookmark mark() const {
    bookmark place;
    place.write(search_->nodes);
    search_->save(place);
    return place;
  }

  // On a fresh engine for the same puzzle and aim: goes on where the one that made `place` paused.
  constexpr void resume(const bookmark& place, meter& work) {
    work.spend(cost::bookmark_number * place.size);
    bookmark_reader reader(place);
    search_->nodes = reader.read();
    search_->resume(reader, work);
  }

 private:
  owner<search> search_;  // none if the plan alone shows that there is no solution
  bool takes_puzzle_ = true;
  cause failure_ = cause::none;
};

}  // namespace alphametic::detail
