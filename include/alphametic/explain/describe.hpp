// Makes the moves of a proof once more, and writes down what each one saw. Moves that read as one become one step.
#pragma once

#include "explanation.hpp"
#include "shortest_proof.hpp"

namespace alphametic::detail::reasoning {

constexpr bool continues(const proof_step& earlier, const proof_step& later) {
  if (earlier.contradiction || later.contradiction || earlier.depth != later.depth) return false;
  if (later.columns.joined != joining::none) {
    return later.columns == earlier.columns && (earlier.reason == reason::few_fits || later.equation.terms.size == 1);
  }
  if (later.reason != earlier.reason) return false;
  return later.reason <= reason::leading_zero ||
         (later.reason == reason::shared_digits && later.about == earlier.about);
}

constexpr void add_step(vector<proof_step>& steps, proof_step&& next) {
  if (steps.size == 0 || !continues(steps[steps.size - 1], next))
    return steps.push_back(static_cast<proof_step&&>(next));
  vector<conclusion>& conclusions = steps[steps.size - 1].conclusions;
  for (conclusion& earlier : conclusions) {
    if (earlier.unknown != next.conclusions[0].unknown) continue;
    earlier.after = next.conclusions[0].after;
    return;
  }
  conclusions.push_back(next.conclusions[0]);
}

// Two solutions are told apart by the unknown that was split, unless that is a carry.
constexpr conclusion fork_between(const proof& found, const board& known, int split) {
  const vector<value_set>& one = found.solutions[0].stated;
  const vector<value_set>& other = found.solutions[1].stated;
  int unknown = split < known.sum->variable_count ? split : 0;
  while (one[unknown] == other[unknown]) ++unknown;
  return {unknown, known.stated[unknown], known.open(unknown), known.open(unknown)};
}

constexpr proof_step step_of(const move& made, const board& known, mover& rules) {
  proof_step next;
  next.reason = made.why, next.depth = made.depth, next.columns = made.columns, next.about = made.about;
  next.contradiction = made.result.empty();
  if (made.columns.joined != joining::none) next.equation = rules.writer.write(known, made.columns, rules.work);
  if (made.why == reason::shared_digits) {
    for (const int letter : letters_within(known, made.about.mask())) {
      next.equation.terms.push_back({letter, unknown_kind::letter, 0, known.open(letter)});
    }
  }
  if (made.unknown == no_unknown) return next;
  const conclusion drawn{made.unknown, known.stated[made.unknown], known.open(made.unknown),
                         rules.result_of(made, known)};
  next.conclusions.reserve(1);
  next.conclusions.push_back(drawn);
  // Trimming can leave a rule nothing to do but notice that the other digits are taken.
  if (drawn.after == drawn.before && made.why > reason::digits_taken && made.why < reason::suppose) {
    next.reason = reason::digits_taken, next.columns = {};
  }
  return next;
}

constexpr vector<proof_step> steps_of(const proof& found, const column_sum& sum) {
  meter unlimited;  // finding each move cost more than this does
  mover rules(sum, unlimited);
  vector<proof_step> steps;
  steps.reserve(found.moves.size);
  vector<board> cases;  // by depth
  cases.push_back(board(sum));
  for (const move& made : found.moves) {
    const bool opens_split = made.why == reason::suppose && cases.size == made.depth;
    cases.size = made.why == reason::suppose ? made.depth : made.depth + 1;
    if (made.why == reason::suppose) cases.push_back(cases[made.depth - 1]);
    board& known = cases[made.depth];
    proof_step next = step_of(made, known, rules);
    next.opens_split = opens_split;
    if (made.why == reason::fork) next.conclusions[0] = fork_between(found, known, made.unknown);
    if (!next.contradiction && made.unknown != no_unknown) {
      known.state(next.conclusions[0].unknown, next.conclusions[0].after);
    }
    add_step(steps, static_cast<proof_step&&>(next));
  }
  return steps;
}

constexpr difficulty difficulty_of(const vector<proof_step>& steps) {
  bool splits = false;
  for (const proof_step& next : steps) splits = splits || next.depth > 0;
  return steps.size > most_readable_steps ? difficulty::fiendish
         : !splits                        ? difficulty::easy
         : steps.size > most_medium_steps ? difficulty::hard
                                          : difficulty::medium;
}

constexpr void describe(const proof& found, explanation& result) {
  const column_sum& sum = result.puzzle.sum;
  result.outcome = found.outcome;
  if (found.is_long) result.grade = difficulty::fiendish;
  if (found.outcome == proof_outcome::gave_up) return;
  for (const board& solution : found.solutions) {
    vector<int> digits(sum.variable_count);
    for (int i = 0; i < digits.size; ++i) digits[i] = solution.stated[i].low;
    result.solutions.push_back(static_cast<vector<int>&&>(digits));
  }
  result.steps = steps_of(found, sum);
  if (!found.is_long) result.grade = difficulty_of(result.steps);
}

}  // namespace alphametic::detail::reasoning
