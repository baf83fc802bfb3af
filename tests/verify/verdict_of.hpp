// The verifier's verdict on a text, with no search between them.
#pragma once

#include <alphametic/read/owned_puzzle.hpp>
#include <alphametic/verify/verify.hpp>

// `assignment` names one digit for each letter and wildcard, in the order in which they appear.
constexpr alphametic::detail::verdict verdict_of(alphametic::text_view text, alphametic::text_view assignment = "",
                                                 const alphametic::rules& rules = {},
                                                 long long steps = alphametic::detail::unlimited_steps) {
  namespace detail = alphametic::detail;
  const detail::owned_puzzle puzzle(text, rules);
  if (puzzle.failure) throw puzzle.failure.message;  // NOLINT(misc-throw-by-value-catch-by-reference)
  detail::digit digits[detail::max_variables]{};
  for (detail::size_type i = 0; i < assignment.length; ++i) {
    digits[i] = static_cast<detail::digit>(detail::digit_named(static_cast<char32_t>(assignment.chars[i])));
  }
  detail::meter work{steps};
  return detail::verdict_on(puzzle, digits, work);
}
