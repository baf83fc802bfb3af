// Sets a formula out as on paper, if it is a plain sum, difference or product with one word for its total.
#pragma once

#include "../plan/terms.hpp"
#include "formula.hpp"

namespace alphametic::detail::printing {

struct column_row {
  text_view sign;
  twin_line word;
};

// The rows of an equation from the total upwards, or none if it does not suit columns.
constexpr vector<column_row> rows_of_equation(const spelt_puzzle& source, const node& relation, text_view times) {
  if (relation.op != operation::equal) return {};
  const bool total_is_last = is_word(source[relation.right].op);
  if (total_is_last == is_word(source[relation.left].op)) return {};
  int worked = total_is_last ? relation.left : relation.right;

  vector<term> terms;
  terms.push_back({total_is_last ? relation.right : relation.left, 1});
  const bool multiplies = source[worked].op == operation::multiply;
  if (multiplies) {
    for (; source[worked].op == operation::multiply; worked = source[worked].left) {
      terms.push_back({source[worked].right, 1});
    }
    terms.push_back({worked, 1});
  } else {
    add_terms(source.view, worked, 1, terms);
  }
  if (terms.size < 3 || terms[terms.size - 1].factor < 0) return {};

  vector<column_row> rows(terms.size);
  for (int i = 0; i < terms.size; ++i) {
    if (!is_word(source[terms[i].node].op)) return {};
    source.add_word(rows[i].word, terms[i].node);
    if (i > 0 && i < terms.size - 1) rows[i].sign = multiplies ? times : terms[i].factor > 0 ? "+" : "-";
  }
  return rows;
}

// Sets one side, the letters or the digits, of `lines`.
constexpr void set_columns(vector<twin_line>& lines, const vector<column_row>& rows, stencil twin_line::* side) {
  int width = 0;
  for (const column_row& row : rows) {
    const int needed = (row.word.*side).width() + (row.sign.length == 0 ? 0 : 2);
    if (needed > width) width = needed;
  }
  for (int i = 0; i < rows.size; ++i) {
    stencil& line = lines[i == 0 ? rows.size : rows.size - 1 - i].*side;
    if (rows[i].sign.length > 0) line.add(rows[i].sign, 1);
    line.pad_to(width - (rows[i].word.*side).width());
    line.add(rows[i].word.*side);
  }
  (lines[rows.size - 1].*side).repeat('-', width);
}

// Sets out the first relation if it suits columns and is no chain. Returns the first node that is left to print.
constexpr int set_column_sum(vector<twin_line>& lines, const spelt_puzzle& source, text_view times) {
  const int first = next_stated(source, 0);
  if (first == nowhere) return 0;
  const int second = next_stated(source, first + 1);
  if (second != nowhere && continues(source, first, second)) return 0;
  const vector<column_row> rows = rows_of_equation(source, source[first], times);
  if (rows.size == 0) return 0;
  lines = vector<twin_line>(rows.size + 1);
  set_columns(lines, rows, &twin_line::letters);
  set_columns(lines, rows, &twin_line::digits);
  return first + 1;
}

}  // namespace alphametic::detail::printing
