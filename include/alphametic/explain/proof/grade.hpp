// How hard a puzzle is: how many cases are left to try once the rules say no more.
#pragma once

#include "../outcome.hpp"
#include "survey.hpp"

namespace alphametic::detail::reasoning {

// To count every case of a hard puzzle would take a compiler seconds, so only this many lines of them are tried.
inline constexpr int sampled_lines = 16;
inline constexpr int most_medium_cases = 10;
inline constexpr int most_hard_cases = 50;

constexpr difficulty grade_for(int cases) {
  if (cases == 0) return difficulty::easy;
  if (cases <= most_medium_cases) return difficulty::medium;
  return cases <= most_hard_cases ? difficulty::hard : difficulty::fiendish;
}

// If the grade is `easy`, the survey has found all that there is to find.
constexpr difficulty grade_by(survey& sample, const desk& at) {
  const int cases = sample.explore(at.sheet.known, {.lines = sampled_lines, .enough = most_hard_cases});
  return at.log.must_stop() ? difficulty::ungraded : grade_for(cases);
}

}  // namespace alphametic::detail::reasoning
