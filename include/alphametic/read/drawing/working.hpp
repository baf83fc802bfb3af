// What all drawings share: each row of their working belongs to one digit of the multiplier, quotient or root.
#pragma once

#include "rows.hpp"

namespace alphametic::detail::reader {

template <on_demand Use>
struct working_state {
  bool is_as_drawn = false;  // the columns of the rows count; otherwise only their number does
  bool descends = true;      // the first row belongs to the first digit
  bool shows_zeros = false;  // partial products have their trailing zeros
  int digits_taken = 0;      // in the order of the rows
  int powers = nowhere;      // the places of 1000...
  symbol zero_letter = 0;    // the letter that the drawing shows to be 0, if any
  int sum = nowhere;         // of the partial products; in a division, what is subtracted from
  int shift = 0;             // of the next product of a division
};

// The words of the rows are the first nodes, so a word is named here by its row.
template <on_demand Use>
struct working : figure_rows<Use> {
  using base = figure_rows<Use>;
  using base::facts, base::doubt, base::is_letter, base::out, base::start_of, base::edge, base::last_cell;
  using base::right_edge, base::shape;

  working_state<Use>& now;

  constexpr int word(int index) const { return index - shape.first_row; }
  constexpr int length(int index) const { return out.nodes[word(index)].right; }
  constexpr symbol place(int index, int from_right) const {
    return out.places[out.nodes[word(index)].left + length(index) - 1 - from_right];
  }
  constexpr int digit_count() const { return length(shape.multiplier); }

  // `count` places of a word, from its place `first` on. A word that is used again is copied, as nodes are not shared.
  constexpr int slice(int index, int first, int count) const {
    const node& whole = out.nodes[word(index)];
    return out.add_node(operation::slice, whole.left + first, count, whole.position);
  }
  constexpr int copy(int index) const { return slice(index, 0, length(index)); }
  constexpr int made_up(int first, int count) const {
    return out.add_node(operation::slice, now.powers + first, count, start_of(shape.multiplier)->position);
  }
  constexpr int zero() const { return made_up(1, 1); }
  constexpr int power_of_base(int exponent) const { return made_up(0, exponent + 1); }
  constexpr int combine(operation op, int left, int right) const {
    return out.add_node(op, left, right, out.nodes[right].position);
  }
  constexpr void state(operation op, int left, int right) const {
    out.state(op, left, right, out.nodes[right].position);
  }

  constexpr void add_powers() {
    now.powers = out.place_count;
    for (int i = 0; i <= digit_count(); ++i) out.places[out.place_count++] = i == 0 ? 1 : 0;
  }

  constexpr void fail_to_line_up(int index) const {
    out.fail(facts.has_tabs ? cause::ambiguous_tabs : cause::misaligned_row, out.nodes[word(index)].position);
  }

  // How many places a row ends short of the total. Its places must stand under those of the total.
  constexpr int drawn_shift(int index) const {
    const int last = last_cell(shape.total);
    int shift = 0;
    while (shift < length(shape.total) && edge(last - shift) > right_edge(index)) ++shift;
    const int compared = shape.form == text_form::square_root ? 1 : length(index);
    bool lines_up = shift < length(shape.total);
    for (int i = 0; i < compared && shift + i < length(shape.total); ++i) {
      lines_up &= edge(last - shift - i) == edge(last_cell(index) - i);
    }
    if (!lines_up) fail_to_line_up(index);
    return shift;
  }

  constexpr bool may_be_equal(symbol a, symbol b) const {
    return a == b ||
           ((out.digits_for(a) & out.digits_for(b)) != 0 && (out.rules.repeats || !is_letter(a) || !is_letter(b)));
  }
  constexpr bool may_be_zero(symbol which) const {
    return may_be_equal(which, 0) && may_be_equal(which, now.zero_letter);
  }
  constexpr bool is_zero(symbol which) const { return which == 0 || which == now.zero_letter; }

  constexpr void state_zeros(int index, int first, int count) {
    if (count <= 0) return;
    for (int i = 0; i < count; ++i) {
      const symbol which = place(index, length(index) - 1 - first - i);
      out.is_impossible |= !may_be_zero(which);
      if (is_letter(which)) now.zero_letter = which;
    }
    const int places = slice(index, first, count);
    state(operation::equal, places, zero());
  }

  // A turn counts digits in the order of the rows, and a shift from the right. This turns either into the other.
  constexpr int flipped(int count) const { return now.descends ? digit_count() - 1 - count : count; }

  // The shift of the next row, if its column does not tell: the next digit's, unless that is a zero with no row.
  constexpr int counted_shift(int index, int rows_left) const {
    int turn = now.digits_taken;
    for (; digit_count() - turn > rows_left; ++turn) {
      const symbol which = place(shape.multiplier, flipped(turn));
      if (out.is_impossible && !now.descends) continue;  // any digit will do, but the first must get a row
      if (!is_zero(which) && (!may_be_zero(which) || doubt(cause::ambiguous_partial_product, start_of(index)))) break;
    }
    return flipped(turn);
  }

  // The digits that the rows pass over, up to the one whose turn is `turn`, are zeros.
  constexpr void skip_digits(int turn) {
    const int first = now.descends ? now.digits_taken : digit_count() - turn;
    if (first == 0 && turn > now.digits_taken && out.rules.zero != leading_zero::allowed &&
        place(shape.multiplier, digit_count() - 1) != 0) {
      out.fail(facts.has_tabs ? cause::ambiguous_tabs : cause::missing_row, out.nodes[word(shape.multiplier)].position);
    }
    state_zeros(shape.multiplier, first, turn - now.digits_taken);
    now.digits_taken = turn;
  }

  // Gives a row the digit that has `shift` places after it. False if that is no digit, or has had its turn.
  constexpr bool take_digit(int index, int shift) {
    if (shift < 0 || shift >= digit_count() || flipped(shift) < now.digits_taken) fail_to_line_up(index);
    if (out.has_failed()) return false;
    skip_digits(flipped(shift));
    ++now.digits_taken;
    return true;
  }

  constexpr void state_product(int factor, int shift, int product) const {
    out.rows[out.drawing.row_count++] = {product, shift, nowhere};
    state(operation::equal, combine(operation::multiply, factor, slice(shape.multiplier, digit_count() - 1 - shift, 1)),
          product);
  }

  // Rules out a reading in which a digit that is 0 has a product that is not, or one letter has two products.
  constexpr void compare_products(int latest) const {
    const node& ours = out.nodes[out.rows[latest].product];
    const symbol which = place(shape.multiplier, out.rows[latest].shift);
    out.is_impossible |= is_zero(which) && !may_be_zero(out.places[ours.left]);
    for (int i = 0; i < latest && shape.form != text_form::square_root && !may_be_zero(out.places[ours.left]); ++i) {
      if (place(shape.multiplier, out.rows[i].shift) != which) continue;
      const node& theirs = out.nodes[out.rows[i].product];
      out.is_impossible |=
          ours.right > theirs.right || (ours.right < theirs.right && !may_be_zero(out.places[theirs.left]));
    }
  }
};

}  // namespace alphametic::detail::reader
