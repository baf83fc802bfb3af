// Collects the sums and differences of an expression into columns, where equal letters merge and cancel.
#pragma once

#include "terms.hpp"

namespace alphametic::detail {

// factor * variable * base^column. Shown digits are multiples of one extra variable, the unit, whose digit is 1.
struct cell {
  int column;
  int variable;
  int64 factor;
};

// Small enough that the factors of a whole puzzle, times two digits, add up within a double's exact range.
inline constexpr int64 max_factor = 1 << 22;

// The value of a node that is all shown digits and at most `max_factor`; otherwise -1.
constexpr int64 small_numeral(const puzzle_view& source, int index) {
  const node& word = source.nodes[index];
  if (word.op > operation::slice) return -1;
  int64 value = 0;
  for (int at = word.left; at < word.left + word.right; ++at)
    if (source.places[at] >= first_variable || (value = value * source.rules.base + source.places[at]) > max_factor)
      return -1;
  return value;
}

// The loops over words join assignments with commas: Clang counts statements, and must get through a 64 KiB sum.
// A sum of cells and of parts, the terms that are not linear. Call clear(), then add() each term, then merge().
struct linear_form {
  const puzzle_view& source;
  vector<cell> cells;  // from the units column up; none has the factor 0
  vector<term> parts;

  constexpr explicit linear_form(const puzzle_view& from) : source(from) { words.reserve(from.node_count); }

  constexpr void clear() { cells.size = parts.size = words.size = 0; }

  // Long sums lean left, so looping on the left operand leaves recursion no deeper than the parentheses.
  constexpr void add(int index, int64 factor) {
    const node* const nodes = source.nodes;
    for (const node* at = nodes + index; at->op > operation::slice; at = nodes + index) {
      if (at->op == operation::add || at->op == operation::subtract) {
        index = at->left;
        const int64 signed_factor = at->op == operation::add ? factor : -factor;
        if (nodes[at->right].op <= operation::slice)
          words.items[words.size++] = {at->right, signed_factor};
        else
          add(at->right, signed_factor);
      } else if (at->op == operation::negate) {
        index = at->left, factor = -factor;
      } else if (at->op != operation::multiply ||
                 !(absorb(at->left, at->right, index, factor) || absorb(at->right, at->left, index, factor))) {
        parts.push_back({index, factor});
        return;
      }
    }
    words.items[words.size++] = {index, factor};
  }

  constexpr void merge() {
    const node* const nodes = source.nodes;
    const symbol* const places = source.places;
    const int unit = source.variable_count;
    int64 factors[max_variables + 1];  // of the current column, by variable
    int seen[max_variables + 1];       // the variables of the current column
    int last_column[max_variables + 1];
    for (int variable = 0; variable <= unit; ++variable) last_column[variable] = -1;

    for (int column = 0, longer = words.size; longer > 0; ++column) {
      int seen_count = 0, variable = 0;
      int64 factor = 0;
      // A word leaves the list after its last column, so the work is linear in the text.
      for (int i = longer; i-- > 0;) {
        term& word = words.items[i];
        const node& span = nodes[word.node];
        variable = places[span.left + span.right - 1 - column] - first_variable, factor = word.factor;
        if (variable < 0) factor *= variable + first_variable, variable = unit;
        if (last_column[variable] == column)
          factors[variable] += factor;
        else
          factors[variable] = factor, last_column[variable] = column, seen[seen_count++] = variable;
        if (span.right == column + 1) word = words.items[--longer];
      }
      if (cells.size + seen_count > cells.capacity) cells.reserve(2 * cells.size + seen_count + 64);
      while (seen_count > 0)
        if (variable = seen[--seen_count], factors[variable] != 0)
          cells.items[cells.size++] = {column, variable, factors[variable]};
    }
  }

 private:
  vector<term> words;

  // In numeral * other, moves the numeral into the factor and goes on with the other operand.
  constexpr bool absorb(int numeral, int other, int& index, int64& factor) const {
    const int64 value = small_numeral(source, numeral);
    if (value <= 0 || value * factor > max_factor || value * factor < -max_factor) return false;
    index = other, factor *= value;
    return true;
  }
};

}  // namespace alphametic::detail
