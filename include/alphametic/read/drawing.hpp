// What long multiplication and long division share: columns, and rows that are a word times one digit.
#pragma once

#include "stack.hpp"

namespace alphametic::detail {

constexpr void fail_to_line_up(reading& in) {
  fail(in, in.layout.figure.has_tabs ? cause::ambiguous_tabs : cause::misaligned_row, in.layout.line.row.begin);
}

// How many places the current row ends short of the total or the dividend.
constexpr int shift_of_row(reading& in) {
  const line_shape& line = in.layout.line;
  const figure& drawing = in.layout.figure;
  const int columns = drawing.anchor.edge - line.row.edge;
  const bool is_even = !line.row.uneven && (line.row.places < 2 || line.row.first_gap == drawing.pitch) &&
                       (line.row.places < 3 || line.row.gap == drawing.pitch);
  if (line.late_tab != nowhere && line.late_tab < line.row.end) fail(in, cause::ambiguous_tabs, line.late_tab);
  if (is_even && columns >= 0 && columns % drawing.pitch == 0 && columns / drawing.pitch < max_word_places) {
    return columns / drawing.pitch;
  }
  fail_to_line_up(in);
  return 0;
}

constexpr int length_of(const reading& in, int word) { return in.nodes[word].right; }

// `count` places of a word, from its place `first` on.
constexpr int slice_of(reading& in, int word, int first, int count) {
  in.steps -= 20;
  return add_node(in, operation::slice, in.nodes[word].left + first, count, in.nodes[word].position);
}

constexpr int combine(reading& in, operation op, int left, int right) {
  in.steps -= 20;
  return add_node(in, op, left, right, in.layout.line.begin);
}

// Adds the places of 1000..., with as many zeros as the multiplier has places.
constexpr void add_powers(reading& in) {
  figure_state& built = in.layout.built;
  built.powers = in.outline.place_count;
  for (int i = 0; i <= length_of(in, built.multiplier); ++i) in.places[in.outline.place_count++] = i == 0 ? 1 : 0;
  in.steps -= 8 * length_of(in, built.multiplier);
}

constexpr int zero(reading& in) {
  return add_node(in, operation::slice, in.layout.built.powers + 1, 1, in.layout.line.begin);
}

constexpr void state_zeros(reading& in, int word, int first, int count) {
  if (count <= 0) return;
  const int places = slice_of(in, word, first, count);
  combine(in, operation::equal, places, zero(in));
}

// The digits of the multiplier that the rows pass over, up to the one whose turn is `turn`, are zeros.
constexpr void skip_digits(reading& in, int turn) {
  figure_state& built = in.layout.built;
  const int first = built.descends ? built.digits_taken : length_of(in, built.multiplier) - turn;
  const bool starts_with_zero = first == 0 && turn > built.digits_taken;
  if (starts_with_zero && in.outline.rules.zero != leading_zero::allowed &&
      in.places[in.nodes[built.multiplier].left] != 0) {
    fail(in, in.layout.figure.has_tabs ? cause::ambiguous_tabs : cause::missing_row,
         in.nodes[built.multiplier].position);
  }
  state_zeros(in, built.multiplier, first, turn - built.digits_taken);
  built.digits_taken = turn;
}

// States that `row` is the factor times the digit of the multiplier that has `shift` places after it.
constexpr void state_digit_product(reading& in, int row, int shift) {
  figure_state& built = in.layout.built;
  const int place = length_of(in, built.multiplier) - 1 - shift;
  const int turn = built.descends ? place : shift;
  if (place < 0 || turn < built.digits_taken) return fail_to_line_up(in);
  skip_digits(in, turn);
  ++built.digits_taken;
  in.rows[in.outline.drawing.row_count++] = {row, shift, nowhere};
  const int factor = copy_of(in, built.factor);
  const int product = combine(in, operation::multiply, factor, slice_of(in, built.multiplier, place, 1));
  combine(in, operation::equal, product, row);
}

}  // namespace alphametic::detail
