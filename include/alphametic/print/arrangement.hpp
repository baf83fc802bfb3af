// The three ways to lay a puzzle out: beside its numbers, as numbers on one line, and blank.
#pragma once

#include "../answer/listing_order.hpp"
#include "columns.hpp"
#include "copier.hpp"
#include "draw.hpp"

namespace alphametic::detail::printing {

inline constexpr int page_width = 100;
inline constexpr int gutter = 4;

constexpr bool is_drawing(text_form form) { return form != text_form::formulas && form != text_form::stack; }

// Letters of no width leave a typed stack no columns for their digits.
constexpr bool keeps_its_shape(const spelt_puzzle& source) {
  const puzzle_view& view = source.view;
  for (int i = 0; i < view.variable_count && view.drawing.form == text_form::stack; ++i) {
    if (source.shown(static_cast<symbol>(first_variable + i)).width == 0) return false;
  }
  return view.drawing.line_count > 0;
}

struct laid_out {
  vector<twin_line> figure;    // what is set as on paper
  vector<twin_line> formulas;  // the other relations

  constexpr laid_out(const spelt_puzzle& source, text_view times) {
    int rest = source.view.drawing.node_count;
    if (keeps_its_shape(source)) {
      figure = figure_copier(source).lines();
    } else if (is_drawing(source.view.drawing.form)) {
      figure = drawn_afresh(source);
    } else {
      rest = set_column_sum(figure, source, times);
    }
    add_relations(formulas, source, rest);
  }
};

constexpr int widest(const vector<twin_line>& lines, stencil twin_line::* side) {
  int width = 0;
  for (const twin_line& line : lines) width = (line.*side).width() > width ? (line.*side).width() : width;
  return width;
}

// Side by side if they fit the page; otherwise the numbers go under the puzzle.
constexpr void add_block(stencil& page, const vector<twin_line>& lines) {
  const int digits_column = widest(lines, &twin_line::letters) + gutter;
  if (digits_column + widest(lines, &twin_line::digits) <= page_width) {
    for (const twin_line& line : lines) {
      page.add(line.letters);
      page.pad_to(digits_column);
      page.add_line(line.digits);
    }
    return;
  }
  for (const twin_line& line : lines) page.add_line(line.letters);
  if (lines.size > 1) page.add_line({});
  for (const twin_line& line : lines) page.add_line(line.digits);
}

// In alphabetical order, each letter over its digit.
constexpr void add_letter_table(stencil& page, const spelt_puzzle& source) {
  twin_line table;
  const vector<int> order = listing_order(source.view);
  for (int i = 0; i < source.view.letter_count; ++i) {
    if (i > 0) table.add(" ");
    const shown_character shown = source.shown(static_cast<symbol>(first_variable + order[i]));
    if (shown.width == 0) table.letters.add("\xE2\x97\x8C", 1);  // a vowel sign needs the dotted circle to sit on
    table.add_ending_at(table.letters.width() + shown.width, shown);
  }
  page.add_line(table.letters);
  page.add_line(table.digits);
}

constexpr stencil page_of(const spelt_puzzle& source) {
  const laid_out lines(source, "x");
  stencil page;
  add_block(page, lines.figure);
  if (lines.figure.size > 0 && lines.formulas.size > 0) page.add_line({});
  add_block(page, lines.formulas);
  if (source.view.letter_count == 0) return page;
  page.add_line({});
  add_letter_table(page, source);
  return page;
}

// What a drawing comes to, without its working.
constexpr twin_line outcome_of_drawing(const spelt_puzzle& source) {
  const drawing& drawn = source.view.drawing;
  twin_line line;
  const auto add = [&](text_view before, int word) {
    line.add(before);
    source.add_word(line, word);
  };
  if (drawn.form == text_form::multiplication) {
    add("", drawn.factor);
    add(" * ", drawn.multiplier);
    add(" = ", drawn.total);
    return line;
  }
  if (drawn.form == text_form::division) {
    add("", drawn.total);
    add(" / ", drawn.factor);
    add(" = ", drawn.multiplier);
  } else {
    add("sqrt(", drawn.total);
    add(") = ", drawn.multiplier);
  }
  const int remainder = drawn.row_count == 0 ? nowhere : source.view.rows[drawn.row_count - 1].difference;
  if (remainder != nowhere) add(" rem ", remainder);
  return line;
}

// The whole puzzle on one line, in digits.
constexpr stencil one_line_of(const spelt_puzzle& source) {
  const drawing& drawn = source.view.drawing;
  vector<twin_line> lines;
  if (is_drawing(drawn.form)) lines.push_back(outcome_of_drawing(source));
  add_relations(lines, source, is_drawing(drawn.form) ? drawn.node_count : 0);
  stencil whole;
  for (const twin_line& line : lines) {
    if (&line != lines.begin()) whole.add("; ");
    whole.add(line.digits);
  }
  return whole;
}

// The puzzle alone. It reads back as the same puzzle, so its times sign is not one that could be a letter.
constexpr printed_text blank_of(const spelt_puzzle& source) {
  const laid_out lines(source, "\xC3\x97");
  stencil page;
  for (const twin_line& line : lines.figure) page.add_line(line.letters);
  const size_type drawing_end = is_drawing(source.view.drawing.form) ? page.unfilled().size() : 0;
  for (const twin_line& line : lines.formulas) page.add_line(line.letters);
  const std::string_view body = page.unfilled();
  // A lone ? could be punctuation, and a box could not. In a drawing it is a place, and a box might not line up.
  // Those of conditions have no say in that.
  const std::string_view stated = body.substr(0, body.find("\nwhere "));
  const size_type lone = stated.find('?') == stated.rfind('?') ? stated.find('?', drawing_end) : std::string_view::npos;
  printed_text text(body.substr(0, lone));
  if (lone != std::string_view::npos) {
    text += "\xE2\x96\xA1";
    text += body.substr(lone + 1);
  }
  if (source.view.question != nowhere) {
    text += "find ";
    text += formula_of(source, source.view.question);
    text += '\n';
  }
  return text;
}

}  // namespace alphametic::detail::printing
