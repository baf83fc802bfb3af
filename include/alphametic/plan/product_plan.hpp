// What each level of a product search needs to know about its letter and those after it.
#pragma once

#include "product_order.hpp"

namespace alphametic::detail {

// The numbers that come in pairs are packed, one for each side.
struct product_level {
  digit_mask allowed;
  uint64 weights[2];
  // The letters from this level on bring at least floor + low * the least unused digit, at most high * the greatest.
  uint64 floor[2], low[2], high[2];
  int pivot_side, pivot_field;  // the word in which the letter counts most
  double pivot_share;           // how much of that word its place stands for
  uint64 modulus;               // base^k if the letter completes the k lowest columns, otherwise 1
  int whole_side;               // 0 or 1 if the letter gives that side, whole by now, a new divisor; otherwise -1
};

struct product_plan {
  digit_mask usable;
  packed_side sides[2];
  uint64 shown[2];  // the shown digits
  product_level levels[max_base + 1];

  // Writes the letter of each level to `variables`. Returns false if a letter of the puzzle is not in the equation.
  constexpr bool make(const puzzle_view& source, const product_equation& product, const digit_mask* domains,
                      digit_mask digits, int* variables) {
    const int size = source.letter_count;
    usable = digits;
    product_shape shape;
    product_level letters[max_base];
    for (int letter = 0; letter < size; ++letter) letters[letter] = {domains[letter], {}, {}, {}, {}, 0, 0, 0, 1, -1};
    for (int side = 0; side < 2; ++side) {
      sides[side] = product.sides[side];
      shown[side] = 0;
      for (int field = 0; field < sides[side].count; ++field) weigh(source, side, field, shape, letters);
    }
    if (ALPHAMETIC_BIT_COUNT(shape.in_side[0] | shape.in_side[1]) != size) return false;
    shape.choose_order(variables, size, ALPHAMETIC_BIT_COUNT(usable));

    levels[size] = {};
    letter_set known = ~letter_set{0};
    for (int level = size; level-- > 0;) {
      const letter_set before = known & ~(letter_set{1} << variables[level]);
      levels[level] = letters[variables[level]];
      add_later_letters(levels[level], levels[level + 1]);
      choose_tests(levels[level], shape, before, known, static_cast<uint64>(source.rules.base));
      known = before;
    }
    return true;
  }

 private:
  // Enters one word in the shape and in the weights of its letters.
  constexpr void weigh(const puzzle_view& source, int side, int field, product_shape& shape, product_level* letters) {
    const node& span = source.nodes[sides[side].words[field]];
    const int base = source.rules.base, word = shape.add_word(side, span.right, base);
    uint64 place = uint64{1} << sides[side].shifts[field];
    double share = 1;
    for (int column = 0; column < span.right; ++column) share /= base;
    for (int column = 0; column < span.right; ++column, place *= static_cast<uint64>(base), share *= base) {
      const symbol held = source.places[span.left + span.right - 1 - column];
      if (held < first_variable) {
        shown[side] += place * static_cast<uint64>(held);
        continue;
      }
      shape.add_letter(held - first_variable, word, column, share);
      product_level& letter = letters[held - first_variable];
      letter.weights[side] += place;
      if (share > letter.pivot_share) {
        letter.pivot_share = share;
        letter.pivot_side = side;
        letter.pivot_field = field;
      }
    }
  }

  static constexpr void add_later_letters(product_level& at, const product_level& later) {
    const bool may_be_zero = (at.allowed & 1) != 0;
    for (int side = 0; side < 2; ++side) {
      at.floor[side] = later.floor[side] + (may_be_zero ? 0 : at.weights[side]);
      at.low[side] = later.low[side] + (may_be_zero ? at.weights[side] : 0);
      at.high[side] = later.high[side] + at.weights[side];
    }
  }

  // `before` and `known` are the letters that have digits before and after this level.
  static constexpr void choose_tests(product_level& at, const product_shape& shape, letter_set before, letter_set known,
                                     uint64 base) {
    if (shape.whole_columns(known) > shape.whole_columns(before))
      for (int column = shape.whole_columns(known); column > 0; --column) at.modulus *= base;
    if (shape.chance_of_dividing(known) < shape.chance_of_dividing(before))
      at.whole_side = (shape.in_side[0] & ~known) == 0 ? 0 : 1;
  }
};

}  // namespace alphametic::detail
