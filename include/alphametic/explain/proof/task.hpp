// The three things that can be asked of a worksheet.
#pragma once

#include "grade.hpp"
#include "hint.hpp"

namespace alphametic::detail::reasoning {

enum class task : unsigned char { grade, hint, explain };

// Some seconds at run time.
inline constexpr int64 default_proof_steps = 16'000'000'000;

constexpr int64 allowance_under(const rules& chosen) {
  if (chosen.max_steps <= 0) return default_proof_steps;
  return chosen.max_steps < unlimited_steps / 2 ? chosen.max_steps : unlimited_steps / 2;
}

constexpr int64 cost_of_laying_out(const puzzle_view& subject) {
  return cost::laying_out(subject.node_count, subject.place_count, subject.variable_count);
}

// It has no meaning if the journal is then paused.
constexpr proof carry_out(task asked, const worksheet& sheet, journal& log) {
  proof found;
  if (sheet.refusal != nullptr) {
    found.outcome = proof_outcome::not_a_sum;
    return found;
  }
  desk at(sheet, log);
  survey solved(at);
  found.grade = grade_by(solved, at);
  if (asked == task::grade || log.must_stop()) return found;
  if (found.grade != difficulty::easy) solved.explore(sheet.known);
  if (log.must_stop()) return found;
  asked == task::hint ? find_hint(at, solved, found) : find_shortest_proof(at, solved, found);
  if (found.outcome == proof_outcome::gave_up) {
    found.moves.size = 0;
  } else {
    take_solutions(sheet, solved, found);
  }
  return found;
}

}  // namespace alphametic::detail::reasoning
