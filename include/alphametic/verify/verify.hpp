// Decides whether digits solve a puzzle. It shares no logic with the search, so that a fault there cannot hide itself.
#pragma once

#include "evaluation.hpp"

namespace alphametic::detail {

// A power or factorial of more than `most_bits` is only estimated.
template <on_demand Use = when_used>
constexpr verdict verdict_on_relations(const puzzle_view& subject, const digit* digits, meter& work, int most_bits) {
  exact::evaluation<Use> attempt(subject, digits, work, most_bits);
  const exact::value<Use> outcome = attempt.all_hold();
  if (work.is_spent() || !is_number(outcome)) return attempt.obstacle();
  return is_zero(outcome) ? verdict::fails : verdict::holds;
}

// The verifier for any puzzle; plain_sum.hpp has a smaller one.
template <on_demand Use = when_used>
constexpr verdict verdict_on(const puzzle_view& subject, const digit* digits, meter& work) {
  if (!work.pays(exact::cost::variable * subject.variable_count)) return verdict::out_of_steps;
  if (!digits_obey_rules(subject, digits)) return verdict::fails;
  // The size of a large power usually decides, and costs far less than its digits: try that first.
  constexpr int cheap_bits = 256;
  const late<verdict, Use> by_size = verdict_on_relations<Use>(subject, digits, work, cheap_bits);
  if (by_size != verdict::number_too_large && by_size != verdict::prime_too_large) return by_size;
  return verdict_on_relations<Use>(subject, digits, work, max_number_bits);
}

}  // namespace alphametic::detail
