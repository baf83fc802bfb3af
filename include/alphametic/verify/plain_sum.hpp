// The verifier for sums such as SEND + MORE = MONEY. It adds by columns, as on paper, and so needs no large numbers.
#pragma once

#include "costs.hpp"
#include "verdict.hpp"

namespace alphametic::detail {

constexpr bool is_short_product(const node& left, const node& right) {
  constexpr int most_factor_places = 6;  // no column can then overflow
  return left.op == operation::word && right.op == operation::word &&
         (left.right <= most_factor_places || right.right <= most_factor_places);
}

// Whether it is equations of words that are added and subtracted, each perhaps times a word of a few places.
constexpr bool is_plain_sum(const puzzle_view& subject) {
  const node* const nodes = subject.nodes;
  for (const node* at = nodes; at != nodes + subject.question_start; ++at) {
    switch (at->op) {
      case operation::word:
      case operation::add:
      case operation::subtract:
      case operation::equal:
        break;
      case operation::multiply:
        if (!is_short_product(nodes[at->left], nodes[at->right])) return false;
        break;
      default:
        return false;
    }
  }
  return true;
}

struct column_totals {
  const puzzle_view& subject;
  const digit* digits;
  int64 totals[max_word_places]{};  // units first
  int count = 0;

  constexpr void add(const node* term, int64 factor) {
    const node* const nodes = subject.nodes;
    for (; term->op == operation::add || term->op == operation::subtract; term = nodes + term->left) {
      add(nodes + term->right, term->op == operation::add ? factor : -factor);
    }
    if (term->op == operation::multiply) {
      const bool left_is_shorter = nodes[term->left].right < nodes[term->right].right;
      const node& shorter = nodes[left_is_shorter ? term->left : term->right];
      factor *= value_of_places(subject.places + shorter.left, shorter.right, subject.rules.base, digits);
      term = nodes + (left_is_shorter ? term->right : term->left);
    }
    const symbol* const units = subject.places + term->left + term->right - 1;
    for (int i = 0; i < term->right; ++i)
      totals[i] += factor * (units[-i] < first_variable ? units[-i] : digits[units[-i] - first_variable]);
    if (term->right > count) count = term->right;
  }

  constexpr bool come_to_zero() const {
    int64 carry = 0;
    for (int i = 0; i < count; ++i) {
      if ((totals[i] + carry) % subject.rules.base != 0) return false;
      carry = (totals[i] + carry) / subject.rules.base;
    }
    return carry == 0;
  }
};

// Needs is_plain_sum().
constexpr verdict verdict_on_plain_sum(const puzzle_view& subject, const digit* digits, meter& work) {
  namespace cost = exact::cost;
  work.spend(cost::start + cost::variable * subject.variable_count);
  if (!work.pays(cost::plain_node * subject.node_count + cost::plain_place * subject.place_count))
    return verdict::out_of_steps;
  if (!digits_obey_rules(subject, digits)) return verdict::fails;
  for (const node* at = subject.nodes; at != subject.nodes + subject.question_start; ++at) {
    if (at->op != operation::equal) continue;
    if (!work.pays(cost::plain_equation)) return verdict::out_of_steps;
    column_totals columns{subject, digits};
    columns.add(subject.nodes + at->left, 1);
    columns.add(subject.nodes + at->right, -1);
    if (!columns.come_to_zero()) return verdict::fails;
  }
  return verdict::holds;
}

}  // namespace alphametic::detail
