// Decides whether digits solve a puzzle. It shares no logic with the search, so that a fault there cannot hide itself.
#pragma once

#include "../core/error.hpp"
#include "evaluation.hpp"

namespace alphametic::detail {

enum class verdict : unsigned char { holds, fails, number_too_large, prime_too_large, out_of_steps };

// The error in a verdict that is neither `holds` nor `fails`.
constexpr cause cause_of(verdict found) {
  if (found == verdict::number_too_large) return cause::number_too_large;
  if (found == verdict::prime_too_large) return cause::prime_too_large;
  return found == verdict::out_of_steps ? cause::too_large_to_compile : cause::none;
}

constexpr verdict why_undecided(const exact::evaluation& attempt, const meter& work) {
  if (work.is_spent()) return verdict::out_of_steps;
  return attempt.arithmetic.has_met_large_prime ? verdict::prime_too_large : verdict::number_too_large;
}

constexpr bool digits_obey_rules(const puzzle_view& subject, const digit* digits) {
  for (int variable = 0; variable < subject.variable_count; ++variable) {
    if (digits[variable] >= max_base || (subject.allowed[variable] >> digits[variable] & 1) == 0) return false;
  }
  digit_mask taken = 0;
  for (int i = 0; i < subject.letter_count; ++i) taken |= digit_mask{1} << digits[subject.letters[i].variable];
  if (!subject.rules.repeats && ALPHAMETIC_BIT_COUNT(taken) != subject.letter_count) return false;
  if (!subject.rules.exclusive) return true;
  // Any holder of a letter's digit beyond the letters themselves is a wildcard.
  int holders = 0;
  for (int variable = 0; variable < subject.variable_count; ++variable) {
    if ((subject.shown >> digits[variable] & 1) != 0) return false;
    holders += static_cast<int>(taken >> digits[variable] & 1);
  }
  return holders == subject.letter_count;
}

// A power or factorial of more than `most_bits` is only estimated.
constexpr verdict verdict_on_relations(const puzzle_view& subject, const digit* digits, meter& work, int most_bits) {
  exact::evaluation attempt(subject, digits, work, most_bits);
  const exact::value outcome = attempt.all_hold();
  if (work.is_spent() || !is_number(outcome)) return why_undecided(attempt, work);
  return is_zero(outcome) ? verdict::fails : verdict::holds;
}

// Whether `digits`, one for each variable, obey the rules and make every stated relation true.
// The verdict is `out_of_steps` exactly when the meter ends up spent.
constexpr verdict verdict_on(const puzzle_view& subject, const digit* digits, meter& work) {
  if (!work.pays(exact::cost::variable * subject.variable_count)) return verdict::out_of_steps;
  if (!digits_obey_rules(subject, digits)) return verdict::fails;
  // The size of a large power usually decides, and costs far less than its digits: try that first.
  constexpr int cheap_bits = 256;
  const verdict by_size = verdict_on_relations(subject, digits, work, cheap_bits);
  if (by_size != verdict::number_too_large && by_size != verdict::prime_too_large) return by_size;
  return verdict_on_relations(subject, digits, work, max_number_bits);
}

constexpr verdict verify(const puzzle_view& subject, const digit* digits, meter& work) {
  return verdict_on(subject, digits, work);
}

}  // namespace alphametic::detail
