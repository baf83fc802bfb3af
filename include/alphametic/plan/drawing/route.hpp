// The orders in which a search may take the columns of the factor.
#pragma once

#include "list.hpp"

namespace alphametic::detail::skeleton {

// The columns form a ring, as nothing is carried into the first or out of the last. A route takes a run of them on
// one side of its start, and then the rest on the other side, so that each but the first has a known neighbour.
struct route {
  int start = 0;
  int run = 0;
  bool runs_upward = true;
  int greed = 0;  // the more, the sooner rows get their multipliers

  constexpr bool operator==(const route&) const = default;

  [[nodiscard]] constexpr int column_at(int turn, int width) const {
    const bool is_in_run = turn < run;
    const int distance = is_in_run ? turn : turn - run;
    return (is_in_run == runs_upward ? start + distance : start + width - 1 - distance) % width;
  }
};

// What to try after going up from the units, the most promising first. One with no run changes only the greed of the
// best route so far, and the others change all but that. A start in the middle has to guess a carry, and seldom wins.
template <on_demand Use>
constexpr list<route, Use> changes_of_route(int width) {
  list<route, Use> changes;
  const auto add_runs = [&](int shortest) {
    for (int run = shortest; run < width - 1; run += 3) {
      changes.push_back({0, run, true});
      changes.push_back({0, run, false});
    }
  };
  changes.push_back({0, width, false});
  changes.push_back({.greed = 2});
  add_runs(2);
  changes.push_back({.greed = 3});
  add_runs(1);
  changes.push_back({.greed = 1});
  add_runs(3);
  changes.push_back({.greed = 0});
  for (int start = 2; start < width - 1; ++start) {
    changes.push_back({start, width, true});
    changes.push_back({start, width, false});
  }
  return changes;
}

}  // namespace alphametic::detail::skeleton
