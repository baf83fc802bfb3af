// Folds the linear equations of a puzzle into one: a weight for each variable, and a total that must come to 0.
#pragma once

#include "levels.hpp"
#include "terms.hpp"

namespace alphametic::detail {

// No total of an equation passes this, which leaves the search room for its own sums of weights.
inline constexpr int64 max_total = int64{1} << 56;

// The sum of weights[v] * digit of v, over the variables and then the unit, lies within `slack` of 0.
struct equation {
  int64 weights[max_levels + 1]{};
  int64 slack = 0;
  int64 reach = 0;  // no total is further from 0
};

// SEND gives S a weight of 1000, E of 100, and so on; the lowest `cut` columns are left out. It adds modulo 2^64, which
// gives the right weights as long as those are small, however large the amounts that cancel on the way.
constexpr equation weigh_columns(const puzzle_view& subject, const vector<term>& words, int cut) {
  const auto base = static_cast<uint64>(subject.rules.base);
  const int unit = subject.variable_count;
  const symbol* const places = subject.places;
  uint64 by_symbol[first_variable + max_levels]{};
  for (const term& word : words) {
    const node& span = subject.nodes[word.node];
    auto weight = static_cast<uint64>(word.factor);
    for (int first = span.left, at = first + span.right - cut; at > first; weight *= base)
      by_symbol[places[--at]] += weight;
  }

  equation sum;
  uint64 constant = 0;
  for (uint64 shown = 1; shown < base; ++shown) constant += shown * by_symbol[shown];
  sum.weights[unit] = static_cast<int64>(constant);
  int64 all = 0;
  for (int variable = 0; variable < unit; ++variable) {
    const int64 weight = sum.weights[variable] = static_cast<int64>(by_symbol[first_variable + variable]);
    all += weight < 0 ? -weight : weight;
  }
  sum.reach = all * (subject.rules.base - 1) + magnitude_of(sum.weights[unit]);
  return sum;
}

// How many of `columns` do not fit below a total of `size`.
constexpr int columns_to_cut(int columns, int64 size, int base) {
  while (columns > 0 && (size *= base) <= max_total) --columns;
  return columns;
}

// Weighs as many leading columns as fit. Those that are cut off can only send a carry up: the slack.
constexpr equation weigh_words(const puzzle_view& subject, const vector<term>& words) {
  int longest = 0;
  int64 carry = 0;
  for (const term& word : words) {
    carry += word.factor < 0 ? -word.factor : word.factor;
    if (subject.nodes[word.node].right > longest) longest = subject.nodes[word.node].right;
  }
  int cut = columns_to_cut(longest, carry, subject.rules.base);
  // Long words often start alike on both sides and cancel, which makes room for more columns.
  if (cut > 0) cut = columns_to_cut(cut, weigh_columns(subject, words, cut).reach + carry, subject.rules.base);
  equation sum = weigh_columns(subject, words, cut);
  sum.slack = cut > 0 ? carry : 0;
  return sum;
}

constexpr int weighted_variables(const equation& sum, int variable_count) {
  int count = 0;
  for (int variable = 0; variable < variable_count; ++variable)
    count += magnitude_of(sum.weights[variable]) > sum.slack ? 1 : 0;
  return count;
}

// Folding: once K is beyond the reach of b, K * a + b = 0 exactly when a = 0 and b = 0. The search then meets
// the variables of `a` first, so that is the one with fewer. Returns false, and changes nothing, if it would not fit.
constexpr bool fold(equation& into, const equation& next, int variable_count) {
  if (into.slack != 0 || next.slack != 0 || into.reach + 1 > max_total / (next.reach + 1)) return false;
  const bool next_leads = weighted_variables(next, variable_count) < weighted_variables(into, variable_count);
  const int64 into_scale = next_leads ? 1 : next.reach + 1;
  const int64 next_scale = next_leads ? into.reach + 1 : 1;
  for (int variable = 0; variable <= variable_count; ++variable)
    into.weights[variable] = into.weights[variable] * into_scale + next.weights[variable] * next_scale;
  into.reach = into.reach * into_scale + next.reach * next_scale;
  return true;
}

// What the linear equations of a puzzle come to.
struct folded_puzzle {
  equation sum;
  bool has_sum = false;
  bool is_whole_puzzle = true;  // otherwise the verifier must judge each solution of the sum

  constexpr void take(const puzzle_view& subject, const node& relation) {
    if (relation.op != operation::equal || !take_equation(subject, relation)) is_whole_puzzle = false;
  }

 private:
  constexpr bool take_equation(const puzzle_view& subject, const node& equality) {
    vector<term> words, parts;
    add_terms(subject, equality.left, 1, words);
    add_terms(subject, equality.right, -1, words);
    split_off_parts(subject, 0, words, parts);
    if (parts.size != 0) return false;
    if (has_sum) return fold(sum, weigh_words(subject, words), subject.variable_count);
    sum = weigh_words(subject, words);
    has_sum = true;
    return sum.slack == 0;
  }
};

}  // namespace alphametic::detail
