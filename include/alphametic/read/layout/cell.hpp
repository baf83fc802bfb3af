// The text as the readers see it: lines of cells, each a glyph that can be seen. Space is only a flag and a column.
#pragma once

#include "../../core/on_demand.hpp"
#include "../../puzzle/view.hpp"
#include "../glyph.hpp"

namespace alphametic::detail::reader {

// A line break is a cell too, and one stands before the first line. So a cell of a line always has two neighbours.
template <on_demand Use>
struct cell {
  mark kind;
  bool after_space;
  bool is_small;  // a small letter
  bool is_wide;   // it takes two columns
  char32_t code;
  int position;  // byte offsets
  int end;
  int edge;       // the column that follows it
  int wide_edge;  // the same in full-width type
};

// Cells in a row.
struct span {
  int first;
  int count;
};

// What the marks of a line are used for, as far as that shows without reading it.
struct habits {
  int hiding_stars;      // they stand where no operator can
  bool hides_with_dots;  // likewise
  bool hides_with_hash;
};

template <on_demand Use>
struct line {
  int start;  // byte offset
  int first;  // cells
  int stop;   // its line break
  int colon;  // the last that could end a title, or 0
  int stray;  // the first cell that no puzzle has, or 0
  int quotes;
  int strokes;
  int dots;
  int signs;  // + × / and what may be a times sign
  int bars;
  int unclosed;  // parentheses
  int question_marks;
  reader::habits habits;
  bool compares;
  bool has_letters;
  bool has_boxes;
  bool has_small_letters;  // before its comparison, x apart
  bool has_backslash;
  bool has_times;  // a sign other than *
  bool is_spaced;  // it has spaces within its words
  bool is_wordy;   // what comes before the colon looks like prose
  bool is_fenced;  // it starts with three backticks
};

// What the lines have in common, titles and comments apart.
struct text_facts {
  habits formulas{};            // of the lines that compare
  bool rows_have_dots = false;  // a dot in a row is a place, and a line of dots is no rule
  bool has_boxes = false;
  bool has_tabs = false;
  bool compares = false;
  int question_marks = 0;
  int last_rule = nowhere;  // the last line of strokes with another line after it
};

template <on_demand Use>
struct scanned_text {
  const cell<Use>* cells;
  const line<Use>* lines;
  int line_count;
  const text_facts& facts;
};

// `kinds` has the character of each mark.
constexpr bool is_any(mark kind, const char* kinds) {
  while (*kinds != '\0' && *kinds != static_cast<char>(kind)) ++kinds;
  return *kinds != '\0';
}

template <on_demand Use>
constexpr bool is_x(const cell<Use>& at) {
  return at.code == 'x' || at.code == U'\u0445';
}

// It fills a place in one text and is a times sign in another.
template <on_demand Use>
constexpr bool may_be_times(const cell<Use>& at) {
  return is_x(at) || at.kind == mark::star;
}

constexpr bool is_stroke(mark kind) { return is_any(kind, "-=_"); }

constexpr bool starts_operand(mark kind) {
  switch (kind) {
    case mark::hash:
    case mark::open:
    case mark::root:
      return true;
    default:
      return is_place(kind);
  }
}

// The next cell is of this kind, with no space between.
template <on_demand Use>
constexpr bool touches(const cell<Use>* at, mark next) {
  return at[1].kind == next && !at[1].after_space;
}

// A place with no other against it.
template <on_demand Use>
constexpr bool is_lone(const cell<Use>* at) {
  return fills_place(at->kind) && (at->after_space || !is_place(at[-1].kind)) &&
         (at[1].after_space || !is_place(at[1].kind));
}

// An x that could be the operator before the next word.
template <on_demand Use>
constexpr bool is_times_x(const cell<Use>* at) {
  if (!is_x(*at) || !is_lone(at)) return false;
  return at[1].kind == mark::star ? at[1].after_space && !(at[2].after_space && starts_operand(at[2].kind))
                                  : starts_operand(at[1].kind);
}

template <on_demand Use>
constexpr bool ends_line(const cell<Use>* at) {
  return at[1].kind == mark::line_break;
}
template <on_demand Use>
constexpr bool is_title(const cell<Use>* cells, const line<Use>& at) {
  return cells[at.stop - 1].kind == mark::colon;
}
template <on_demand Use>
constexpr bool is_hashed(const cell<Use>* cells, const line<Use>& at) {
  return cells[at.first].kind == mark::hash;
}

// Strokes, with at most a sign and the bars of a bracket.
template <on_demand Use>
constexpr bool is_rule(const line<Use>& at, bool has_dots) {
  const bool is_long = at.strokes > 1 || (!has_dots && at.dots > 1);
  return is_long && at.signs <= 1 && at.strokes + at.dots + at.signs + at.bars == at.stop - at.first;
}

}  // namespace alphametic::detail::reader
