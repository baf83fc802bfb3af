// The exact value of a puzzle's question, for given digits.
#pragma once

#include "number.hpp"
#include "verify.hpp"

namespace alphametic::detail {

template <on_demand Use>
struct outcome_of_question {
  verdict outcome = verdict::holds;  // otherwise what kept it from being worked out
  exact_number<Use> value{};
};

// Needs a puzzle that has a question.
template <on_demand Use = when_used>
constexpr outcome_of_question<Use> value_of_question(const puzzle_view& subject, const digit* digits, meter& work) {
  exact::evaluation<Use> attempt(subject, digits, work, max_number_bits);
  const exact::value<Use> found = attempt.question();
  if (found.where == exact::held::undecided) return {attempt.obstacle()};
  if (found.where != exact::held::elsewhere)
    return {verdict::holds, number_maker<Use>::from(exact::fraction<Use>{found.top, found.bottom})};
  const exact::large<Use> wide = attempt.widened(found);
  if (!wide.known) return {verdict::number_too_large};
  if (!is_one(wide.value.bottom)) work.spend(exact::cost::common_divisor.of(limbs_in(wide)));
  if (!work.pays(exact::cost::text.of(limbs_in(wide)))) return {verdict::out_of_steps};
  return {verdict::holds, number_maker<Use>::from(wide.value)};
}

}  // namespace alphametic::detail
