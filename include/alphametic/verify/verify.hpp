// The judge of an assignment. It shares no code with the search, so that a fault there cannot hide itself.
#pragma once

#include "evaluation.hpp"

namespace alphametic::detail {

// Every rule but the one on leading zeros, which belongs to words.
constexpr bool digits_obey_rules(const puzzle_view& subject, const digit* digits) {
  digit_mask allowed = subject.rules.digits.mask & ((digit_mask{1} << subject.rules.base) - 1);
  if (subject.rules.exclusive) allowed &= ~subject.shown;
  for (int variable = 0; variable < subject.variable_count; ++variable) {
    if (digits[variable] >= max_base || (allowed >> digits[variable] & 1) == 0) return false;
  }
  digit_mask taken = 0;
  for (int i = 0; i < subject.letter_count; ++i) taken |= digit_mask{1} << digits[subject.letters[i].variable];
  if (ALPHAMETIC_BIT_COUNT(taken) != subject.letter_count) return false;
  if (!subject.rules.exclusive) return true;
  // Any holder of a letter's digit beyond the letters themselves is a wildcard.
  int holders = 0;
  for (int variable = 0; variable < subject.variable_count; ++variable)
    holders += static_cast<int>(taken >> digits[variable] & 1);
  return holders == subject.letter_count;
}

// Whether `digits`, one for each variable, obey the rules and make every relation true.
// The verdict is `out_of_steps` exactly when the meter ends below zero.
constexpr verdict verify(const puzzle_view& subject, const digit* digits, meter& work) {
  work.left -= 40 + 8 * subject.variable_count;
  if (work.left >= 0 && !digits_obey_rules(subject, digits)) return verdict::fails;

  constexpr int stack_nodes = 128;
  exact::fraction on_stack[stack_nodes];
  exact::fraction* const values =
      subject.node_count <= stack_nodes ? on_stack : new exact::fraction[static_cast<size_type>(subject.node_count)];
  // The size of a large power usually decides, and costs far less than its digits: try that first.
  constexpr int cheap_power_bits = 256;
  verdict outcome = verdict::number_too_large;
  for (int pass = 0; pass < 2 && (outcome == verdict::number_too_large || outcome == verdict::prime_too_large);
       ++pass) {
    work.left -= 11 * subject.node_count;
    exact::evaluation attempt{subject, digits, values, work, pass == 0 ? cheap_power_bits : max_number_bits};
    outcome = attempt.run();
  }
  if (subject.node_count > stack_nodes) delete[] values;
  return outcome;
}

}  // namespace alphametic::detail
