// The exact value of a puzzle's question, for given digits.
#pragma once

#include "number.hpp"
#include "verify.hpp"

namespace alphametic::detail {

struct question_value {
  verdict outcome = verdict::holds;  // otherwise what kept it from being worked out
  number value{};
};

// Needs a puzzle that has a question.
template <class Real = exact::approximate>
constexpr question_value value_of_question(const puzzle_view& subject, const digit* digits, meter& work) {
  exact::evaluation<Real> attempt(subject, digits, work, max_number_bits);
  const exact::value found = attempt.question();
  if (found.where == exact::held::undecided) return {why_undecided(attempt.arithmetic.has_met_large_prime, work)};
  if (found.where != exact::held::elsewhere)
    return {verdict::holds, number_parts::from(exact::fraction{found.top, found.bottom})};
  const exact::large<Real> wide = attempt.arithmetic.widened(found);
  if (!wide.known) return {verdict::number_too_large};
  if (!exact::is_one(wide.value.bottom)) work.spend(exact::cost::common_divisor(limbs_in(wide)));
  if (!work.pays(exact::cost::text(limbs_in(wide)))) return {verdict::out_of_steps};
  return {verdict::holds, number_parts::from(wide.value)};
}

}  // namespace alphametic::detail
