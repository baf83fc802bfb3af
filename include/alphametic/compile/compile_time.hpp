// The functions that make the compiler solve a puzzle. A bad puzzle fails the build with one error; they return
// `auto` so that a stand-in can then take the place of the type that each comment names.
// Each repeats the test for failure, because a shared function would add three lines to every error.
#pragma once

#include "listing.hpp"
#include "refusal.hpp"

namespace alphametic {

// The only solution, as a solution_view. None, or several, is an error.
template <fixed_string Puzzle, rules Rules = rules{}>
[[nodiscard]] consteval auto solve() {
  using search = detail::search_for<Puzzle, Rules, detail::goal::only>;
  if constexpr (detail::failed<search>) {
    return detail::refusal_of<search>::report();
  } else {
    return detail::listing_of<search>.views[0];
  }
}

// The first solution that the search comes to, as a solution_view. None is an error.
template <fixed_string Puzzle, rules Rules = rules{}>
[[nodiscard]] consteval auto solve_any() {
  using search = detail::search_for<Puzzle, Rules, detail::goal::any>;
  if constexpr (detail::failed<search>) {
    return detail::refusal_of<search>::report();
  } else {
    return detail::listing_of<search>.views[0];
  }
}

// Every solution in listing order, as a solution_range<solution_view>; there may be none.
template <fixed_string Puzzle, rules Rules = rules{}>
[[nodiscard]] consteval auto solve_all() {
  using search = detail::search_for<Puzzle, Rules, detail::goal::all>;
  if constexpr (detail::failed<search>) {
    return detail::refusal_of<search>::report();
  } else {
    return solution_range<solution_view>(detail::listing_of<search>.views, detail::final_state<search>.count);
  }
}

// The number of solutions, as an unsigned long long.
template <fixed_string Puzzle, rules Rules = rules{}>
[[nodiscard]] consteval auto count() {
  using search = detail::search_for<Puzzle, Rules, detail::goal::count>;
  if constexpr (detail::failed<search>) {
    return detail::refusal_of<search>::report();
  } else {
    return detail::final_state<search>.count;
  }
}

namespace detail {

// Matching and verifying are an evaluation each: a long puzzle needs most of one for either.
template <fixed_string Puzzle, fixed_string Answer, rules Rules>
struct check_of {
  static constexpr rules plain{.base = Rules.base};
  static constexpr error unreadable =
      stored<Puzzle, Rules>.failure ? stored<Puzzle, Rules>.failure : stored<Answer, plain>.failure;
  static constexpr proposal given =
      unreadable ? proposal{} : proposal_from(stored_puzzle<Puzzle, Rules>, stored_puzzle<Answer, plain>);
  static constexpr result<bool> outcome =
      unreadable ? unreadable : judge(stored_puzzle<Puzzle, Rules>, given, {steps_per_evaluation});

  static constexpr error failure() { return outcome.error(); }
};

}  // namespace detail

// Whether `Answer`, the puzzle written again with digits, solves it, as a bool. A wrong answer is no error.
template <fixed_string Puzzle, fixed_string Answer, rules Rules = rules{}>
[[nodiscard]] consteval auto check() {
  using checked = detail::check_of<Puzzle, Answer, Rules>;
  if constexpr (detail::failed<checked>) {
    return detail::refusal_of<checked>::report();
  } else {
    return *checked::outcome;
  }
}

}  // namespace alphametic
