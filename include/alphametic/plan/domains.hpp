// The digits that the rules leave to each variable before any arithmetic.
#pragma once

#include "../puzzle/puzzle.hpp"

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
  for (int variable = source.variable_count; variable-- > 0;) allowed[variable] = usable;
  if (source.rules.zero == leading_zero::allowed) return;

  const int shortest = source.rules.zero == leading_zero::never ? 1 : 2;
  int lead = 0;
  for (const node *word = source.nodes, *end = word + source.node_count; word != end; ++word)
    if (word->op == operation::word && word->right >= shortest &&
        (lead = source.places[word->left] - first_variable) >= 0)
      allowed[lead] = usable & ~digit_mask{1};
}

}  // namespace alphametic::detail
