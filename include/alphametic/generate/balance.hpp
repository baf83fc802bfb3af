// Weighs addends against a result before any digit is chosen: by their lengths, or exactly by their values.
#pragma once

#include "pantry.hpp"

namespace alphametic::detail {

// Bounds on what some addends come to.
struct tally {
  int64 low, high;
};

// It never rules out a puzzle that has a solution. Neither bound of a word rises along pantry::largest_first.
class balance {
 public:
  constexpr balance() = default;
  constexpr balance(const pantry& stock, const listed_word& result)
      : by_value(stock.list.has_values),
        products(stock.wanted.products),
        multiplies(by_value && products),
        result_places(result.places) {
    shortest_nonzero = stock.shortest_nonzero();
    // A product that is 0 says nothing about the size of its factors. Two words of one letter cannot both be 0.
    if (products && result.places < shortest_nonzero && stock.rules.wildcard != 0)
      shortest_nonzero = max_word_places + 1;
    for (int i = 1; i <= precision; ++i) powers[i] = powers[i - 1] * stock.rules.base;
    goal = weigh(result);
    // A word stays below its high bound, so lengths must overlap by more than a point.
    if (!by_value) goal = {goal.low + 1, goal.high - 1};
  }

  [[nodiscard]] constexpr tally nothing() const { return multiplies ? tally{1, 1} : tally{0, 0}; }

  // `total` with `count` times `word` more.
  [[nodiscard]] constexpr tally with(tally total, const listed_word& word, int count = 1) const {
    const tally each = weigh(word);
    if (!multiplies) return {total.low + count * each.low, total.high + count * each.high};
    constexpr int64 too_much = max_word_value + 1;
    // Past this many factors, each above 1, any product is too much.
    constexpr int most_factors = 50;
    for (int i = 0; i < count && i < most_factors; ++i)
      total.low = each.low != 0 && total.low > too_much / each.low ? too_much : total.low * each.low;
    return {total.low, total.low};
  }

  [[nodiscard]] constexpr bool falls_short(const tally& total) const { return total.high < goal.low; }
  [[nodiscard]] constexpr bool overshoots(const tally& total) const { return total.low > goal.high; }

  // False if no puzzle can hold all of these addends, whatever the others are.
  [[nodiscard]] constexpr bool has_room_for(const tally& total) const {
    return multiplies ? goal.low == 0 || (total.low != 0 && goal.low % total.low == 0) : !overshoots(total);
  }

 private:
  // Sums are weighed in units of the result's fifth place from the left.
  static constexpr int precision = 5;

  bool by_value = false, products = false, multiplies = false;
  int result_places = 0;
  int shortest_nonzero = 0;  // words this long do not start with 0
  int64 powers[precision + 1]{1};
  tally goal{};

  [[nodiscard]] constexpr tally weigh(const listed_word& word) const {
    if (by_value) return {word.value, word.value};
    const bool is_nonzero = word.places >= shortest_nonzero;
    // The lengths of factors are logarithms, and add up.
    if (products) return {is_nonzero ? word.places - 1 : 0, word.places};
    const int size = word.places - result_places + precision;
    return {is_nonzero && size > 0 ? powers[size > precision ? precision : size - 1] : 0,
            powers[size > precision ? precision
                   : size < 0       ? 0
                                    : size]};
  }
};

}  // namespace alphametic::detail
