// Takes a puzzle for the sum search, if that suits it.
#pragma once

#include "sum_search.hpp"

namespace alphametic::detail {

// If the totals fell evenly within their reach.
constexpr int64 expected_solutions(const equation& sum, const levels& variables) {
  return variables.ways(0, variables.count) / (sum.reach + 1);
}

// The sum search lists every solution of the sum. That is too many if the verifier, which is slow, must judge each, if
// only the best is wanted, or if a variable that may share a digit just multiplies them.
constexpr bool suits_sum_search(const folded_puzzle& folded, const levels& variables, aim wanted) {
  constexpr int64 few = 10;
  if (!folded.has_sum) return false;
  for (int variable = 0; variable < variables.count; ++variable) {
    if ((folded.sum.slack != 0 || variables.shared[variable] != 0) &&
        magnitude_of(folded.sum.weights[variable]) <= folded.sum.slack)
      return false;
  }
  const bool needs_them_all = folded.is_whole_puzzle && (wanted == aim::every || wanted == aim::any);
  return needs_them_all || expected_solutions(folded.sum, variables) <= few;
}

// Returns false if it does not take the puzzle. If it does, `chosen` may still be empty: there is then no solution, or
// the meter is spent.
template <search_observer Observer>
constexpr bool choose_sum_search(owner<search>& chosen, const puzzle_view& subject, aim wanted, Observer observer,
                                 meter& work) {
  constexpr int64 plentiful = 100;
  const int digits_needed = subject.rules.repeats && subject.letter_count > 0 ? 1 : subject.letter_count;
  if (digits_needed > ALPHAMETIC_BIT_COUNT(usable_digits(subject))) return true;
  levels variables;
  if (subject.drawing.factor != nowhere || !variables.take(subject)) return false;
  if (!work.pays(cost::of_pass(subject) + cost::plan_per_variable * variables.count)) return true;
  folded_puzzle folded;
  for (const node *at = subject.nodes, *end = at + subject.node_count; at != end; ++at)
    if (at->must_hold && work.pays(cost::of_sum_relation(subject))) folded.take(subject, *at);
  if (work.is_spent()) return true;
  if (!suits_sum_search(folded, variables, wanted)) return false;
  sum_search& search = make_search<sum_search>(chosen, observer);
  search.start(folded.sum, variables, wanted == aim::any && expected_solutions(folded.sum, variables) > plentiful);
  search.is_exact = folded.is_whole_puzzle;
  return true;
}

}  // namespace alphametic::detail
