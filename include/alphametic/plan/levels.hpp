// The variables of a small puzzle in a fixed order, each with the digits that it may take.
#pragma once

#include "domains.hpp"

namespace alphametic::detail {

inline constexpr int max_levels = max_base;

// Arrays are by level.
struct levels {
  int count = 0;
  digit_mask usable = 0;
  int variables[max_levels];
  digit_mask allowed[max_levels];
  // No digit for a letter that must differ from the others. Every usable digit for a variable that may share one.
  digit_mask shared[max_levels];

  // In the order of the text. Returns false if the variables are too many, or if a wildcard must avoid the letters.
  constexpr bool take(const puzzle_view& subject) {
    count = subject.variable_count;
    const bool has_wildcards = count != subject.letter_count;
    if (count == 0 || count > max_levels || (has_wildcards && subject.rules.exclusive)) return false;
    if ((usable = usable_digits(subject)) == 0) return false;
    const digit_mask shared_by_letters = subject.rules.repeats ? usable : 0;
    for (int variable = 0; variable < count; ++variable) {
      variables[variable] = variable;
      allowed[variable] = usable & subject.allowed[variable];
      shared[variable] = has_wildcards ? usable : shared_by_letters;
    }
    for (int i = 0; has_wildcards && i < subject.letter_count; ++i)
      shared[subject.letters[i].variable] = shared_by_letters;
    return true;
  }

  // Puts at each level the variable that `order` names, from `unordered`.
  constexpr void arrange(const levels& unordered, const int* order) {
    count = unordered.count;
    usable = unordered.usable;
    for (int level = 0; level < count; ++level) {
      const int variable = variables[level] = order[level];
      allowed[level] = unordered.allowed[variable];
      shared[level] = unordered.shared[variable];
    }
  }

  // The ways to give digits to the levels from `first` up to `end`, leading zeros included; 2^56 if they are more.
  constexpr int64 ways(int first, int end) const {
    constexpr int64 most = int64{1} << 56;
    const int digits = ALPHAMETIC_BIT_COUNT(usable);
    int64 product = 1;
    for (int level = first, unused = digits; level < end && product < most; ++level)
      product *= shared[level] != 0 ? digits : unused--;
    return product < most ? product : most;
  }
};

}  // namespace alphametic::detail
