// What the verifier can say of digits, and the part of that which needs no arithmetic.
#pragma once

#include "../core/error.hpp"
#include "../core/meter.hpp"
#include "../puzzle/view.hpp"

namespace alphametic::detail {

enum class verdict : unsigned char { holds, fails, number_too_large, prime_too_large, out_of_steps };

// The error in a verdict that is neither `holds` nor `fails`.
constexpr cause cause_of(verdict found) {
  switch (found) {
    case verdict::number_too_large:
      return cause::number_too_large;
    case verdict::prime_too_large:
      return cause::prime_too_large;
    case verdict::out_of_steps:
      return cause::too_large_to_compile;
    default:
      return cause::none;
  }
}

// Decides whether digits, one for each variable, obey the rules and make every stated relation true.
// The verdict is `out_of_steps` exactly when the meter ends up spent.
using verifier = verdict (*)(const puzzle_view& subject, const digit* digits, meter& work);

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

// Needs a number that fits.
constexpr int64 value_of_places(const symbol* places, int count, int base, const digit* digits) {
  int64 number = 0;
  for (const symbol* at = places; at != places + count; ++at)
    number = number * base + (*at < first_variable ? *at : digits[*at - first_variable]);
  return number;
}

}  // namespace alphametic::detail
