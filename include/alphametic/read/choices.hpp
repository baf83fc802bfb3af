// Text can often be read in more than one way. It is then read once for each series of choices, and a reading counts if
// it has no fault and the lengths of its words allow a solution.
#pragma once

#include "draft.hpp"

namespace alphametic::detail::reader {

// The choices of the current reading, which are one path in a tree of them.
template <on_demand Use>
struct choice_path {
  static constexpr int capacity = 64;

  uint64 second_ways = 0;  // bit i: choice i takes its second way
  int count = 0;
  bool has_lined_up = false;  // an earlier reading found the rows of a drawing in their columns
  fault doubts[capacity]{};   // what to report if both ways count; no cause where the first is then preferred
};

// Moves on to the next reading, if there is one.
template <on_demand Use>
constexpr bool advance(choice_path<Use>& path, bool has_reading) {
  while (path.count > 0) {
    const uint64 bit = uint64{1} << --path.count;
    if ((path.second_ways & bit) != 0 || (has_reading && path.doubts[path.count].reason == cause::none)) continue;
    path.second_ways = (path.second_ways & (bit - 1)) | bit;
    return true;
  }
  return false;
}

}  // namespace alphametic::detail::reader
