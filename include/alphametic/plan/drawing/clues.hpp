// The places of a figure that can rule something out, and how much.
#pragma once

#include "figure.hpp"

namespace alphametic::detail::skeleton {

template <on_demand Use>
struct clue {
  symbol place;
  int row;
  int column;     // in a product: the column of the factor; in a sum: of the figure
  bits strength;  // for a letter: once it has its digit
};

// A clue in a sum is tested in up to three stages: when its column is known, when the next lower one is, and when all
// the lower ones are. Each time the carry is less in doubt.
template <on_demand Use>
struct sum_clue {
  static constexpr int stage_count = 3;

  clue<Use> at{};
  int stages_done = 0;
  int slot = nowhere;  // of its latest test
  bits used = 0;       // of its strength
  // What the next stage needs: the figure from column `lowest` up, these rows, and the route as far as this turn.
  int lowest = 0;
  int first_row = 0;
  int last_row = 0;
  int turn = 0;
};

// What a sum adds up in one column of the figure.
template <on_demand Use>
struct sum_column {
  int first_row;  // that reaches it
  int last_row;   // that starts in it or below
  symbol of_remainder;
  int left_out;  // the most that the rows which end below it, and the remainder's lower places, carry into it
};

template <on_demand Use>
class clues {
 public:
  const figure<Use>& shape;
  list<list<clue<Use>, Use>, Use> products;  // by column of the factor
  list<clue<Use>, Use> sums;
  list<sum_column<Use>, Use> columns;
  // By row, for the hot loops.
  list<int, Use> shifts;
  list<int, Use> multipliers;
  bool are_complete;  // digits that pass these clues make a solution

  constexpr explicit clues(const figure<Use>& drawn)
      : shape(drawn), products(shape.width), are_complete(!shape.wildcards_avoid_letters) {
    const int top = shape.rows.size - 1;
    for (const auto& line : shape.rows) {
      shifts.push_back(line.product.begin);
      multipliers.push_back(line.multiplier);
    }
    for (int column = 0; column < shape.width; ++column) find_in_products(column);
    int first = 0;
    int last = nowhere;
    for (int column = 0; column < shape.rows[top].product.begin + shape.width; ++column) {
      while (first <= top && shape.rows[first].product.end <= column) ++first;
      while (last < top && shape.rows[last + 1].product.begin <= column) ++last;
      columns.push_back({first, last, shape.remainder.at(column), carry_left_out(column, first)});
      find_in_sums(column);
    }
  }

 private:
  // That a word ends says less than a digit does: the first digit of the factor makes many words short at once.
  static constexpr bits end_of_product = 3 * one_bit / 2;
  static constexpr bits end_of_sum = 3 * one_bit / 4;

  // The rows before a row come to less than the factor in its place. So they and it fit the width of a row, or else
  // they are less than twice what it is.
  constexpr int carry_left_out(int column, int first_row) const {
    const int of_rows = first_row == 0 ? 0 : shifts.items[first_row - 1] + shape.width <= column ? 1 : 2;
    return of_rows + (column > 0 && shape.remainder.end > 0 ? 1 : 0);
  }

  // 0 for a place that takes any digit.
  constexpr bits strength_of(symbol place) const {
    if (shape.is_letter.items[place] != 0) return shape.digit_bits;
    if (shape.domains.items[place] == shape.every_digit) return shape.wildcards_avoid_letters ? 1 : 0;
    const bits lost = shape.digit_bits - shape.bits_of(place);
    return lost > 0 ? lost : 1;
  }

  // A first digit, like a length, follows largely from the multiplier and the top of the factor.
  constexpr bits strength_in(const numeral<Use>& word, int column, int top, bits of_end) const {
    if (column >= word.end) return of_end;
    return column == top ? (strength_of(word.at(column)) + 1) / 2 : strength_of(word.at(column));
  }

  constexpr void find_in_products(int column) {
    int echoes[first_variable + max_variables]{};
    int multiplier_of_echo[first_variable + max_variables];
    for (int index = 0; index < shape.rows.size; ++index) {
      const auto& product = shape.rows.items[index].product;
      const int at = product.begin + column;
      bits strength = strength_in(product, at, product.begin + shape.width - 1, end_of_product);
      const symbol place = product.at(at);
      // Rows with one multiplier are copies. And one symbol in several other rows often has one cause, such as a 0 in
      // the factor, so each says less than the last.
      if (strength == 0 || (echoes[place] > 0 && multiplier_of_echo[place] == multipliers[index])) continue;
      if (at < product.end) strength = 1 + (strength - 1) / ++echoes[place];
      multiplier_of_echo[place] = multipliers[index];
      products.items[column].push_back({place, index, column, strength});
    }
  }

  // A sum is dear to test and to plan for, so a column keeps only a few: those of the fewest rows.
  constexpr void find_in_sums(int column) {
    constexpr int room_for_weak = 3;
    constexpr int room = 6;
    const int start = sums.size;
    for (int index = shape.is_division ? 0 : shape.rows.size - 1; index < shape.rows.size; ++index) {
      const auto& line = shape.rows.items[index];
      if (column < line.sum.begin || column >= line.product.begin + shape.width) continue;
      const symbol place = line.sum.at(column);
      const bits strength = strength_in(line.sum, column, line.sum.end - 1, end_of_sum);
      // A digit that is brought down shows the same total twice.
      const bool is_copy = sums.size > start && sums[sums.size - 1].place == place &&
                           sums[sums.size - 1].row >= columns[column].last_row;
      if (strength == 0 || is_copy) continue;
      if (sums.size - start < (strength < end_of_sum ? room_for_weak : room)) {
        sums.push_back({place, index, column, strength});
      } else {
        are_complete = false;
      }
    }
  }
};

}  // namespace alphametic::detail::skeleton
