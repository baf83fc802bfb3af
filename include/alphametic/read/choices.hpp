// Text can often be read in more than one way. The readers ask here which way to take, and the text is read once for
// each series of answers. A reading counts if it has no fault and the lengths of its words allow a solution.
#pragma once

#include "draft.hpp"

namespace alphametic::detail::reader {

// The answers of the current reading, which are one path in a tree of them.
struct choice_path {
  static constexpr int capacity = 64;

  uint64 second_ways = 0;  // bit i: choice i takes its second way
  int count = 0;
  bool has_lined_up = false;  // an earlier reading found the rows of a drawing in their columns
  fault doubts[capacity]{};   // what to report if both ways count; no cause where the first is then preferred

  // Moves on to the next reading, if there is one.
  constexpr bool advance(bool has_reading) {
    while (count > 0) {
      const uint64 bit = uint64{1} << --count;
      if ((second_ways & bit) != 0 || (has_reading && doubts[count].reason == cause::none)) continue;
      second_ways = (second_ways & (bit - 1)) | bit;
      return true;
    }
    return false;
  }
};

// Each function says whether to take the first of two ways.
struct chooser {
  choice_path& path;
  draft& out;

  // If both ways count, the text is refused for this reason.
  [[nodiscard]] constexpr bool doubt(cause reason, int position) const {
    if (out.has_failed() || out.is_impossible) return true;  // no answer could save this reading
    if (path.count == choice_path::capacity) {
      out.fail(reason == cause::none ? cause::too_many_readings : reason, position);
      return true;
    }
    path.doubts[path.count] = {reason, position};
    return (path.second_ways >> path.count++ & 1) == 0;
  }

  // The second way is tried only if the first does not count.
  [[nodiscard]] constexpr bool prefer() const { return doubt(cause::none, nowhere); }

  // A writer keeps to one habit, so all such doubts in a text get one answer.
  [[nodiscard]] constexpr bool doubt_habit(cause reason, int position) const {
    for (int i = 0; i < path.count; ++i) {
      if (path.doubts[i].reason == reason) return (path.second_ways >> i & 1) == 0;
    }
    return doubt(reason, position);
  }
};

}  // namespace alphametic::detail::reader
