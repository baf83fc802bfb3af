// What each level of a product search needs to know about its letter and those after it.
#pragma once

#include "digit_order.hpp"
#include "product_equation.hpp"

namespace alphametic::detail {

// The numbers that come in pairs are packed, one for each side.
struct product_level {
  uint64 weights[2];
  // The letters from this level on bring at least floor + low * the least unused digit, at most high * the greatest.
  uint64 floor[2], low[2], high[2];
  int pivot_side, pivot_field;  // the word in which the letter counts most
  int64 pivot_share;            // how much of that word its place stands for
  uint64 modulus;               // base^k if the letter completes the k lowest columns, otherwise 1
};

template <on_demand Use>
struct product_plan {
  packed_side<Use> sides[2];
  uint64 shown[2]{};  // the shown digits
  product_level by_level[most_ordered_variables + 1];

  // Arranges the letters of `unordered` in `order`. Returns the effort of choosing it, or -1 if the equation lacks one.
  constexpr int make(const puzzle_view& subject, const product_equation<Use>& product, const levels& unordered,
                     levels& order) {
    // Measured: the residues of two products agree far more often than chance, as both tend to be even.
    constexpr int column_gain = 2;
    const int count = unordered.count;
    digit_order<Use> chooser;
    product_level by_letter[most_ordered_variables];
    for (int letter = 0; letter < count; ++letter) {
      by_letter[letter] = {};
      chooser.influence[letter] = 0;
      chooser.column[letter] = max_word_places;
    }
    for (int side = 0; side < 2; ++side) {
      sides[side] = product.sides[side];
      for (int field = 0; field < sides[side].count; ++field) weigh(subject, side, field, chooser, by_letter);
    }
    for (int letter = 0; letter < count; ++letter)
      if (chooser.column[letter] == max_word_places) return -1;
    const int effort = chooser.choose(unordered, column_gain, order);

    by_level[count] = {};
    for (int level = count, later_column = max_word_places; level-- > 0;) {
      const int letter = order.variables[level];
      by_level[level] = by_letter[letter];
      add_later_letters(by_level[level], (order.allowed[level] & 1) != 0, by_level[level + 1]);
      by_level[level].modulus = 1;
      if (chooser.column[letter] >= later_column) continue;
      for (int column = 0; column < later_column && level + 1 < count; ++column)
        by_level[level].modulus *= static_cast<uint64>(subject.rules.base);
      later_column = chooser.column[letter];
    }
    return effort;
  }

 private:
  // Enters one word in the weights and the influence of its letters. In a product, a place counts by its share of its
  // word.
  constexpr void weigh(const puzzle_view& subject, int side, int field, digit_order<Use>& chooser,
                       product_level* by_letter) {
    const node& word = subject.nodes[sides[side].words[field]];
    const auto base = static_cast<uint64>(subject.rules.base);
    uint64 weight = uint64{1} << sides[side].shifts[field];
    for (int column = 0; column < word.right; ++column, weight *= base) {
      const symbol place = subject.places[word.left + word.right - 1 - column];
      if (place < first_variable) {
        shown[side] += weight * static_cast<uint64>(place);
        continue;
      }
      int64 share = int64{1} << 40;
      for (int higher = column + 1; higher < word.right; ++higher) share /= subject.rules.base;
      const int letter = place - first_variable;
      chooser.influence[letter] += share;
      if (column < chooser.column[letter]) chooser.column[letter] = column;
      product_level& entry = by_letter[letter];
      entry.weights[side] += weight;
      if (share < entry.pivot_share) continue;
      entry.pivot_share = share;
      entry.pivot_side = side;
      entry.pivot_field = field;
    }
  }

  static constexpr void add_later_letters(product_level& at, bool may_be_zero, const product_level& later) {
    for (int side = 0; side < 2; ++side) {
      at.floor[side] = later.floor[side] + (may_be_zero ? 0 : at.weights[side]);
      at.low[side] = later.low[side] + (may_be_zero ? at.weights[side] : 0);
      at.high[side] = later.high[side] + at.weights[side];
    }
  }
};

}  // namespace alphametic::detail
