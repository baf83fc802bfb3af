// The work that a whole job may take, however often it pauses. Past that the job gives up.
#pragma once

#include "error.hpp"
#include "meter.hpp"

namespace alphametic {

// What `rules::max_steps == 0` means for a puzzle in a template argument.
inline constexpr long long default_compile_steps = 100'000'000;

namespace detail {

// What one evaluation of a chain may spend. It leaves room for copying the state.
inline constexpr int64 steps_per_turn = steps_per_evaluation - 20'000;

// For a function that takes text as an argument: what one call may spend, which a compiler limits.
constexpr meter meter_for_call() {
  meter work;
  work.limit_during_compilation(steps_per_evaluation / 2);
  return work;
}

// Such a call must not return something else because a compiler ran it, so then it stops being a constant.
constexpr void insist_call_fits(const meter& work, cause failure = cause::none) {
  if (!ALPHAMETIC_IS_COMPILE_TIME()) return;
  if (work.is_spent() || failure == cause::too_large_to_compile)
    pass_the_puzzle_as_a_template_argument_for_work_this_long();
}

struct budget {
  int64 left = unlimited_steps;

  static constexpr budget for_call(int64 max_steps) {
    return {max_steps > 0 && max_steps < unlimited_steps ? max_steps : unlimited_steps};
  }
  static constexpr budget for_template(int64 max_steps) {
    return for_call(max_steps > 0 ? max_steps : default_compile_steps);
  }

  // Calls job(meter&) with at most `slice` steps, and takes what that spends from both `work` and the budget.
  template <class Job>
  constexpr auto run(meter& work, Job job, int64 slice = unlimited_steps) {
    const int64 granted = smaller(smaller(work.left, left), slice);
    meter lent{granted};
    const auto outcome = job(lent);
    work.spend(granted - lent.left);
    left -= granted - lent.left;
    return outcome;
  }

  // Then the job has given up, whatever it last returned. So the outcome does not depend on where it paused.
  constexpr bool is_spent() const { return left < 0; }

 private:
  static constexpr int64 smaller(int64 a, int64 b) { return a < b ? a : b; }
};

}  // namespace detail
}  // namespace alphametic
