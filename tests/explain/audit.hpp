// Holds a proof against the solutions that the solver finds, with which it shares only the reader.
#pragma once

#include <algorithm>
#include <alphametic/alphametic.hpp>
#include <alphametic/explain.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace audit {

using digits = std::vector<int>;

inline std::vector<digits> solutions_of(std::string_view puzzle, const alphametic::rules& rules = {}) {
  std::vector<digits> all;
  alphametic::solver search(puzzle, rules);
  while (search.next() == alphametic::progress::found) {
    all.emplace_back(search.digits(), search.digits() + search.variable_count());
  }
  return all;
}

// Follows the steps that must hold for this solution: those outside every case, and in the cases that it belongs to.
inline std::string fault_in_steps(const alphametic::explanation& told, const digits& solution) {
  int depth = 0;
  for (const alphametic::proof_step& step : told.steps) {
    const bool supposes = step.reason == alphametic::reason::suppose;
    if (step.depth > depth + (supposes ? 1 : 0)) continue;
    if (step.contradiction) return "a solution is refuted: " + std::string(told.sentence(step));
    for (const alphametic::conclusion& drawn : step.conclusions) {
      const auto unknown = static_cast<std::size_t>(drawn.unknown);
      if (unknown >= solution.size()) continue;  // a carry
      const bool holds = drawn.after.contains(solution[unknown]);
      if (supposes && holds) depth = step.depth;
      if (!supposes && !holds) return "a true digit is removed: " + std::string(told.sentence(step));
    }
  }
  return "";
}

// The digits that the steps outside every case arrive at; -1 where there is none.
inline digits digits_reached(const alphametic::explanation& told, std::size_t count) {
  digits reached(count, -1);
  for (const alphametic::proof_step& step : told.steps) {
    for (const alphametic::conclusion& drawn : step.conclusions) {
      const auto unknown = static_cast<std::size_t>(drawn.unknown);
      if (step.depth == 0 && unknown < count && drawn.after.size() == 1) reached[unknown] = drawn.after.low;
    }
  }
  return reached;
}

// Each split must try every value that it names, and only a contradiction may end a case.
inline std::string fault_in_cases(const alphametic::explanation& told) {
  std::vector<int> tried(1);  // by depth, in the split that is open there
  for (const alphametic::proof_step& step : told.steps) {
    if (step.reason == alphametic::reason::suppose) ++tried.back(), tried.push_back(0);
    if (step.depth + 1 != static_cast<int>(tried.size())) return "a case is left open";
    if (step.reason == alphametic::reason::last_case) {
      if (tried.back() + 1 != step.about.size()) return "a case is missing";
      tried.back() = 0;
    }
    if (step.contradiction) tried.pop_back();
  }
  return tried.empty() == (told.outcome == alphametic::proof_outcome::impossible) ? "" : "the proof ends wrongly";
}

// What is wrong with a proof; empty if nothing is.
inline std::string fault_in(const alphametic::explanation& told, const std::vector<digits>& solutions) {
  using enum alphametic::proof_outcome;
  if (told.outcome != (solutions.empty() ? impossible : solutions.size() == 1 ? solved : ambiguous)) {
    return std::string("wrong outcome: ") + name_of(told.outcome);
  }
  for (const digits& solution : solutions) {
    if (std::string fault = fault_in_steps(told, solution); !fault.empty()) return fault;
  }
  for (const auto& claimed : told.solutions) {
    if (std::ranges::count(solutions, digits(claimed.begin(), claimed.end())) != 1) return "it claims a false solution";
  }
  if (told.outcome == solved && digits_reached(told, solutions[0].size()) != solutions[0]) {
    return "the steps do not reach the solution";
  }
  return fault_in_cases(told);
}

}  // namespace audit
