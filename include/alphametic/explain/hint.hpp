// Cuts a proof down to its first new digit, or finds the known digit that is wrong.
#pragma once

#include "describe.hpp"

namespace alphametic::detail::reasoning {

// The index of the first move outside every case that finds a digit; -1 if there is none.
constexpr int first_new_digit(const proof& found, const column_sum& sum) {
  for (int i = 0; i < found.moves.size; ++i) {
    const move& made = found.moves[i];
    const bool is_digit = made.unknown != no_unknown && made.unknown < sum.variable_count;
    if (is_digit && made.depth == 0 && made.result.size() == 1 && made.why != reason::known_digit) return i;
  }
  return -1;
}

// The puzzle is impossible with its known digits. If it is possible without them, they are at fault.
constexpr void blame_known_digits(const proof& refutation, allowances& allowed, explanation& result) {
  column_sum bare = result.puzzle.sum;
  bare.known.size = 0;
  const proof unaided = prover(bare, allowed.proving, most_proof_moves).prove();
  if (unaided.solutions.size == 0) return;
  result.outcome = proof_outcome::wrong_digit;
  for (const known_digit& given : result.puzzle.sum.known) {
    if (unaided.solutions[0].stated[given.variable].low == given.value) continue;
    bare.known.size = 0;
    bare.known.push_back(given);
    if (unaided.outcome == proof_outcome::solved ||
        prover(bare, allowed.proving, most_proof_moves).prove().outcome == proof_outcome::impossible) {
      result.digits.push_back(given);
    }
  }
  if (result.digits.size > 0) return;
  // No digit is wrong alone, so name those that the refutation rests on.
  for (const move& made : refutation.moves) {
    if (made.why == reason::known_digit) result.digits.push_back({made.unknown, made.about.low});
  }
}

constexpr void describe_hint(allowances& allowed, explanation& result) {
  const column_sum& sum = result.puzzle.sum;
  proof found = shortest_proof(sum, allowed);
  const bool is_possible = found.outcome == proof_outcome::solved || found.outcome == proof_outcome::ambiguous;
  if (const int index = is_possible ? first_new_digit(found, sum) : -1; index >= 0) {
    result.digits.push_back({found.moves[index].unknown, found.moves[index].result.low});
    found.outcome = proof_outcome::next_digit;
    found.moves.size = index + 1, found.is_long = false;
    trim_proof(sum, found, allowed);
  }
  describe(found, result);
  if (found.outcome == proof_outcome::impossible && sum.known.size > 0) blame_known_digits(found, allowed, result);
}

}  // namespace alphametic::detail::reasoning
