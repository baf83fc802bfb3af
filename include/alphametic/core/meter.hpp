// Counts work, so that a stage can stop before the compiler's own limit does it.
#pragma once

#include "digits.hpp"

namespace alphametic::detail {

// One step covers one statement in Clang (limit 1,048,576) and 30 operations in GCC (limit 33,554,432).
inline constexpr int64 steps_per_evaluation = 950'000;
inline constexpr int64 unlimited_steps = int64{1} << 62;

// A stage subtracts what it spends. Once `left` is negative it pauses, or fails if it cannot pause.
struct meter {
  int64 left = unlimited_steps;

  // A statement, because GCC 16 takes this test for false in a braced initialiser.
  constexpr void limit_during_compilation(int64 steps) {
    if (ALPHAMETIC_IS_COMPILE_TIME()) left = steps;
  }

  // Charges for work that is about to be done, and says whether it may be.
  constexpr bool pays(int64 steps) { return (left -= steps) >= 0; }
};

}  // namespace alphametic::detail
