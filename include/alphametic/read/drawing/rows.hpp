// What stacks and drawings share: the word of each row, its column, and the lines that it was drawn on.
#pragma once

#include "../context.hpp"
#include "../layout/row.hpp"

namespace alphametic::detail::reader {

template <on_demand Use>
struct figure_rows : context<Use> {
  using base = context<Use>;
  using base::cells, base::lines, base::line_count, base::fail, base::doubt, base::add_word, base::limit_leading_zero;
  using base::ends_in_question_mark, base::out;

  const figure<Use>& shape;
  const row<Use>* rows;

  constexpr const cell<Use>* start_of(int index) const { return cells + rows[index].first; }
  constexpr int edge(int at) const { return shape.is_wide ? cells[at].wide_edge : cells[at].edge; }
  constexpr int last_cell(int index) const { return rows[index].word.first + rows[index].word.count - 1; }
  constexpr int left_edge(int index) const { return edge(rows[index].word.first); }
  constexpr int right_edge(int index) const { return edge(last_cell(index)); }

  constexpr bool may_open_with_times(int index) const {
    const row<Use>& at = rows[index];
    return at.lead == mark::none && at.word.count > 1 && may_be_times(cells[at.word.first]);
  }

  // Its first place is further from the second than places are from one another.
  constexpr bool opens_apart(int index) const {
    const span word = rows[index].word;
    const span model = word.count > 2 ? word : rows[shape.row_count - 1].word;
    const int last = model.first + model.count - 1;
    const int pitch = model.count > 1 ? edge(last) - edge(last - 1) : 1;
    return cells[word.first + 1].after_space && edge(word.first + 1) - edge(word.first) > pitch;
  }

  // Whether the mark that opens this row is surely a place somewhere else.
  constexpr bool opens_with_known_place(int index) const {
    const cell<Use>& first = cells[rows[index].word.first];
    const bool opens_others = first.code == cells[rows[shape.first_row].word.first].code ||
                              first.code == cells[rows[shape.row_count - 1].word.first].code;
    return opens_others || (is_x(first) ? shape.has_inner_x : shape.has_inner_star);
  }

  constexpr bool doubts_times(int index) const {
    const cell<Use>& first = cells[rows[index].word.first];
    return doubt(is_x(first) ? cause::ambiguous_x : cause::ambiguous_star, &first);
  }

  // Adds the word of a row, which may turn out to open with a times sign.
  constexpr int add_row_word(int index, bool opens_with_times, bool shows) const {
    const row<Use>& at = rows[index];
    const line<Use>& whole = lines[at.line];
    span word = opens_with_times ? span{at.word.first + 1, at.word.count - 1} : at.word;
    const cell<Use>& first = cells[word.first];
    const bool is_last = index == shape.row_count - 1;
    if (at.full_stop != 0 && !is_last) out.fail(cause::unexpected_character, cells[at.full_stop].position);
    if (whole.is_fenced && first.is_small && whole.first == word.first) fail(cause::ambiguous_fence, &first);
    if (shape.form != text_form::square_root && is_ragged(cells, word)) {
      fail(cause::ambiguous_spacing, &first);
    }
    if (is_last && shape.form == text_form::stack && ends_in_question_mark(word)) --word.count;
    const int added = add_word(word, shows);
    limit_leading_zero(added, false);
    if (!shape.is_one_line) note_lines(index, word);
    return added;
  }

 private:
  // For the printer: the line of the row, with the rules and signs above it, and any rule under the last row.
  constexpr void note_lines(int index, span word) const {
    const row<Use>& at = rows[index];
    const int above = index == shape.first_row ? at.line - 1 : rows[index - 1].line;
    for (int i = above + 1; i < at.line; ++i) {
      if (!is_hashed(cells, lines[i])) note_line(i, lines[i].first, lines[i].stop);
    }
    const bool is_cut = word.first + word.count <= last_cell(index);
    if (above != at.line) note_line(at.line, at.first, is_cut ? at.stop - 1 : at.stop);
    const int below = at.line + 1;
    if (index == shape.row_count - 1 && below < line_count && is_rule(lines[below], true)) {
      note_line(below, lines[below].first, lines[below].stop);
    }
  }

  constexpr void note_line(int index, int first, int stop) const {
    out.lines[out.drawing.line_count++] = {lines[index].start, cells[first].position, cells[stop - 1].end};
  }
};

}  // namespace alphametic::detail::reader
