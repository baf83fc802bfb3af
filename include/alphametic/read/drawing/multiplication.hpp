// Long multiplication: two factors, a partial product for each digit of the second that is not zero, and the total.
#pragma once

#include "working.hpp"

namespace alphametic::detail::reader {

template <on_demand Use>
struct multiplication_reader : working<Use> {
  using base = working<Use>;
  using base::combine, base::state, base::fail_to_line_up, base::drawn_shift, base::may_be_equal, base::may_be_zero;
  using base::fail, base::doubt, base::prefer, base::out, base::start_of, base::right_edge, base::may_open_with_times;
  using base::is_zero, base::state_zeros, base::counted_shift, base::skip_digits, base::take_digit, base::state_product;
  using base::length, base::place, base::digit_count, base::slice, base::copy, base::zero, base::power_of_base;
  using base::now, base::cells, base::last_cell;
  using base::opens_apart, base::opens_with_known_place, base::doubts_times, base::shape, base::rows, base::word;

  // Rows are usually shifted, and start from the last digit. Only rows that all reach the right edge leave the order
  // in doubt. These choices come before the one about the times sign, so that the usual style wins.
  constexpr void choose_style() {
    const int first = shape.first_working;
    const int last = shape.total - 1;
    const bool is_flush = right_edge(first) == right_edge(shape.total) && right_edge(last) == right_edge(first);
    if (shape.is_one_line) {
      now.descends = false;
    } else if (!now.is_as_drawn) {
      now.descends = first != last && !prefer();
      if (now.descends) return;
      // A setter who hides digits behind wildcards shows the zeros that only shift a row.
      const cell<Use>* const end = cells + last_cell(last);
      const bool may_be_padding = first != last && (end->code == '0' || end->kind == mark::letter);
      now.shows_zeros = !(may_be_padding ? doubt(cause::ambiguous_last_zero, end) : prefer());
      now.descends = now.shows_zeros && first != last && !doubt(cause::ambiguous_row_order, start_of(first));
    } else if (is_flush) {
      now.descends = first != last && !doubt(cause::ambiguous_row_order, start_of(first));
      now.shows_zeros = true;
    } else {
      now.descends = first == last || right_edge(first) < right_edge(last);
      now.shows_zeros = !prefer();
    }
  }

  // An x or a * before the multiplier is its sign if it stands apart, or if no partial product belongs to it.
  constexpr bool opens_with_times(int index) const {
    if (index != shape.multiplier || !may_open_with_times(index)) return false;
    return opens_apart(index) || (opens_with_known_place(index) ? !doubts_times(index) : prefer());
  }

  constexpr void take_row(int index) {
    const row<Use>& at = rows[index];
    const late<mark, Use> sign = index < shape.first_working ? mark::times
                                 : index < shape.total       ? mark::plus
                                                             : mark::equal;
    const bool is_filler =
        sign == mark::plus && index > shape.first_working && (at.trail == mark::times || at.trail == mark::minus);
    if ((at.lead != mark::none && at.lead != sign) ||
        (at.trail != mark::none && !is_filler &&
         (index == shape.total || (at.trail != sign && at.trail != mark::equal)))) {
      return fail(cause::misplaced_line, start_of(index));
    }
    // The multiplicand may stand anywhere: the first line of a pasted text often loses its indent.
    if (index == shape.multiplier && now.is_as_drawn && drawn_shift(index) != 0) fail_to_line_up(index);
    if (sign == mark::plus) take_partial_product(index);
    if (sign == mark::equal) take_total();
  }

 private:
  constexpr void take_partial_product(int index) {
    const int drawn = now.is_as_drawn ? drawn_shift(index) : 0;
    const int shift = now.is_as_drawn && !now.shows_zeros ? drawn : counted_shift(index, shape.total - index);
    const int zeros = now.shows_zeros ? shift - drawn : 0;
    if (zeros < 0) fail_to_line_up(index);
    if (!take_digit(index, shift)) return;
    const int head = length(index) > zeros ? length(index) - zeros : 0;
    const int product = head > 0 ? slice(index, 0, head) : zero();
    state_product(copy(shape.factor), shift, product);
    state_zeros(index, head, length(index) - head);
    // These are quick to see, and end most wrong readings before they branch.
    const bool has_leading_zero =
        may_be_zero(place(index, length(index) - 1)) && (!shape.is_one_line || length(index) == 1);
    const bool is_short = head < length(shape.factor) &&
                          (shape.is_one_line || !may_be_zero(place(shape.factor, length(shape.factor) - 1)));
    out.is_impossible |= !has_leading_zero && (is_short || head > length(shape.factor) + 1);
    out.is_impossible |= shift == 0 && !may_be_equal(place(index, 0), place(shape.total, 0));
    if (shift == digit_count() - 1 && length(shape.total) > head + shift) check_carry_out_of(index);
    const int term =
        shift > zeros ? combine(operation::multiply, word(index), power_of_base(shift - zeros)) : word(index);
    now.sum = now.sum == nowhere ? term : combine(operation::add, now.sum, term);
  }

  // The row of the first digit is over half the total. So if the total is longer it starts with 1, and the row does
  // not.
  constexpr void check_carry_out_of(int index) const {
    const symbol first = place(shape.total, length(shape.total) - 1);
    if (may_be_zero(first) || out.rules.base < 4) return;
    out.is_impossible |= !may_be_equal(first, 1) || first == place(index, length(index) - 1);
  }

  constexpr void take_total() {
    skip_digits(digit_count());
    out.is_impossible |= is_zero(place(shape.multiplier, 0)) && !may_be_zero(place(shape.total, 0));
    state(operation::equal, now.sum, word(shape.total));
    state(operation::equal, combine(operation::multiply, word(shape.factor), word(shape.multiplier)),
          word(shape.total));
  }
};

}  // namespace alphametic::detail::reader
