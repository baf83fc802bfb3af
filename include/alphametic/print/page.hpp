// The page of a solution: the puzzle beside its numbers, then the table of letters.
#pragma once

#include "../answer/listing_order.hpp"
#include "column_sum.hpp"
#include "figure.hpp"
#include "relation.hpp"

namespace alphametic::detail {

inline constexpr int page_width = 100;
inline constexpr int gutter = 4;

constexpr int widest(const vector<twin_line>& lines, stencil twin_line::* side) {
  int width = 0;
  for (const twin_line& line : lines) width = (line.*side).width() > width ? (line.*side).width() : width;
  return width;
}

// Side by side if they fit the page; otherwise the numbers go under the puzzle.
constexpr void add_block(stencil& page, const vector<twin_line>& lines) {
  const int digits_column = widest(lines, &twin_line::letters) + gutter;
  const bool fits = digits_column + widest(lines, &twin_line::digits) <= page_width;
  for (const twin_line& line : lines) {
    page.add(line.letters);
    if (fits) page.pad_to(digits_column), page.add(line.digits);
    page.end_line();
  }
  if (fits) return;
  if (lines.size > 1) page.end_line();
  for (const twin_line& line : lines) page.add(line.digits), page.end_line();
}

// In alphabetical order, each letter over its digit.
constexpr void add_letter_table(stencil& page, const print_source& puzzle) {
  const puzzle_outline& outline = puzzle.read_as.outline;
  twin_line table;
  const vector<int> order = listing_order(outline);
  for (int i = 0; i < outline.letter_count; ++i) {
    if (table.letters.width() > 0) table.add(" ");
    const typed_letter& shown = puzzle.spellings[order[i]];
    if (shown.width == 0) table.letters.add("\xE2\x97\x8C", 1);  // a vowel sign needs the dotted circle to sit on
    table.letters.add(shown.chars, shown.width);
    table.digits.pad_to(table.letters.width() - 1);
    table.digits.add_digit(static_cast<symbol>(first_variable + order[i]));
  }
  page.add(table.letters), page.end_line();
  page.add(table.digits), page.end_line();
}

// Letters of no width leave a typed stack no columns for their digits.
constexpr bool keeps_its_shape(const print_source& puzzle) {
  if (puzzle.form() != text_form::stack) return puzzle.form() != text_form::formulas;
  for (const typed_letter& shown : puzzle.spellings) {
    if (shown.width == 0) return false;
  }
  return true;
}

constexpr stencil page_of(const print_source& puzzle) {
  vector<twin_line> columns;
  vector<twin_line> formulas;
  if (keeps_its_shape(puzzle)) figure_copier(puzzle).copy_to(columns);
  add_relations(formulas, puzzle, columns.size > 0 ? puzzle.figure_end() : set_column_sum(columns, puzzle));
  stencil page;
  add_block(page, columns);
  if (columns.size > 0 && formulas.size > 0) page.end_line();
  add_block(page, formulas);
  if (puzzle.read_as.outline.letter_count > 0) page.end_line(), add_letter_table(page, puzzle);
  return page;
}

}  // namespace alphametic::detail
