// Compares addends with their total before any digit is chosen: by their lengths, or exactly by their values.
#pragma once

#include "word_pool.hpp"

namespace alphametic::detail {

// Bounds on what some addends come to.
struct size_range {
  int64 low, high;
};

// It never rules out a puzzle that has a solution. Neither bound of a word rises along word_pool::largest_first.
class size_scale {
 public:
  constexpr size_scale() = default;
  constexpr size_scale(const word_pool& pool, const listed_word& total)
      : pool_(&pool),
        total_letters_(pool.list.letters_of(total)),
        by_value_(pool.list.has_values),
        multiplies_(pool.multiplies()),
        total_places_(total.places),
        shortest_nonzero_(pool.shortest_nonzero) {
    // A product that is 0 says nothing about the size of its factors. But two words of one letter can both be 0
    // only if letters may share a digit.
    if (multiplies_ && total.places < shortest_nonzero_ && pool.loose_letters != 0)
      shortest_nonzero_ = max_word_places + 1;
    for (int place = 1; place <= precision; ++place) powers_[place] = powers_[place - 1] * pool.rules.base;
    goal_ = size_of(total);
    // A word stays below its high bound, so lengths must overlap by more than a point.
    if (!by_value_) goal_ = {goal_.low + 1, goal_.high - 1};
  }

  // Otherwise sizes add up: the lengths of factors do, as they are logarithms.
  [[nodiscard]] constexpr bool multiplies_values() const { return by_value_ && multiplies_; }

  [[nodiscard]] constexpr size_range nothing() const {
    return multiplies_values() ? size_range{1, 1} : size_range{0, 0};
  }

  // `addends` with `count` times `word` more.
  [[nodiscard]] constexpr size_range with(const size_range& addends, const listed_word& word, int count = 1) const {
    if (multiplies_values()) {
      const int64 product = times_power(addends.low, word.value, count);
      return {product, product};
    }
    const size_range each = size_of(word);
    return {addends.low + count * each.low, addends.high + count * each.high};
  }

  // The same for one word, but closer. An addend that starts like the total leaves the others only the columns after
  // their common letters, as if it were the largest number that does so. Such words stand anywhere in the order.
  [[nodiscard]] constexpr size_range with_chosen(const size_range& addends, const listed_word& word) const {
    size_range sum = with(addends, word);
    if (by_value_ || multiplies_ || word.places != total_places_ || word.places < shortest_nonzero_) return sum;
    const unsigned char* const letters = pool_->list.letters_of(word);
    int common = 0;
    while (common < (std::min)(total_places_, precision) && letters[common] == total_letters_[common]) ++common;
    if (common > 0 && pool_->are_plain(word.letters))
      sum.low = addends.low + powers_[precision] - powers_[precision - common];
    return sum;
  }

  [[nodiscard]] constexpr bool falls_short(const size_range& addends) const { return addends.high < goal_.low; }
  [[nodiscard]] constexpr bool overshoots(const size_range& addends) const { return addends.low > goal_.high; }

  // False if no puzzle can hold all of these addends, whatever the others are.
  [[nodiscard]] constexpr bool has_room_for(const size_range& addends) const {
    if (!multiplies_values()) return !overshoots(addends);
    return goal_.low == 0 || (addends.low != 0 && goal_.low % addends.low == 0);
  }

 private:
  // Sums are measured in units of the total's fifth place from the left.
  static constexpr int precision = 5;

  const word_pool* pool_ = nullptr;
  const unsigned char* total_letters_ = nullptr;
  bool by_value_ = false;
  bool multiplies_ = false;
  int total_places_ = 0;
  int shortest_nonzero_ = 0;
  int64 powers_[precision + 1]{1};
  size_range goal_{};

  [[nodiscard]] constexpr size_range size_of(const listed_word& word) const {
    if (by_value_) return {word.value, word.value};
    const bool starts_above_zero = word.places >= shortest_nonzero_;
    if (multiplies_) return {starts_above_zero ? word.places - 1 : 0, word.places};
    const int places = word.places - total_places_ + precision;
    if (places <= 0) return {0, 1};
    if (places > precision) return {starts_above_zero ? powers_[precision] : 0, powers_[precision]};
    return {starts_above_zero ? powers_[places - 1] : 0, powers_[places]};
  }

  // product * factor^count, or just past the largest value if it is more.
  static constexpr int64 times_power(int64 product, int64 factor, int count) {
    constexpr int64 too_much = max_word_value + 1;
    if (factor <= 1) return count == 0 ? product : product * factor;
    for (; count > 0 && product != 0 && product < too_much; --count)
      product = product > too_much / factor ? too_much : product * factor;
    return product;
  }
};

}  // namespace alphametic::detail
