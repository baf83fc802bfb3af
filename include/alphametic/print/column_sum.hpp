// Sets a formula out as on paper, if it is a plain sum, difference or product with one word for its total.
#pragma once

#include "source.hpp"

namespace alphametic::detail {

struct column_row {
  char sign = ' ';
  twin_line word;
};

// The rows of the first relation from the total upwards, or none if it does not suit columns.
constexpr vector<column_row> rows_of_sum(const print_source& puzzle, const node& relation) {
  if (relation.op != operation::equal || puzzle.is_word(relation.left) == puzzle.is_word(relation.right)) return {};
  const bool total_is_last = puzzle.is_word(relation.right);
  vector<column_row> rows;
  const auto add_row = [&](char sign, int word) {
    rows.push_back({sign, {}});
    add_word(rows[rows.size - 1].word, puzzle, word);
  };
  add_row(' ', total_is_last ? relation.right : relation.left);
  int index = total_is_last ? relation.left : relation.right;
  const bool multiplies = puzzle.nodes[index].op == operation::multiply;
  for (; !puzzle.is_word(index); index = puzzle.nodes[index].left) {
    const node& at = puzzle.nodes[index];
    const bool suits =
        multiplies ? at.op == operation::multiply : at.op == operation::add || at.op == operation::subtract;
    if (!suits || !puzzle.is_word(at.right)) return {};
    add_row(multiplies ? 'x' : at.op == operation::add ? '+' : '-', at.right);
  }
  add_row(' ', index);
  return rows;
}

// Sets one side, the letters or the digits, of `lines`.
constexpr void set_columns(vector<twin_line>& lines, const vector<column_row>& rows, stencil twin_line::* side) {
  int width = 0;
  for (const column_row& row : rows) {
    const int needed = (row.word.*side).width() + (row.sign == ' ' ? 0 : 2);
    if (needed > width) width = needed;
  }
  for (int i = 0; i < rows.size; ++i) {
    stencil& line = lines[i == 0 ? rows.size : rows.size - 1 - i].*side;
    if (rows[i].sign != ' ') line.repeat(rows[i].sign, 1);
    line.pad_to(width - (rows[i].word.*side).width());
    line.add(rows[i].word.*side);
  }
  (lines[rows.size - 1].*side).repeat('-', width);
}

// Sets out the first relation if it suits columns and is no chain. Returns the first node that is left to print.
constexpr int set_column_sum(vector<twin_line>& lines, const print_source& puzzle) {
  int first = nowhere;
  for (int index = 0; index < puzzle.nodes.size; ++index) {
    const node& at = puzzle.nodes[index];
    if (at.op < operation::equal) continue;
    if (first != nowhere && at.left == puzzle.nodes[first].right) return 0;
    if (first == nowhere) first = index;
  }
  if (first == nowhere) return 0;
  const vector<column_row> rows = rows_of_sum(puzzle, puzzle.nodes[first]);
  if (rows.size == 0) return 0;
  lines = vector<twin_line>(rows.size + 1);
  set_columns(lines, rows, &twin_line::letters);
  set_columns(lines, rows, &twin_line::digits);
  return first + 1;
}

}  // namespace alphametic::detail
