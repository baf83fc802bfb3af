// Folds the linear equations of a puzzle into one: a weight for each letter, and a total that must come to 0.
#pragma once

#include "../core/meter.hpp"
#include "linear_form.hpp"

namespace alphametic::detail {

// No total of an equation passes this, which leaves the search room for its own sums of weights.
inline constexpr int64 max_total = int64{1} << 56;

// The sum of weights[v] * digit of v, over the letters and then the unit, lies within `slack` of 0.
struct equation {
  int64 weights[max_base + 1]{};
  int64 slack = 0;
  int64 reach = 0;  // no total is further from 0
};

// Weighs as many leading columns as fit. The columns that are cut off can only send a carry up: the slack.
constexpr equation weigh_columns(const linear_form& form) {
  equation result;
  if (form.cells.size == 0) return result;
  const int64 base = form.source.rules.base;
  const cell* const first = form.cells.items;
  const cell* const end = first + form.cells.size;
  int64 bulk = 0;
  for (const cell* at = first; at != end; ++at) bulk += at->factor < 0 ? -at->factor : at->factor;

  int column = end[-1].column;
  for (int64 room = max_total / (bulk * base); column > 0 && room >= base; room /= base) --column;
  int64 place = 1;
  for (const cell* at = first; at != end; ++at) {
    for (; column < at->column; ++column) place *= base;
    if (at->column < column)
      result.slack = bulk;
    else
      result.weights[at->variable] += at->factor * place;
  }
  for (int variable = form.source.variable_count; variable >= 0; --variable)
    result.reach += (base - 1) * (result.weights[variable] < 0 ? -result.weights[variable] : result.weights[variable]);
  return result;
}

constexpr int weighted_letters(const equation& sum, int letter_count) {
  int count = 0;
  for (int letter = 0; letter < letter_count; ++letter)
    count += sum.weights[letter] > sum.slack || sum.weights[letter] < -sum.slack ? 1 : 0;
  return count;
}

// Folding: once K is beyond the reach of b, K * a + b = 0 exactly when a = 0 and b = 0. The search then meets
// the letters of `a` first, so that is the one with fewer. Returns false, and changes nothing, if it would not fit.
constexpr bool fold(equation& into, const equation& next, int letter_count) {
  if (into.slack != 0 || next.slack != 0 || into.reach + 1 > max_total / (next.reach + 1)) return false;
  const bool next_leads = weighted_letters(next, letter_count) < weighted_letters(into, letter_count);
  const int64 into_scale = next_leads ? 1 : next.reach + 1;
  const int64 next_scale = next_leads ? into.reach + 1 : 1;
  for (int variable = 0; variable <= letter_count; ++variable)
    into.weights[variable] = into.weights[variable] * into_scale + next.weights[variable] * next_scale;
  into.reach = into.reach * into_scale + next.reach * next_scale;
  return true;
}

// What the linear equations of a puzzle without wildcards come to.
struct folded_puzzle {
  equation sum;
  int relation_count = 0;
  bool has_sum = false;
  bool is_whole_puzzle = true;  // otherwise the verifier must judge each solution of the sum

  constexpr folded_puzzle(const puzzle_view& source, meter& work) {
    linear_form form(source);
    for (const node *at = source.nodes, *end = at + source.node_count; at != end; ++at)
      if (at->must_hold) {
        ++relation_count;
        work.left -= 100 + 20 * source.letter_count;
        if (at->op != operation::equal || work.left < 0 || !take(*at, form)) is_whole_puzzle = false;
      }
  }

  // The verifier is slow, so a sum that is not the whole puzzle must leave it few solutions.
  [[nodiscard]] constexpr bool is_worth_searching(int letter_count, int digit_count) const {
    if (!has_sum || is_whole_puzzle) return has_sum;
    if (sum.slack != 0) return weighted_letters(sum, letter_count) == letter_count;
    constexpr double most_expected = 200;
    double assignments = 1;
    for (int letter = 0; letter < letter_count; ++letter) assignments *= digit_count - letter;
    return assignments <= most_expected * static_cast<double>(sum.reach + 1);
  }

 private:
  constexpr bool take(const node& relation, linear_form& form) {
    form.clear();
    form.add(relation.left, 1);
    form.add(relation.right, -1);
    if (form.parts.size != 0) return false;
    form.merge();
    if (has_sum) return fold(sum, weigh_columns(form), form.source.letter_count);
    sum = weigh_columns(form);
    has_sum = true;
    return sum.slack == 0;
  }
};

}  // namespace alphametic::detail
