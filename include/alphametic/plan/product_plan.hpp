// What each level of a product search needs to know about its letter and those after it.
#pragma once

#include "product_order.hpp"

namespace alphametic::detail {

// The numbers that come in pairs are packed, one for each side.
struct product_level {
  digit_mask allowed;
  uint64 weights[2];
  // The letters from this level on bring at least floor + low * the least unused digit, and at most high * the
  // greatest.
  uint64 floor[2], low[2], high[2];
  int pivot_side, pivot_field;  // the word in which the letter counts most
  uint64 modulus;               // base^k if the letter completes the k lowest columns, otherwise 1
  int whole_side;               // 0 or 1 if the letter gives that side, whole by now, a new divisor; otherwise -1
};

struct product_plan {
  digit_mask usable;
  packed_side sides[2];
  uint64 shown[2];  // the shown digits
  product_level levels[max_base + 1];

  // Writes the letter of each level to `variables`. Returns false if a letter of the puzzle is not in the equation.
  constexpr bool make(const puzzle& source, const product_equation& product, const digit_mask* domains,
                      digit_mask digits, int* variables) {
    const int size = source.letter_count;
    usable = digits;
    product_shape shape;
    product_level letters[max_base];
    double best_share[max_base];
    for (int letter = 0; letter < size; ++letter)
      letters[letter] = {domains[letter], {}, {}, {}, {}, 0, 0, 1, -1}, best_share[letter] = 0;
    for (int side = 0; side < 2; ++side) {
      sides[side] = product.sides[side], shown[side] = 0;
      for (int field = 0; field < sides[side].count; ++field) weigh(source, side, field, shape, letters, best_share);
    }
    if (ALPHAMETIC_BIT_COUNT(shape.in_side[0] | shape.in_side[1]) != size) return false;
    shape.choose_order(variables, size, ALPHAMETIC_BIT_COUNT(usable));

    levels[size] = {};
    letter_set known = ~letter_set{0};
    for (int level = size; level-- > 0;) {
      product_level& at = levels[level] = letters[variables[level]];
      for (int side = 0; side < 2; ++side) {
        const product_level& later = levels[level + 1];
        at.floor[side] = later.floor[side], at.low[side] = later.low[side],
        at.high[side] = later.high[side] + at.weights[side];
        ((at.allowed & 1) != 0 ? at.low : at.floor)[side] += at.weights[side];
      }
      const letter_set before = known & ~(letter_set{1} << variables[level]);
      if (shape.whole_columns(known) > shape.whole_columns(before))
        for (int column = shape.whole_columns(known); column > 0; --column)
          at.modulus *= static_cast<uint64>(source.rules.base);
      if (shape.chance_of_dividing(known) < shape.chance_of_dividing(before))
        at.whole_side = (shape.in_side[0] & ~known) == 0 ? 0 : 1;
      known = before;
    }
    return true;
  }

 private:
  constexpr void weigh(const puzzle& source, int side, int field, product_shape& shape, product_level* letters,
                       double* best_share) {
    const node& span = source.nodes[sides[side].words[field]];
    const int word = shape.word_count++;
    uint64 place = uint64{1} << sides[side].shifts[field];
    double share = 1, chance = 4;
    for (int column = 0; column < span.right; ++column) share /= source.rules.base, chance *= 1.5 / source.rules.base;
    for (int column = 0; column < span.right;
         ++column, place *= static_cast<uint64>(source.rules.base), share *= source.rules.base) {
      const symbol held = source.places[span.left + span.right - 1 - column];
      if (held < first_variable) {
        shown[side] += place * static_cast<uint64>(held);
        continue;
      }
      const int letter = held - first_variable;
      letters[letter].weights[side] += place, shape.influence[letter] += share,
          shape.in_word[word] |= letter_set{1} << letter;
      if (column < product_shape::max_columns) shape.in_column[column] |= letter_set{1} << letter;
      if (share > best_share[letter])
        best_share[letter] = share, letters[letter].pivot_side = side, letters[letter].pivot_field = field;
    }
    shape.side_of[word] = side, shape.in_side[side] |= shape.in_word[word],
    shape.chance_to_divide[word] = chance < 0.9 ? chance : 0.9;
  }
};

}  // namespace alphametic::detail
