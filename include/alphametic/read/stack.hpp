// Stacked sums, differences and products: one word a row, and the total under a rule.
#pragma once

#include "line.hpp"

namespace alphametic::detail {

// The first place of the row is a times sign after all.
constexpr void take_off_times(line_shape& line) {
  span& row = line.row;
  row.begin = row.second, row.first_edge += row.first_gap, row.first_gap = row.gap;
  row.first_spaced = row.spaced, --row.places, line.lead = mark::times;
}

constexpr bool may_open_with_times(const line_shape& line) {
  return line.lead == mark::none && line.row.places > 1 && (line.row.first_doubt & (doubt_x | doubt_star)) != 0;
}

constexpr bool is_set_apart(const span& row, int pitch) {
  return row.first_spaced && row.first_gap > (row.places > 2 ? row.gap : pitch);
}

// Another word with the same places, for a second relation to use.
constexpr int copy_of(reading& in, int word) {
  return add_node(in, operation::slice, in.nodes[word].left, in.nodes[word].right, in.nodes[word].position);
}

constexpr bool is_stack_total(const reading& in) {
  return in.layout.built.after_rule || in.layout.line.start == in.layout.figure.last_row;
}

// An x or a * at the start of a row that has no other sign.
constexpr void settle_times(reading& in) {
  line_shape& line = in.layout.line;
  const figure& stack = in.layout.figure;
  const span& row = line.row;
  if (is_set_apart(row, stack.pitch)) return take_off_times(line);
  if (stack.common_sign != mark::none) return;
  if (row.first_doubt == doubt_star) {
    return (stack.doubts & doubt_star) != 0 ? fail(in, cause::ambiguous_star, row.begin) : take_off_times(line);
  }
  if (row.first_spaced && row.first_edge < in.layout.built.top_edge) {
    if (row.first_edge < stack.anchor.first_edge) return take_off_times(line);
    if (stack.top_rows == 2) fail(in, cause::ambiguous_x, row.begin);
  }
  const bool stands_out = in.chars[row.begin] == 'x' && in.chars[row.second] >= '0' && in.chars[row.second] <= 'Z';
  if (stands_out && stack.top_rows == 2) fail(in, cause::ambiguous_x, row.begin);
}

// Whether the line is a row to read, and not a comment.
constexpr bool prepare_stack_row(reading& in) {
  line_shape& line = in.layout.line;
  const figure& stack = in.layout.figure;
  figure_state& built = in.layout.built;
  if (line.hashed) {
    if (line.row.edge != stack.anchor.edge && !built.after_rule) return false;
    if ((stack.doubts & doubt_hash) == 0) fail(in, cause::ambiguous_hash, line.begin);
  }
  if (built.rows == 0) built.top_edge = line.row.first_edge;
  if (built.rows > 0 && built.sign == mark::none && !is_stack_total(in) && may_open_with_times(line)) settle_times(in);
  if (is_ragged(line.row)) fail(in, cause::ambiguous_spacing, line.row.begin);
  return true;
}

// The operation that joins the current row to those above it.
constexpr operation stack_operation(reading& in) {
  constexpr int absent = 1;
  constexpr int plus = 2;
  constexpr int minus = 4;
  constexpr int product = 8;
  const line_shape& line = in.layout.line;
  figure_state& built = in.layout.built;
  const mark common = built.has_total ? mark::none : in.layout.figure.common_sign;
  const mark sign = line.lead != mark::none ? line.lead : built.sign != mark::none ? built.sign : common;
  built.signs_seen |= sign == mark::none ? absent : sign == mark::plus ? plus : sign == mark::minus ? minus : product;
  const int seen = built.signs_seen;
  if (sign == mark::equal) fail(in, cause::misplaced_line, line.begin);
  if (sign == mark::none && built.has_total && built.rows == 1) fail(in, cause::ambiguous_second_stack, line.begin);
  if ((built.sign != mark::none && built.sign != sign) || (common != mark::none && common != sign) ||
      ((seen & absent) != 0 && (seen & (minus | product)) != 0)) {
    fail(in, cause::ambiguous_sign, line.begin);
  }
  if ((seen & product) != 0 && (seen & (plus | minus)) != 0) fail(in, cause::ambiguous_order, line.begin);
  return sign == mark::minus   ? operation::subtract
         : sign == mark::times ? operation::multiply
         : sign == mark::slash ? operation::divide
                               : operation::add;
}

// The first row and the total may be negative.
constexpr int signed_row(reading& in, int word, mark harmless) {
  const line_shape& line = in.layout.line;
  if (line.lead == mark::minus) return add_node(in, operation::negate, word, 0, line.begin);
  if (line.lead != mark::none && line.lead != harmless) fail(in, cause::misplaced_line, line.begin);
  return word;
}

constexpr void state_stack_row(reading& in, int word) {
  const line_shape& line = in.layout.line;
  figure_state& built = in.layout.built;
  if (is_stack_total(in)) {
    const bool has_stray_sign = built.sign != mark::none && built.sign != mark::equal &&
                                (built.has_total || built.sign != in.layout.figure.common_sign);
    if (built.rows < 2 || has_stray_sign) return fail(in, cause::misplaced_line, line.begin);
    add_node(in, operation::equal, built.sum, signed_row(in, word, mark::equal), line.begin);
    // More rows may be added to the total.
    if (line.start != in.layout.figure.last_row) built.sum = signed_row(in, copy_of(in, word), mark::equal);
    built.rows = 0, built.signs_seen = 0, built.has_total = true;
  } else if (built.rows == 0) {
    built.sum = signed_row(in, word, mark::plus);
  } else {
    built.sum = add_node(in, stack_operation(in), built.sum, word, line.begin);
  }
  built.sign = line.trail;
}

}  // namespace alphametic::detail
