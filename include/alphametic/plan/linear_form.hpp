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

// A sum of cells and of parts, the terms that are not linear. Call clear(), then add() each term, then merge().
struct linear_form {
  const puzzle_view& source;
  vector<cell> cells;  // from the units column up; none has the factor 0
  vector<term> parts;

  constexpr explicit linear_form(const puzzle_view& from) : source(from) {}

  constexpr void clear() { cells.size = parts.size = words_.size = 0; }

  constexpr void add(int index, int64 factor) {
    const int first = words_.size;
    add_terms(source, index, factor, words_);
    split_off_parts(source, first, words_, parts);
  }

  constexpr void merge() {
    const int unit = source.variable_count;
    int cell_of[max_variables + 1];  // by variable: its latest cell
    for (int variable = 0; variable <= unit; ++variable) cell_of[variable] = nowhere;

    // A word leaves the list after its last column, so the work is linear in the text.
    for (int column = 0, longer = words_.size; longer > 0; ++column) {
      const int first = cells.size;
      if (first + longer > cells.capacity) cells.reserve(2 * (first + longer) + 32);
      for (int i = longer; i-- > 0;) {
        term& word = words_.items[i];
        const node& span = source.nodes[word.node];
        const int place = source.places[span.left + span.right - 1 - column];
        const int variable = place < first_variable ? unit : place - first_variable;
        if (cell_of[variable] < first) cells.items[cell_of[variable] = cells.size++] = {column, variable, 0};
        cells.items[cell_of[variable]].factor += place < first_variable ? word.factor * place : word.factor;
        if (span.right == column + 1) word = words_.items[--longer];
      }
    }
    int kept = 0;
    for (const cell& each : cells)
      if (each.factor != 0) cells.items[kept++] = each;
    cells.size = kept;
  }

 private:
  vector<term> words_;
};

}  // namespace alphametic::detail
