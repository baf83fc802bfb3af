// Counts work, so that a stage can stop before the compiler's own limit does it.
//
// Each stage names what its jobs cost in a costs.hpp of its own. A cost is measured by repeating the job in one
// constant evaluation and finding the least -fconstexpr-steps (Clang) and -fconstexpr-ops-limit (GCC) that compile.
#pragma once

#include "digits.hpp"

namespace alphametic::detail {

// One step covers one statement in Clang (limit 1,048,576) and 30 operations in GCC (limit 33,554,432).
// The portable forms of compiler.hpp are calls, which the costs do not count, so they get a wider margin.
inline constexpr int64 steps_per_evaluation = ALPHAMETIC_HAS_EXTENSIONS ? 950'000 : 450'000;
inline constexpr int64 unlimited_steps = int64{1} << 62;

// A stage spends what it works. Once the meter is spent the stage pauses, or fails if it cannot pause.
struct meter {
  int64 left = unlimited_steps;

  // A statement, because GCC 16 takes this test for false in a braced initialiser.
  constexpr void limit_during_compilation(int64 steps) {
    if (ALPHAMETIC_IS_COMPILE_TIME()) left = steps;
  }

  constexpr void spend(int64 steps) { left -= steps; }
  // Spends for work that is about to be done, and says whether it may be.
  constexpr bool pays(int64 steps) { return (left -= steps) >= 0; }
  constexpr bool is_spent() const { return left < 0; }
};

// A function that takes text as an argument has one constant evaluation, and calls this when that is not enough.
// It is not constexpr. So a compiler that was only trying an initialiser leaves the call to the program, and under
// `constexpr` the build fails with this name.
inline void pass_the_puzzle_as_a_template_argument_for_work_this_long() {}

}  // namespace alphametic::detail
