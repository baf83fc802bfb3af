// The functions that make the compiler answer a question about a puzzle. They fail as those of compile_time.hpp do.
// An empty question stands for the one that the puzzle asks with `find`.
#pragma once

#include "refusal.hpp"
#include "stored_answers.hpp"

namespace alphametic {

namespace detail {

// A whole number shows as itself in an error, and any other as its text.
template <resumable Search, int Index>
consteval auto shown_value() {
  constexpr const auto& found = final_state<Search>.found;
  constexpr stored_number value = found.entries.items[Index].value;
  if constexpr (value.text_size == 0) {
    return value.whole;
  } else {
    constexpr size_type most_shown = 40;
    return fixed_string<most_shown>(value.text_in(found.pool.chars.items));
  }
}

}  // namespace detail

// The number that all the solutions give the question. Different ones, or no solution, is an error.
template <fixed_string Puzzle, fixed_string Question = "", rules Rules = rules{}>
[[nodiscard]] constexpr auto value() {
  using search = detail::search_for<Puzzle, Rules, detail::goal::value, Question>;
  if constexpr (search::failure().cause == cause::several_values) {
    using two = fault::values<detail::shown_value<search, 0>(), detail::shown_value<search, 1>()>;
    return detail::refusal<cause::several_values, two>::report();
  } else if constexpr (detail::failed<search>) {
    return detail::refusal_of<search>::report();
  } else {
    return detail::values_of<search>.items[0];
  }
}

// The different values, ascending, as a number_range; there may be none.
template <fixed_string Puzzle, fixed_string Question = "", rules Rules = rules{}>
[[nodiscard]] constexpr auto values() {
  using search = detail::search_for<Puzzle, Rules, detail::goal::values, Question>;
  if constexpr (detail::failed<search>) {
    return detail::refusal_of<search>::report();
  } else {
    return detail::values_of<search>.range();
  }
}

// Of the solutions that give the greatest value, the first in listing order. None is an error.
template <fixed_string Puzzle, fixed_string Question = "", rules Rules = rules{}>
[[nodiscard]] constexpr auto maximum() {
  using search = detail::search_for<Puzzle, Rules, detail::goal::maximum, Question>;
  if constexpr (detail::failed<search>) {
    return detail::refusal_of<search>::report();
  } else {
    return detail::solution_of<search>;
  }
}

template <fixed_string Puzzle, fixed_string Question = "", rules Rules = rules{}>
[[nodiscard]] constexpr auto minimum() {
  using search = detail::search_for<Puzzle, Rules, detail::goal::minimum, Question>;
  if constexpr (detail::failed<search>) {
    return detail::refusal_of<search>::report();
  } else {
    return detail::solution_of<search>;
  }
}

}  // namespace alphametic
