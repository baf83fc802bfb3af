// Finds a proof, then looks for a shorter and plainer one.
#pragma once

#include "../outcome.hpp"
#include "prover.hpp"

namespace alphametic::detail::reasoning {

// No choice of splits makes a first proof of more steps than this readable, so none is compared.
inline constexpr int most_steps_to_shorten = 250;
inline constexpr int64 most_steps_comparing = 12'000'000;

struct proof {
  proof_outcome outcome = proof_outcome::gave_up;
  difficulty grade = difficulty::ungraded;
  vector<move> moves;
  int solution_count = 0;
  vector<int> solutions;       // the digits of each in turn
  vector<known_digit> digits;  // what a hint names
};

constexpr void take_solutions(const worksheet& sheet, const survey& solved, proof& found) {
  found.solution_count = solved.solution_count();
  for (int i = 0; i < found.solution_count; ++i) {
    for (int variable = 0; variable < sheet.variable_count; ++variable) {
      found.solutions.push_back(solved.value_in(i, variable));
    }
  }
}

// A run of columns with their place values is as much to read as many plain steps.
constexpr int reading_length(const vector<move>& moves) {
  constexpr int steps_per_span = 12;
  int length = step_count(moves);
  for (const move& made : moves) {
    const bool spans =
        made.columns.joined == joining::span && made.columns.last - made.columns.first >= widest_plain_span;
    if (spans && uses_equation(made.why)) length += steps_per_span;
  }
  return length;
}

constexpr bool has_cases(const vector<move>& moves) {
  for (const move& made : moves) {
    if (made.depth > 0) return true;
  }
  return false;
}

constexpr void find_shortest_proof(desk& at, const survey& solved, proof& found) {
  const int solutions = solved.solution_count();
  prover first(at, solved, {.may_span = solutions < 2});
  if (!first.prove()) return;
  found.outcome = solutions == 0   ? proof_outcome::impossible
                  : solutions == 1 ? proof_outcome::solved
                                   : proof_outcome::ambiguous;
  found.moves = static_cast<vector<move>&&>(first.moves);
  if (step_count(found.moves) > most_steps_to_shorten) return;
  const int length = reading_length(found.moves);
  if (!has_cases(found.moves) && length == step_count(found.moves)) return;

  const int64 spare = at.log.work.left / 2 < most_steps_comparing ? at.log.work.left / 2 : most_steps_comparing;
  prover second(at, solved, {.most_moves = 2 * most_steps_to_shorten, .compares_down_to = at.log.work.left - spare});
  if (second.prove() && reading_length(second.moves) <= length) found.moves = static_cast<vector<move>&&>(second.moves);
}

}  // namespace alphametic::detail::reasoning
