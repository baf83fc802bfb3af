// The orders in which a search may take the columns of the factor.
#pragma once

#include "list.hpp"

namespace alphametic::detail::skeleton {

// The columns form a ring, as nothing is carried into the first or out of the last. A route takes a run of them on
// one side of its start, and then the rest on the other side, so that each but the first has a known neighbour.
template <on_demand Use>
struct route {
  int start = 0;
  int run = 0;
  bool runs_upward = true;
  int greed = 0;  // the more, the sooner rows get their multipliers

  constexpr bool operator==(const route&) const = default;

  constexpr int column_at(int turn, int width) const {
    const bool is_in_run = turn < run;
    const int distance = is_in_run ? turn : turn - run;
    return (is_in_run == runs_upward ? start + distance : start + width - 1 - distance) % width;
  }
};

// What to try after going up from the units, the most promising first. One with no run changes only the greed of the
// best route so far, and the others change all but that. A start in the middle has to guess a carry, and seldom wins.
template <on_demand Use>
constexpr list<route<Use>, Use> changes_of_route(int width) {
  constexpr int greeds[] = {3, 0, 1, 2};
  constexpr int greed_count = 4;
  list<route<Use>, Use> changes;
  const auto add_both_ways = [&](int start, int run) {
    changes.push_back({start, run, true});
    changes.push_back({start, run, false});
  };
  add_both_ways(0, width);
  for (int run = 0; run < width - 1 || run < greed_count; ++run) {
    if (run > 0 && run < width - 1) add_both_ways(0, run);
    if (run < greed_count) changes.push_back({.greed = greeds[run]});
  }
  for (int start = 2; start < width - 1; ++start) add_both_ways(start, width);
  return changes;
}

}  // namespace alphametic::detail::skeleton
