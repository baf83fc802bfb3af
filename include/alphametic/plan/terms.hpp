// Flattens sums and differences into a list of signed terms. Planning, explaining and printing all start from it.
#pragma once

#include "../core/vector.hpp"
#include "../puzzle/view.hpp"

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

}  // namespace alphametic::detail
