// Checks an answer to text that is known only at run time.
#pragma once

#include "../core/budget.hpp"
#include "../read/owned_puzzle.hpp"
#include "proposal.hpp"

namespace alphametic {

// Whether `answer`, the puzzle written again with digits, solves it. A wrong answer is `false`, not an error.
template <detail::on_demand Use = detail::when_used>
constexpr result<detail::late<bool, Use>> check(text_view puzzle, text_view answer, const rules& given = {}) {
  detail::meter work = detail::meter_for_call();
  detail::heap_puzzle<Use> subject;
  detail::heap_puzzle<Use> filled;
  subject.read_from(puzzle, given, work);
  filled.read_from(answer, detail::rules_for_answer(given), work);
  detail::insist_call_fits(work);
  if (subject.failure) return subject.failure;
  const result<detail::proposal<Use>> proposed =
      detail::proposal_from<Use>(subject, filled, answer, filled.failure, work);
  const auto outcome = detail::check_proposal(subject, filled, proposed, work);
  detail::insist_call_fits(work);
  return outcome;
}

}  // namespace alphametic
