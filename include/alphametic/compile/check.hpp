// Makes the compiler check an answer.
#pragma once

#include "../answer/proposal.hpp"
#include "refusal.hpp"
#include "stored_puzzle.hpp"

namespace alphametic {

namespace detail {

// Matching and verifying are an evaluation each: a long puzzle needs most of one for either.
template <fixed_string Puzzle, fixed_string Answer, rules Rules, on_demand Use = when_used>
struct check_of {
  static constexpr const puzzle_view& subject = stored_puzzle<Puzzle, Rules>;
  static constexpr const puzzle_view& answer = stored_puzzle<Answer, rules_for_answer(Rules)>;

  static constexpr auto proposed = [] {
    meter work{steps_per_evaluation};
    if (stored<Puzzle, Rules>.failure) return result<proposal<Use>>(stored<Puzzle, Rules>.failure);
    return proposal_from<Use>(subject, answer, Answer, stored<Answer, rules_for_answer(Rules)>.failure, work);
  }();

  static constexpr auto outcome = [] {
    meter work{steps_per_evaluation};
    return check_proposal(subject, answer, proposed, work);
  }();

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
