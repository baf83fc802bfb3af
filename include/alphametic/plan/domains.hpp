// The digits that the rules leave to each variable before any arithmetic.
#pragma once

#include "../puzzle/view.hpp"

namespace alphametic::detail {

constexpr digit_mask usable_digits(const rules& given) {
  return ((digit_mask{1} << given.base) - 1) & given.digits.mask;
}

// The digits that some letter or wildcard may take.
constexpr digit_mask usable_digits(const puzzle_view& source) {
  return usable_digits(source.rules) & ~(source.rules.exclusive ? source.shown : 0);
}

// Fills `allowed`, by variable.
constexpr void find_domains(const puzzle_view& source, digit_mask* allowed) {
  const digit_mask usable = usable_digits(source);
  for (int variable = source.variable_count; variable-- > 0;) allowed[variable] = usable & source.allowed[variable];
}

}  // namespace alphametic::detail
