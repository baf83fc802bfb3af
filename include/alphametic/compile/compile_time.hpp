// The functions that make the compiler solve a puzzle. A bad puzzle fails the build with one error; they return
// `auto` so that a stand-in can then take the place of the type that each comment names.
// Each repeats the test for failure, because a shared function would add three lines to every error.
// Those that return a class copy it from a constant, and are not consteval: Clang 14 to 16 crash on such a result, or
// misplace its members, when a program uses it at once.
#pragma once

#include "refusal.hpp"
#include "stored_answers.hpp"

namespace alphametic {

// The only solution. None, or several, is an error.
template <fixed_string Puzzle, rules Rules = rules{}, solution_predicate Predicate = detail::no_condition>
[[nodiscard]] constexpr auto solve(Predicate /*accepts*/ = {}) {
  using search = detail::search_for<Puzzle, Rules, detail::goal::solve, detail::no_question, Predicate>;
  if constexpr (detail::failed<search>) {
    return detail::refusal_of<search>::report();
  } else {
    return detail::solution_of<search>;
  }
}

// The first solution that the search comes to. None is an error.
template <fixed_string Puzzle, rules Rules = rules{}, solution_predicate Predicate = detail::no_condition>
[[nodiscard]] constexpr auto solve_any(Predicate /*accepts*/ = {}) {
  using search = detail::search_for<Puzzle, Rules, detail::goal::solve_any, detail::no_question, Predicate>;
  if constexpr (detail::failed<search>) {
    return detail::refusal_of<search>::report();
  } else {
    return detail::solution_of<search>;
  }
}

// The solutions, in listing order; there may be none.
template <fixed_string Puzzle, rules Rules = rules{}, solution_predicate Predicate = detail::no_condition>
[[nodiscard]] constexpr auto solve_all(Predicate /*accepts*/ = {}) {
  using search = detail::search_for<Puzzle, Rules, detail::goal::solve_all, detail::no_question, Predicate>;
  if constexpr (detail::failed<search>) {
    return detail::refusal_of<search>::report();
  } else {
    return detail::solutions_of<search>.range();
  }
}

// The number of solutions, as an unsigned long long.
template <fixed_string Puzzle, rules Rules = rules{}, solution_predicate Predicate = detail::no_condition>
[[nodiscard]] consteval auto count(Predicate /*accepts*/ = {}) {
  using search = detail::search_for<Puzzle, Rules, detail::goal::count, detail::no_question, Predicate>;
  if constexpr (detail::failed<search>) {
    return detail::refusal_of<search>::report();
  } else {
    return detail::final_state<search>.found.count;
  }
}

}  // namespace alphametic
