// A varied order for a tree that is far too large to list and shuffle.
//
// Each node puts its children in a random order of its own. The tree is then walked in passes: the first takes one
// child of each node, and each later pass takes a few more, and hands out only the leaves that are new to it. So
// neighbours have little in common, each leaf comes once, and nothing is remembered. The method is known as iterative
// broadening. It uses only unsigned 64-bit arithmetic, which is the same everywhere.
#pragma once

#include "../core/digits.hpp"

namespace alphametic::detail {

// Every bit of the result depends on every bit of both. The constants are those of SplitMix64.
constexpr uint64 mixed(uint64 key, uint64 value) {
  uint64 bits = key + (value + 1) * 0x9E3779B97F4A7C15;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
  return bits ^ bits >> 31;
}

// The number at `index` in the permutation of 0 to count - 1 that `key` picks.
constexpr int64 permuted(int64 index, int64 count, uint64 key) {
  constexpr uint64 rounds = 4;
  const int bits = ALPHAMETIC_HIGHEST_BIT(static_cast<uint64>(count)) + 1;
  const uint64 below_power = (uint64{1} << bits) - 1;
  // Each round permutes the numbers below a power of two. One that lands past the count goes round again.
  auto number = static_cast<uint64>(index);
  do {
    for (uint64 round = 0; round < rounds; ++round) {
      const uint64 random = mixed(key, round);
      number = (number * (random | 1) + (random >> 32)) & below_power;
      number ^= number >> (bits + 1) / 2;
    }
  } while (number >= static_cast<uint64>(count));
  return static_cast<int64>(number);
}

// How many children of each node a pass takes.
struct pass_width {
  int now = 1;
  int before = 0;                // a leaf is new if some node on its path is a child beyond this many
  bool leaves_some_out = false;  // there is a node with more children, so another pass must follow

  // Slow growth keeps down the number of new leaves that one node gives in a row.
  constexpr void widen() {
    before = now;
    now += 1 + now / 4;
    leaves_some_out = false;
  }
};

}  // namespace alphametic::detail
