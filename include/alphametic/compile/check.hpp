// Makes the compiler check an answer.
#pragma once

#include "../answer/proposal.hpp"
#include "refusal.hpp"
#include "stored_puzzle.hpp"

namespace alphametic {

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
