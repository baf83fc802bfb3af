// Stacked sums, differences and products: one word a row, and the total under a rule.
#pragma once

#include "rows.hpp"

namespace alphametic::detail::reader {

template <on_demand Use>
struct stack_state {
  int rows = 0;            // since the last total
  int sum = nowhere;       // of those rows
  mark sign = mark::none;  // that the last row left for the next
  bool has_total = false;
  // The signs of those rows:
  bool lacks_sign = false;
  bool has_plus = false;
  bool has_minus = false;
  bool has_product = false;
};

template <on_demand Use>
struct stack_reader : figure_rows<Use> {
  using mark = late<detail::mark, Use>;

  using base = figure_rows<Use>;
  using base::add_row_word, base::last_cell, base::shape, base::rows;
  using base::cells, base::lines, base::fail, base::prefer, base::out, base::start_of, base::left_edge,
      base::right_edge;
  using base::may_open_with_times, base::opens_apart, base::opens_with_known_place, base::doubts_times;

  stack_state<Use>& now;

  constexpr void take_row(int index) {
    const row<Use>& at = rows[index];
    const bool is_last = index == shape.row_count - 1;
    const bool is_total = at.after_rule || is_last;
    if (at.may_be_comment && is_comment(index, is_total)) return;
    const bool is_times = now.rows > 0 && !is_total && now.sign == mark::none && opens_with_times(index);
    const bool may_be_rule = shape.rules == 0 && index == shape.row_count - 2 && !lines[at.line].has_letters &&
                             cells[at.first].kind == mark::star && lines[rows[index + 1].line].has_letters &&
                             at.word.count >= rows[index + 1].word.count;
    if (may_be_rule) fail(cause::misplaced_line, start_of(index));
    if (index == 0 && lines[rows[1].line].has_letters) check_first_row();
    const int word = add_row_word(index, is_times, true);
    if (is_total) {
      take_total(index, word, is_last);
    } else if (now.rows++ == 0) {
      now.sum = with_sign(index, word, mark::plus);
    } else {
      now.sum = out.add_node(operation_for(index, is_times ? mark::times : at.lead), now.sum, word,
                             start_of(index)->position);
    }
    now.sign = at.trail;
  }

 private:
  // Among rows of capitals, small letters out of line are a heading. Dots before the words may only indent them.
  constexpr void check_first_row() const {
    const int total = shape.row_count - 1;
    const cell<Use>* const first = cells + rows[0].word.first;
    // Not every font makes a box as wide as the wide letters beside it.
    const bool is_in_line =
        right_edge(0) == right_edge(total) || cells[last_cell(0)].edge == cells[last_cell(total)].edge;
    if (lines[rows[0].line].is_wordy && first[1].is_small && !lines[rows[1].line].has_small_letters &&
        !lines[rows[total].line].has_small_letters && !is_in_line) {
      fail(cause::sentence_text, first);
    }
    if (first->kind == mark::period && touches(first, mark::period) && !shape.has_inner_dot &&
        left_edge(0) <= left_edge(total))
      fail(cause::ambiguous_dot, first);
  }

  constexpr bool is_comment(int index, bool is_total) const {
    const bool has_small_letters = lines[rows[index].line].has_small_letters;
    const bool is_in_line = is_total || right_edge(index) == right_edge(shape.row_count - 1);
    if (!is_in_line && (has_small_letters || (!shape.has_inner_hash && (now.rows == 0 || rows[index].word.count == 1))))
      return true;
    const bool has_other_hash = shape.has_inner_hash || !lines[rows[index].line].has_letters;
    if (!has_other_hash) fail(cause::ambiguous_hash, start_of(index));
    return false;
  }

  // For an x or a * at the start of a row that has no other sign.
  constexpr bool opens_with_times(int index) const {
    if (!may_open_with_times(index)) return false;
    if (opens_apart(index)) return true;
    const cell<Use>* const first = cells + rows[index].word.first;
    const bool is_known = opens_with_known_place(index);
    if (shape.has_signs) return false;
    if (first->kind == mark::star && !is_known) return true;
    if (shape.top_rows != 2) return false;
    if (first->kind == mark::star) return doubts_times(index);
    if (is_known) return !prefer();
    const bool stands_out = first->is_small && !lines[rows[index].line].has_small_letters;
    const bool is_outside = left_edge(index) < left_edge(shape.row_count - 1);
    if (first[1].after_space && (stands_out || is_outside)) return prefer();
    return stands_out || first[1].after_space || first[1].kind == mark::numeral ? doubts_times(index) : !prefer();
  }

  // The operation that joins a row to those above it.
  constexpr operation operation_for(int index, mark lead) {
    const mark common = now.has_total ? mark::none : shape.common_sign;
    const mark sign = lead != mark::none ? lead : now.sign != mark::none ? now.sign : common;
    now.lacks_sign |= sign == mark::none;
    now.has_plus |= sign == mark::plus;
    now.has_minus |= sign == mark::minus;
    now.has_product |= sign == mark::times || sign == mark::slash;
    const bool conflicts = (now.sign != mark::none && now.sign != sign) || (common != mark::none && common != sign);
    if (sign == mark::equal) fail(cause::misplaced_line, start_of(index));
    if (sign == mark::none && now.has_total && now.rows == 2) fail(cause::ambiguous_second_stack, start_of(index));
    if (conflicts || (now.lacks_sign && (now.has_minus || now.has_product)))
      fail(cause::ambiguous_sign, start_of(index));
    if (now.has_product && (now.has_plus || now.has_minus)) fail(cause::ambiguous_order, start_of(index));
    if (sign == mark::times || sign == mark::slash)
      return sign == mark::times ? operation::multiply : operation::divide;
    return sign == mark::minus ? operation::subtract : operation::add;
  }

  // The first row and a total may be negative.
  constexpr int with_sign(int index, int word, mark harmless) const {
    const mark lead = rows[index].lead;
    if (lead == mark::minus) return out.add_node(operation::negate, word, 0, start_of(index)->position);
    if (lead != mark::none && lead != harmless) fail(cause::misplaced_line, start_of(index));
    return word;
  }

  constexpr void take_total(int index, int word, bool is_last) {
    const bool has_stray_sign =
        now.sign != mark::none && now.sign != mark::equal && (now.has_total || now.sign != shape.common_sign);
    if (now.rows < 2 || has_stray_sign || (is_last && rows[index].trail != mark::none)) {
      return fail(cause::misplaced_line, start_of(index));
    }
    out.state(operation::equal, now.sum, with_sign(index, word, mark::equal), start_of(index)->position);
    if (is_last) return;
    // More rows may be added to the total.
    const int copy =
        out.add_node(operation::slice, out.nodes[word].left, out.nodes[word].right, out.nodes[word].position);
    now = {.rows = 1, .sum = with_sign(index, copy, mark::equal), .has_total = true};
  }
};

}  // namespace alphametic::detail::reader
