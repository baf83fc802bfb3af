// The one engine for compile time and run time: runs the search that fits a puzzle, and hands out its solutions.
#pragma once

#include "../core/error.hpp"
#include "../verify/verify.hpp"
#include "choose.hpp"

namespace alphametic::detail {

// Asks for an engine that takes sums and nothing else, and so spares the compiler the other searches.
struct sums_only {};

// The puzzle must outlive it.
class engine {
 public:
  // A template, so that a file compiles the searches only if it makes an engine.
  template <search_observer Observer = unobserved>
  constexpr engine(const puzzle_view& subject, meter& work, aim wanted = aim::every, Observer observer = {})
      : subject_(subject), search_(choose_search(subject, wanted, observer, work)) {
    if (work.is_spent()) failure_ = cause::too_large_to_compile;
  }

  // If it does not take the puzzle, make the full engine instead. If it does, the two are the same.
  template <search_observer Observer = unobserved>
  constexpr engine(sums_only /*tag*/, const puzzle_view& subject, meter& work, aim wanted = aim::every)
      : subject_(subject), takes_puzzle_(choose_sum_search(search_, subject, wanted, Observer{}, work)) {
    if (work.is_spent()) failure_ = cause::too_large_to_compile;
  }

  [[nodiscard]] constexpr bool takes_puzzle() const { return takes_puzzle_; }

  // May overshoot the meter a little. Given a `tally`, it adds each solution to that and goes on.
  constexpr progress next(meter& work, uint64* tally = nullptr) {
    while (failure_ == cause::none) {
      if (!search_) return progress::finished;
      const progress state = search_->advance(work, search_->is_exact ? tally : nullptr);
      if (state == progress::failed) failure_ = cause::too_large_to_compile;
      if (state != progress::found) return state;
      if (!search_->is_exact && !passes_verifier(work)) continue;
      search_->accept();
      if (tally == nullptr) return progress::found;
      ++*tally;
    }
    return progress::failed;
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
  const puzzle_view& subject_;
  owner<search> search_;  // none if the plan alone shows that there is no solution
  bool takes_puzzle_ = true;
  cause failure_ = cause::none;
  bool has_judged_ = false;
  int64 patience_ = search::most_overshoot;

  // A verdict that the meter cuts short is asked for again after the pause. A program then allows it twice as long.
  constexpr bool passes_verifier(meter& work) {
    const int64 granted = work.left + patience_;
    meter allowance{granted};
    const verdict outcome = verdict_on(subject_, digits(), allowance);
    work.spend(granted - allowance.left);
    if (outcome != verdict::out_of_steps) failure_ = cause_of(outcome);
    if (outcome == verdict::out_of_steps) {
      search_->put_back();
      if (!ALPHAMETIC_IS_COMPILE_TIME()) {
        patience_ *= 2;
      } else if (!has_judged_ && granted > steps_per_evaluation / 2) {
        failure_ = cause::too_large_to_compile;
      }
    }
    has_judged_ = true;
    return outcome == verdict::holds;
  }
};

}  // namespace alphametic::detail
