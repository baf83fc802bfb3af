// Finds a proof, then shortens it, within fixed allowances of work.
#pragma once

#include "prover.hpp"

namespace alphametic::detail::reasoning {

inline constexpr int most_proof_moves = 300'000;
inline constexpr int64 most_steps_comparing = 60'000'000;

// During compilation these, with reading and wording, share one constant evaluation. The charges are about twice
// what Clang counts.
struct allowances {
  meter proving{4'000'000'000};
  meter trimming{1'000'000'000};

  constexpr allowances(text_view text, const rules& chosen) {
    if (ALPHAMETIC_IS_COMPILE_TIME()) {
      proving = {900'000 - 1500 * static_cast<int64>(text.length)}, trimming = {250'000};
    }
    if (chosen.max_steps > 0 && (chosen.max_steps < proving.left || !ALPHAMETIC_IS_COMPILE_TIME())) {
      proving.left = chosen.max_steps;
    }
  }
};

constexpr void trim_proof(const column_sum& sum, proof& found, allowances& allowed) {
  mover rules(sum, allowed.trimming);
  trimmer(found.moves, rules, found.outcome).trim(board(sum));
}

constexpr proof shortest_proof(const column_sum& sum, allowances& allowed, int move_limit = most_proof_moves) {
  proof first = prover(sum, allowed.proving, move_limit).prove();
  if (first.outcome == proof_outcome::gave_up) return first;
  bool splits = false;
  for (const move& made : first.moves) splits = splits || made.why == reason::suppose;
  trim_proof(sum, first, allowed);
  if (!splits || first.is_long) return first;

  meter comparing{allowed.proving.left / 2 < most_steps_comparing ? allowed.proving.left / 2 : most_steps_comparing};
  allowed.proving.left -= comparing.left;
  proof second = prover(sum, allowed.proving, most_moves_to_shorten, &comparing).prove(first.solutions.items);
  if (second.outcome == proof_outcome::gave_up || second.is_long) return first;
  trim_proof(sum, second, allowed);
  return static_cast<proof&&>(second.moves.size <= first.moves.size ? second : first);
}

}  // namespace alphametic::detail::reasoning
