// How hard a puzzle is: how many cases are left to try once the rules say no more.
#pragma once

#include "../outcome.hpp"
#include "survey.hpp"

namespace alphametic::detail::reasoning {

// To count every case of a hard puzzle would take a compiler seconds, so only this many lines of them are tried.
inline constexpr int sampled_lines = 16;
inline constexpr int most_medium_cases = 10;
inline constexpr int most_hard_cases = 50;

constexpr difficulty grade_of(desk& at) {
  const int cases = survey(at).explore(at.sheet.known, {.lines = sampled_lines, .enough = most_hard_cases});
  if (at.log.must_stop()) return difficulty::ungraded;
  if (cases == 0) return difficulty::easy;
  if (cases <= most_medium_cases) return difficulty::medium;
  return cases <= most_hard_cases ? difficulty::hard : difficulty::fiendish;
}

}  // namespace alphametic::detail::reasoning
