// The places of a figure that can rule something out, and how much.
#pragma once

#include "bits.hpp"
#include "figure.hpp"

namespace alphametic::detail::skeleton {

struct clue {
  symbol place;
  int row;
  int column;     // in a product: the column of the factor; in a sum: of the figure
  bits strength;  // for a letter: once it has its digit
};

// A clue in a sum is tested in up to three stages: when its column is known, when the next lower one is, and when all
// the lower ones are. Each time the carry is less in doubt.
struct sum_clue {
  static constexpr int stage_count = 3;

  clue at{};
  int stages_done = 0;
  bits used = 0;  // of its strength
  // What the next stage needs: the figure from column `lowest` up, these rows, and the route as far as this turn.
  int lowest = 0;
  int first_row = 0;
  int last_row = 0;
  int turn = 0;
};

template <on_demand Use>
class clues {
 public:
  list<list<clue, Use>, Use> products;  // by column of the factor
  list<clue, Use> sums;
  // By column of the figure: the first row that reaches it, and the last that starts in it or below.
  list<int, Use> first_rows;
  list<int, Use> last_rows;
  bool are_complete;  // digits that pass these clues make a solution

  constexpr explicit clues(const figure<Use>& shape)
      : products(shape.width), are_complete(!shape.wildcards_avoid_letters), shape_(shape) {
    for (int column = 0; column < shape.width; ++column) find_in_products(column);
    const int top = shape.rows.size - 1;
    int first = 0;
    int last = nowhere;
    for (int column = 0; column < shape.rows[top].product.begin + shape.width; ++column) {
      while (first <= top && shape.rows[first].product.end <= column) ++first;
      while (last < top && shape.rows[last + 1].product.begin <= column) ++last;
      first_rows.push_back(first);
      last_rows.push_back(last);
      find_in_sums(column);
    }
  }

 private:
  // That a word ends says less than a digit does: a leading digit is often 0, and short products make a short sum.
  static constexpr bits end_of_product = 2 * one_bit;
  static constexpr bits end_of_sum = 3 * one_bit / 4;

  const figure<Use>& shape_;

  // 0 for a place that takes any digit.
  [[nodiscard]] constexpr bits strength_of(symbol place) const {
    if (shape_.is_letter.items[place] != 0) return bits_in(shape_.base);
    if (shape_.domains.items[place] == shape_.every_digit) return shape_.wildcards_avoid_letters ? 1 : 0;
    const bits lost = bits_in(shape_.base) - bits_among(shape_.domains.items[place]);
    return lost > 0 ? lost : 1;
  }

  constexpr void find_in_products(int column) {
    int echoes[first_variable + max_variables]{};
    for (int index = 0; index < shape_.rows.size; ++index) {
      const numeral& product = shape_.rows.items[index].product;
      const symbol place = product.at(product.begin + column);
      bits strength = product.begin + column < product.end ? strength_of(place) : end_of_product;
      // One letter in several rows often has one cause, such as a 0 in the factor, so each says less than the last.
      if (shape_.is_letter.items[place] != 0) strength = 1 + strength / ++echoes[place];
      if (strength > 0) products.items[column].push_back({place, index, column, strength});
    }
  }

  // A sum is dear to test and to plan for, so a column keeps only a few: those of the fewest rows.
  constexpr void find_in_sums(int column) {
    constexpr int room_for_weak = 3;
    constexpr int room = 6;
    const int start = sums.size;
    for (int index = shape_.is_division ? 0 : shape_.rows.size - 1; index < shape_.rows.size; ++index) {
      const row& line = shape_.rows.items[index];
      if (column < line.sum.begin || column >= line.product.begin + shape_.width) continue;
      const symbol place = line.sum.at(column);
      const bits strength = column < line.sum.end ? strength_of(place) : end_of_sum;
      if (strength == 0) continue;
      if (sums.size - start < (strength < end_of_sum ? room_for_weak : room)) {
        sums.push_back({place, index, column, strength});
      } else {
        are_complete = false;
      }
    }
  }
};

}  // namespace alphametic::detail::skeleton
