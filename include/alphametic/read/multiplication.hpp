// Long multiplication: two factors, a partial product for each digit of the second that is not zero, and the total.
#pragma once

#include "trailing_zeros.hpp"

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
  const bool may_have_zeros = reach < drawing.partial_products || drawing.partial_products == 1;
  if (may_have_zeros && (drawing.doubts & line.row.first_doubt) != 0) {
    fail(in, line.row.first_doubt == doubt_x ? cause::ambiguous_x : cause::ambiguous_star, line.row.begin);
  }
  take_off_times(line);
}

constexpr void state_partial_product(reading& in, int word) {
  figure_state& built = in.layout.built;
  const int shift = shift_of_row(in);
  if (built.rows == 2) note_order_of_rows(in, word, shift);
  const int zeros = shift == 0 ? trailing_zeros_of(in, word) : 0;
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
