// Checks an answer to text that is known only at run time.
#pragma once

#include "../read/owned_puzzle.hpp"
#include "proposal.hpp"

namespace alphametic {

// Whether `answer`, the puzzle written again with digits, solves it. A wrong answer is `false`, not an error.
constexpr result<bool> check(text_view puzzle, text_view answer, const rules& given = {}) {
  const detail::owned_puzzle subject(puzzle, given);
  if (subject.failure) return subject.failure;
  const detail::owned_puzzle filled(answer, {.base = given.base});
  if (filled.failure) return filled.failure;
  detail::meter work;
  work.limit_during_compilation(detail::steps_per_evaluation / 2);
  return detail::judge(subject, detail::proposal_from(subject, filled), work);
}

}  // namespace alphametic
