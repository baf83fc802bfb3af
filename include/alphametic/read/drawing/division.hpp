// Long division and square roots: products take turns with what is left of each subtraction, and digits are brought
// down. A root brings down two for each of its own.
#pragma once

#include "working.hpp"

namespace alphametic::detail::reader {

template <on_demand Use>
struct division_reader : working<Use> {
  using base = working<Use>;
  using base::cells, base::fail, base::out, base::start_of, base::shape, base::rows, base::word, base::length;
  using base::counted_shift, base::skip_digits, base::take_digit, base::state_product, base::now;
  using base::place, base::digit_count, base::slice, base::copy, base::zero, base::power_of_base, base::combine;
  using base::state, base::fail_to_line_up, base::drawn_shift, base::may_be_equal, base::state_zeros;

  // A last 0 says no more than its absence does, wherever it stands.
  constexpr bool is_zero_remainder(int index) const {
    const span typed = rows[index].word;
    bool is_nought =
        index == shape.row_count - 1 && index > shape.first_working && (index - shape.first_working) % 2 == 1;
    for (int i = 0; is_nought && i < typed.count; ++i) is_nought = cells[typed.first + i].code == '0';
    return is_nought;
  }

  constexpr void take_row(int index) {
    const row<Use>& at = rows[index];
    const bool is_working = index >= shape.first_working;
    const bool is_product = is_working && (index - shape.first_working) % 2 == 0;
    if ((at.lead != mark::none && (at.lead != mark::minus || !is_product)) || (is_product && at.after_rule) ||
        (at.trail != mark::none && !is_working)) {
      return fail(cause::misplaced_line, start_of(index));
    }
    if (is_product) take_subtraction(index);
    if (index == shape.row_count - 1 && !out.has_failed()) state_whole(is_working && !is_product ? index : nowhere);
  }

 private:
  constexpr bool is_root() const { return shape.form == text_form::square_root; }
  constexpr int stride() const { return is_root() ? 2 : 1; }

  // How many places of the dividend are used once the digit with this shift has had its turn.
  constexpr int reach(int shift) const { return length(shape.total) - stride() * shift; }

  constexpr int shift_of(int index) const {
    if (!now.is_as_drawn) return counted_shift(index, (shape.row_count - index + 1) / 2);
    const int places = drawn_shift(index);
    if (places % stride() != 0) fail_to_line_up(index);
    return places / stride();
  }

  constexpr void take_subtraction(int index) {
    const int shift = index == shape.first_working ? shift_of(index) : now.shift;
    if (reach(shift) <= 0) fail_to_line_up(index);
    if (!take_digit(index, shift)) return;
    if (index == shape.first_working) now.sum = slice(shape.total, 0, reach(shift));
    state_product(is_root() ? trial_divisor(shift) : copy(shape.factor), shift, word(index));

    const int below = index + 1 < shape.row_count && !is_zero_remainder(index + 1) ? index + 1 : nowhere;
    const bool is_last = index + 2 >= shape.row_count;
    if (!is_last && now.is_as_drawn && shift_of(below) >= shift) fail_to_line_up(below);
    now.shift = is_last ? 0 : shift_of(index + 2);
    if (below != nowhere && now.is_as_drawn && shift_of(below) != now.shift)
      fail_to_line_up(is_last ? below : index + 2);
    if (now.shift < 0 || now.shift > shift) fail_to_line_up(index + 2);
    if (out.has_failed()) return;
    state_difference(index, below, shift);
    if (is_last && below != nowhere && shift > 0) state_small_enough(copy(below), 0);
  }

  // The digits of a root up to the one with this shift.
  constexpr int root_so_far(int shift) const { return slice(shape.multiplier, 0, digit_count() - shift); }

  // Twice the root so far, with the next digit written after it.
  constexpr int trial_divisor(int shift) const {
    if (shift + 1 == digit_count()) return root_so_far(shift);
    const int before = root_so_far(shift + 1);
    const int shifted = combine(operation::multiply, before, power_of_base(1));
    return combine(operation::add, shifted, root_so_far(shift));
  }

  // Otherwise the digit with this shift could have been larger.
  constexpr void state_small_enough(int left_over, int shift) const {
    if (!is_root()) return state(operation::less, left_over, copy(shape.factor));
    const int root = root_so_far(shift);
    state(operation::less_equal, left_over, combine(operation::add, root, root_so_far(shift)));
  }

  // What the product leaves, with the next digits brought down, is the row `below`. With no row it is 0.
  constexpr void state_difference(int product, int below, int shift) {
    const int places = below == nowhere ? 0 : length(below);
    const int brought = reach(now.shift) - reach(shift);
    const int difference = combine(operation::subtract, now.sum, copy(product));
    const int left_over = places > brought ? slice(below, 0, places - brought) : zero();
    state(operation::equal, difference, left_over);
    state_small_enough(left_over, shift);
    state_zeros(shape.total, reach(shift), brought - places);  // leading zeros are not written
    for (int back = places < brought ? places : brought; back > 0; --back) {
      const int above = slice(shape.total, reach(now.shift) - back, 1);
      out.is_impossible |= !may_be_equal(out.places[out.nodes[above].left], place(below, back - 1));
      state(operation::equal, above, slice(below, places - back, 1));
    }
    now.sum = below == nowhere ? nowhere : word(below);
    out.rows[out.drawing.row_count - 1].difference = now.sum;
  }

  constexpr void state_whole(int remainder) {
    if (now.digits_taken > 0) skip_digits(digit_count());
    int whole =
        combine(operation::multiply, is_root() ? copy(shape.multiplier) : word(shape.factor), word(shape.multiplier));
    if (remainder != nowhere) whole = combine(operation::add, whole, word(remainder));
    state(operation::equal, whole, word(shape.total));
  }
};

}  // namespace alphametic::detail::reader
