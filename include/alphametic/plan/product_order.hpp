// The order in which a product equation's letters get their digits.
#pragma once

#include "product_equation.hpp"

namespace alphametic::detail {

// Bit v stands for the letter that is variable v.
using letter_set = uint64;

// Which letters each kind of pruning waits for.
struct product_shape {
  static constexpr int max_columns = 6;

  int word_count = 0;
  double influence[max_base]{};  // by letter: the shares of words that it stands for, and so how far it moves a range
  letter_set in_word[2 * max_factors]{};
  letter_set in_side[2]{};
  letter_set in_column[max_columns]{};
  int side_of[2 * max_factors];
  double chance_to_divide[2 * max_factors];

  // Returns the word's index. Measured: a product is a multiple of a word more often than one in its value.
  constexpr int add_word(int side, int places, int base) {
    double chance = 4;
    for (int place = 0; place < places; ++place) chance *= 1.5 / base;
    chance_to_divide[word_count] = chance < 0.9 ? chance : 0.9;
    side_of[word_count] = side;
    return word_count++;
  }

  constexpr void add_letter(int letter, int word, int column, double share) {
    const letter_set bit = letter_set{1} << letter;
    influence[letter] += share;
    in_word[word] |= bit;
    in_side[side_of[word]] |= bit;
    if (column < max_columns) in_column[column] |= bit;
  }

  [[nodiscard]] constexpr int whole_columns(letter_set known) const {
    int count = 0;
    while (count < max_columns && (in_column[count] & ~known) == 0) ++count;
    return count;
  }

  // Below 1 if a side is whole, so that the whole words of the other must divide it.
  [[nodiscard]] constexpr double chance_of_dividing(letter_set known) const {
    double chance = 1;
    if ((in_side[0] & ~known) != 0 && (in_side[1] & ~known) != 0) return chance;
    for (int word = 0; word < word_count; ++word)
      if (((in_word[word] | in_side[1 - side_of[word]]) & ~known) == 0) chance *= chance_to_divide[word];
    return chance;
  }

  // Ranges favour the letters of most influence. But most of the tree is in its last levels, where completing a column
  // or a side can cut more, so those take the order with the fewest expected nodes. The rates are measured.
  constexpr void choose_order(int* order, int size, int digit_count) const {
    constexpr int head = 4, longest_tail = 6;
    constexpr double column_rate = 0.4, digit_rate = 0.41;
    for (int letter = 0; letter < size; ++letter) {
      int at = letter;
      for (; at > 0 && influence[order[at - 1]] < influence[letter]; --at) order[at] = order[at - 1];
      order[at] = letter;
    }
    const int first = size - head < longest_tail ? head : size - longest_tail, count = size - first;
    if (count < 3) return;

    // For each subset of the tail: the least cost of giving it digits, and the letter that then comes last.
    double cost[1 << longest_tail], growth[longest_tail + 1]{1};
    int last[1 << longest_tail], tail[longest_tail];
    for (int i = 0; i < count; ++i) {
      tail[i] = order[first + i];
      growth[i + 1] = growth[i] * digit_rate * (digit_count - first - i);
    }
    cost[0] = 0;
    for (int subset = 1; subset < 1 << count; ++subset) {
      letter_set open = 0;
      double width = 0, before = -1;
      for (int i = 0; i < count; ++i)
        if ((subset >> i & 1) == 0) {
          open |= letter_set{1} << tail[i];
          width += influence[tail[i]];
        } else if (before < 0 || cost[subset ^ 1 << i] <= before) {
          before = cost[subset ^ 1 << i];
          last[subset] = i;
        }
      for (int column = whole_columns(~open); column > 0; --column) width *= column_rate;
      cost[subset] =
          before + growth[ALPHAMETIC_BIT_COUNT(static_cast<uint64>(subset))] * width * chance_of_dividing(~open);
    }
    for (int level = size, subset = (1 << count) - 1; subset != 0; subset ^= 1 << last[subset])
      order[--level] = tail[last[subset]];
  }
};

}  // namespace alphametic::detail
