// Long multiplication: two factors, a partial product for each digit of the second that is not zero, and the total.
#pragma once

#include "drawing.hpp"

namespace alphametic::detail {

// An x or a * before the multiplier is its sign if it stands apart, or if no partial product belongs to it.
constexpr void prepare_multiplication_row(reading& in) {
  line_shape& line = in.layout.line;
  const figure& drawing = in.layout.figure;
  if (in.layout.built.rows != 1 || !may_open_with_times(line)) return;
  if (is_set_apart(line.row, drawing.pitch)) return take_off_times(line);
  const int reach = (drawing.anchor.edge - drawing.least_partial_edge) / drawing.pitch + 1;
  if (reach >= line.row.places || drawing.partial_products >= line.row.places) return;
  // Rows with trailing zeros do not show whether a digit was passed over.
  if (reach < drawing.partial_products && (drawing.doubts & line.row.first_doubt) != 0) {
    fail(in, line.row.first_doubt == doubt_x ? cause::ambiguous_x : cause::ambiguous_star, line.row.begin);
  }
  take_off_times(line);
}

// The digit that a row at the right edge belongs to, counted from the last. Alignment does not tell, so rows must.
constexpr int digit_of_flush_row(reading& in) {
  const figure_state& built = in.layout.built;
  const int length = length_of(in, built.multiplier);
  const symbol* const digits = in.places + in.nodes[built.multiplier].left;
  const int rows_left = in.layout.figure.partial_products - (built.rows - 2);
  int shift = built.digits_taken;
  while (length - shift > rows_left && digits[length - 1 - shift] == 0) ++shift;
  if (built.rows == 2 || shift >= length) return shift;
  if (rows_left == 1) return length - 1;
  int rows_wanted = 0;
  for (int i = 0; i < length - shift; ++i) rows_wanted += digits[i] != 0 ? 1 : 0;
  if (rows_wanted > rows_left) fail(in, cause::ambiguous_partial_product, in.layout.line.row.begin);
  in.steps -= 6 * length;
  return shift;
}

constexpr void state_partial_product(reading& in, int word) {
  figure_state& built = in.layout.built;
  const int shift = shift_of_row(in);
  if (built.rows == 2) built.descends = shift > 0 && shift == length_of(in, built.multiplier) - 1;
  const int zeros = shift == 0 && !built.descends ? digit_of_flush_row(in) : 0;
  const int head = length_of(in, word) - zeros;
  state_digit_product(in, head > 0 ? slice_of(in, word, 0, head) : zero(in), shift + zeros);
  state_zeros(in, word, head > 0 ? head : 0, head > 0 ? zeros : length_of(in, word));
  int term = word;
  if (shift > 0) {
    term = combine(in, operation::multiply, word,
                   add_node(in, operation::slice, built.powers, shift + 1, in.layout.line.begin));
  }
  built.sum = built.sum == nowhere ? term : combine(in, operation::add, built.sum, term);
}

constexpr void state_multiplication_row(reading& in, int word) {
  const line_shape& line = in.layout.line;
  figure_state& built = in.layout.built;
  const mark sign = built.rules == 0 ? mark::times : built.rules == 1 ? mark::plus : mark::equal;
  if ((built.rules == 0) != (built.rows < 2) || (line.lead != mark::none && line.lead != sign) ||
      (line.trail != mark::none && line.trail != sign && (line.trail != mark::equal || built.rules != 1))) {
    return fail(in, cause::misplaced_line, line.begin);
  }
  if (built.rows == 0) {
    built.factor = word;  // it may stand anywhere: the first line of a pasted text often loses its indent
  } else if (built.rules == 1) {
    state_partial_product(in, word);
  } else if (shift_of_row(in) != 0) {
    fail_to_line_up(in);
  } else if (built.rules == 0) {
    built.multiplier = word;
    add_powers(in);
  } else {
    skip_digits(in, length_of(in, built.multiplier));
    combine(in, operation::equal, built.sum, word);
    combine(in, operation::equal, combine(in, operation::multiply, built.factor, built.multiplier), word);
  }
}

}  // namespace alphametic::detail
