// Long division: under the dividend, products of the divisor take turns with what is left after subtracting them.
#pragma once

#include "drawing.hpp"

namespace alphametic::detail {

// States that what the last product leaves, with the dividend brought down as far as `reach`, is the word `row`.
// With no row it is 0.
constexpr void state_difference(reading& in, int row, int reach) {
  figure_state& built = in.layout.built;
  const int length = row == nowhere ? 0 : length_of(in, row);
  const int brought = reach - built.brought_down;
  const int difference = combine(in, operation::subtract, built.sum, copy_of(in, built.product));
  const int left_over = length > brought ? slice_of(in, row, 0, length - brought) : zero(in);
  combine(in, operation::equal, difference, left_over);
  combine(in, operation::less, left_over, copy_of(in, built.factor));
  // Leading zeros are not written.
  state_zeros(in, built.dividend, built.brought_down, brought - length);
  for (int back = length < brought ? length : brought; back > 0; --back) {
    const int above = slice_of(in, built.dividend, reach - back, 1);
    combine(in, operation::equal, above, slice_of(in, row, length - back, 1));
  }
  if (in.outline.drawing.row_count > 0) in.rows[in.outline.drawing.row_count - 1].difference = row;
  built.sum = row, built.brought_down = reach;
}

constexpr void state_quotient(reading& in, int remainder) {
  const figure_state& built = in.layout.built;
  int whole = combine(in, operation::multiply, built.factor, built.multiplier);
  if (remainder != nowhere) whole = combine(in, operation::add, whole, remainder);
  combine(in, operation::equal, whole, built.dividend);
}

constexpr bool is_shown_zero(reading& in, int word) {
  in.steps -= 8 * length_of(in, word);
  for (int i = 0; i < length_of(in, word); ++i) {
    if (in.places[in.nodes[word].left + i] != 0) return false;
  }
  return true;
}

constexpr void state_remainder(reading& in, int row) {
  figure_state& built = in.layout.built;
  // A last 0 says no more than its absence does, wherever it stands.
  const bool is_zero = built.ends_in_zero = row == nowhere || is_shown_zero(in, row);
  if (is_zero && row != nowhere) in.outline.shown = built.shown_before_row;
  if (!is_zero && shift_of_row(in) != 0) return fail_to_line_up(in);
  const bool brings_down = built.brought_down < length_of(in, built.dividend);
  state_difference(in, is_zero ? nowhere : row, length_of(in, built.dividend));
  if (!is_zero && brings_down) {
    const int remainder = copy_of(in, row);
    combine(in, operation::less, remainder, copy_of(in, built.factor));
  }
  skip_digits(in, length_of(in, built.multiplier));
  state_quotient(in, row);
}

constexpr void state_working_row(reading& in, int word, bool is_last) {
  figure_state& built = in.layout.built;
  const bool is_product = built.product == nowhere;
  if (is_product ? built.after_rule : in.layout.line.lead != mark::none) {
    return fail(in, cause::misplaced_line, in.layout.line.begin);
  }
  if (is_last && !is_product) return state_remainder(in, word);
  const int shift = shift_of_row(in);
  const int reach = length_of(in, built.dividend) - shift;
  const bool is_first = built.sum == nowhere;
  if (is_product && !is_first ? reach != built.brought_down : reach <= built.brought_down) return fail_to_line_up(in);
  if (is_product) {
    if (is_first) built.sum = slice_of(in, built.dividend, 0, reach);
    state_digit_product(in, word, shift);
    built.product = word, built.brought_down = reach;
    if (is_last) state_remainder(in, nowhere);
  } else {
    state_difference(in, word, reach);
    built.product = nowhere;
  }
}

constexpr void state_division_row(reading& in) {
  const line_shape& line = in.layout.line;
  figure_state& built = in.layout.built;
  const bool is_last = line.start == in.layout.figure.last_row;
  const bool is_working = built.dividend != nowhere;
  const bool fits = line.divider == mark::none ? is_working || built.rows == 0
                                               : !is_working && built.rows == (line.divider == mark::open ? 0 : 1);
  const bool has_stray_sign = line.lead != mark::none && (line.lead != mark::minus || !is_working);
  if (!fits || has_stray_sign || (line.trail != mark::none && !is_working)) {
    return fail(in, cause::misplaced_line, line.begin);
  }
  if (is_working) return state_working_row(in, built.words[1], is_last);
  if (line.divider == mark::none) {
    built.multiplier = built.words[1];  // its last digit belongs over the dividend's, wherever it stands
    return;
  }
  if (line.divider == mark::open) built.multiplier = built.words[2];
  built.factor = built.words[0], built.dividend = built.words[1], built.descends = true;
  shift_of_row(in);
  is_last ? state_quotient(in, nowhere) : add_powers(in);
}

}  // namespace alphametic::detail
