// From arithmetic to a puzzle, at run time. The text() of the solution that is returned is the puzzle.
#pragma once

#include "../../answer/run_time.hpp"
#include "hider.hpp"
#include "key.hpp"

namespace alphametic {

// Draws a product or a division such as "10020316 / 124" with one solution, and as few shown digits as it can find.
inline result<solution> hide_digits(text_view arithmetic, const rules& given = {}) {
  const result<detail::setting::worked> read = detail::setting::read_arithmetic(arithmetic, given.base);
  if (!read) return read.error();
  if (!read->sum.empty()) return detail::error_from(cause::skeleton_of_sum);
  if (given.exclusive) return detail::error_from(cause::skeleton_rules);
  const detail::sketch& figure = read->figure;
  const std::string full = detail::setting::drawing_of(figure);
  // The numbers that stand first in the drawing settle all the rest.
  const bool is_division = figure.form == detail::text_form::division;
  const std::size_t enough = figure.factor.size() + figure.multiplier.size() + (is_division ? figure.total.size() : 0);
  const std::string text = detail::setting::hider(full, given).fewest_shown(enough);
  if (!text.empty()) return solve(text, given);
  const error unread = solver(full, given).error();
  return detail::error_from(unread ? unread.cause : cause::skeleton_rules);
}

// Writes a product, a division or a sum with letters for all its digits. The key has those of 0, 1, 2 and so on.
inline result<solution> apply_key(text_view arithmetic, text_view key, const rules& given = {}) {
  const result<detail::setting::worked> read = detail::setting::read_arithmetic(arithmetic, given.base);
  if (!read) return read.error();
  const result<detail::setting::key_letters> letters = detail::setting::read_key(key, given);
  if (!letters) return letters.error();
  const std::string text = detail::setting::lettered(*read, *letters);
  result<solution> solved = solve(text, given);
  if (solved.error().kind == error_kind::several_solutions) return detail::error_from(cause::key_not_unique);
  if (!solved) return detail::error_from(solved.error().cause);  // its line and column are in a text that nobody typed
  // The rules may have barred the digits of the key, and left others.
  for (const auto& [letter, value] : solved->letters()) {
    if (letter != (*letters)[static_cast<std::size_t>(value)]) return detail::error_from(cause::no_solution);
  }
  return solved;
}

}  // namespace alphametic
