// Flattens sums and differences into a list of signed terms. Planning, explaining and printing all start from it.
#pragma once

#include "../core/vector.hpp"
#include "../puzzle/view.hpp"
#include "whole_numbers.hpp"

namespace alphametic::detail {

// factor * the value of a node
struct term {
  int node;
  int64 factor;
};

// Appends the terms of `factor` * the node `index`, from the last one written to the first. A term is a word, or any
// other expression but a sum, a difference or a negation.
constexpr void add_terms(const puzzle_view& subject, int index, int64 factor, vector<term>& terms) {
  const node* const nodes = subject.nodes;
  terms.reserve(subject.node_count + 1);
  // Long sums lean left, so a loop on that side leaves the recursion no deeper than the parentheses.
  for (const node* at = nodes + index; at->op == operation::add || at->op == operation::subtract;
       at = nodes + (index = at->left)) {
    const int64 signed_factor = at->op == operation::add ? factor : -factor;
    if (nodes[at->right].op == operation::word) {
      terms.items[terms.size++] = {at->right, signed_factor};
    } else {
      add_terms(subject, at->right, signed_factor, terms);
    }
  }
  if (nodes[index].op == operation::negate) return add_terms(subject, nodes[index].left, -factor, terms);
  terms.push_back({index, factor});
}

// Small enough that the factors of a whole puzzle, times two digits, add up far below 2^63.
inline constexpr int64 max_factor = 1 << 22;

// The value of a node that is all shown digits and at most `max_factor`; otherwise -1.
constexpr int64 small_numeral(const puzzle_view& subject, int index) {
  const node& word = subject.nodes[index];
  if (!is_word(word.op)) return -1;
  int64 value = 0;
  for (int at = word.left; at < word.left + word.right; ++at) {
    value = value * subject.rules.base + subject.places[at];
    if (subject.places[at] >= first_variable || value > max_factor) return -1;
  }
  return value;
}

// Leaves only words among the terms from `first` on. In 3 * (AB + C) the numeral goes into the factors of the words;
// any other product, power or the like moves to `parts`.
constexpr void split_off_parts(const puzzle_view& subject, int first, vector<term>& terms, vector<term>& parts) {
  for (int i = first; i < terms.size; ++i) {
    const node& at = subject.nodes[terms.items[i].node];
    if (at.op == operation::word || at.op == operation::slice) continue;
    const term part = terms.items[i];
    terms.items[i] = terms.items[--terms.size];
    --i;
    const bool multiplies = at.op == operation::multiply;
    const bool numeral_leads = multiplies && small_numeral(subject, at.left) > 0;
    const int64 numeral = multiplies ? small_numeral(subject, numeral_leads ? at.left : at.right) : 0;
    if (numeral > 0 && magnitude_of(numeral * part.factor) <= max_factor) {
      add_terms(subject, numeral_leads ? at.right : at.left, numeral * part.factor, terms);
    } else {
      parts.push_back(part);
    }
  }
}

}  // namespace alphametic::detail
