// What a proof has stated so far about each unknown.
#pragma once

#include "column_sum.hpp"

namespace alphametic::detail::reasoning {

struct board {
  const column_sum* sum = nullptr;
  // An unknown is known once one value is stated. That a digit is taken goes without saying, so it is not struck here.
  vector<value_set> stated;
  digit_mask letters_have = 0;
  digit_mask wildcards_have = 0;  // kept only under rules::exclusive

  constexpr board() = default;
  // A carry starts with the range that the number of places in its column allows.
  constexpr explicit board(const column_sum& of) : sum(&of), stated(of.kinds.size) {
    for (int i = 0; i < of.variable_count; ++i) stated[i] = {0, of.base - 1};
    value_set carry{0, 0};
    stated[of.carry(0)] = stated[of.carry(of.columns.size)] = carry;
    for (int number = 1; number < of.columns.size; ++number) {
      const column& places = of.columns[number - 1];
      carry = {(carry.low - places.places_below * (of.base - 1)) / of.base,
               (carry.high + places.places_above * (of.base - 1)) / of.base};
      stated[of.carry(number)] = carry;
    }
  }

  [[nodiscard]] constexpr bool knows(int unknown) const {
    return stated.items[unknown].low == stated.items[unknown].high;
  }

  // The stated values, less the digits that are taken.
  [[nodiscard]] constexpr value_set open(int unknown) const {
    const value_set& values = stated.items[unknown];
    const unknown_kind kind = sum->kinds.items[unknown];
    if (values.low == values.high || kind == unknown_kind::carry) return values;
    const digit_mask taken = kind == unknown_kind::letter ? letters_have | wildcards_have
                             : sum->exclusive             ? letters_have
                                                          : 0;
    return value_set::of(values.mask() & ~taken);
  }

  constexpr void state(int unknown, const value_set& values) {
    stated.items[unknown] = values;
    if (values.low != values.high) return;
    const unknown_kind kind = sum->kinds.items[unknown];
    if (kind == unknown_kind::letter) letters_have |= 1ULL << values.low;
    if (kind == unknown_kind::wildcard && sum->exclusive) wildcards_have |= 1ULL << values.low;
  }

  [[nodiscard]] constexpr bool knows_every_digit() const {
    for (int i = 0; i < sum->variable_count; ++i) {
      if (!knows(i)) return false;
    }
    return true;
  }
};

}  // namespace alphametic::detail::reasoning
