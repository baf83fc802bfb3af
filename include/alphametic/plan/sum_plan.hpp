// Orders the letters of an equation, and bounds what the letters after each one can still add up to.
#pragma once

#include "equation.hpp"

namespace alphametic::detail {

// Arrays are indexed by level. The letters from a level on owe a total within low[level]..high[level].
struct sum_plan {
  int size = 0;
  int weighted = 0;  // the levels from here on have weight 0
  digit_mask usable = 0;
  int digit_count = 0;
  int64 owed = 0;
  digit_mask allowed[max_base];
  int64 weights[max_base];
  int64 low[max_base + 1];
  int64 high[max_base + 1];

  // `domains` is by variable, and `digits` holds them all. Writes the letter of each level to `variables`.
  constexpr void make(const equation& sum, int letter_count, const digit_mask* domains, digit_mask digits,
                      int* variables) {
    size = letter_count;
    usable = digits;
    digit_count = ALPHAMETIC_BIT_COUNT(digits);
    owed = -sum.weights[letter_count];
    order_heaviest_first(sum, domains, variables);
    find_bounds(sum.slack);
  }

 private:
  constexpr void order_heaviest_first(const equation& sum, const digit_mask* domains, int* variables) {
    int64 ascending[max_base];
    int letters[max_base];
    for (int letter = 0; letter < size; ++letter) {
      const int64 weight = sum.weights[letter];
      int at = letter;
      for (; at > 0 && ascending[at - 1] > weight; --at) {
        ascending[at] = ascending[at - 1];
        letters[at] = letters[at - 1];
      }
      ascending[at] = weight;
      letters[at] = letter;
    }

    const int64 centre = digit_count == size ? find_centre(ascending) : 0;
    if (centre != 0)
      for (digit_mask rest = usable; rest != 0; rest &= rest - 1) owed -= centre * ALPHAMETIC_LOWEST_BIT(rest);

    weighted = 0;
    for (int level = 0, first = 0, last = size - 1; level < size; ++level) {
      const int at = centre - ascending[first] > ascending[last] - centre ? first++ : last--;
      variables[level] = letters[at];
      allowed[level] = domains[letters[at]];
      if ((weights[level] = ascending[at] - centre) != 0) ++weighted;
    }
  }

  // Centring: when every digit is used their sum is known, so one amount may come off all the weights. Taken from
  // the closest group of weights, it makes those light, and one of them 0.
  [[nodiscard]] constexpr int64 find_centre(const int64* ascending) const {
    constexpr int span = 3;
    if (size <= span) return 0;
    int best = 0;
    for (int first = 1; first + span < size; ++first)
      if (ascending[first + span] - ascending[first] < ascending[best + span] - ascending[best]) best = first;
    return ascending[best + 1];
  }

  // The letters of one sign, from some level on.
  struct ranking {
    int64 weight = 0;       // of them all, as a magnitude
    int64 zero_weight = 0;  // of the heaviest that may be 0
    int64 lift = 0;         // how far their least total rises because heavier ones may not
  };

  // Ranked bounds: digits differ, so a total is largest when the heaviest positive weight takes the top digit, the
  // next takes one less, and so on. Putting a heavier letter in front moves all those of its sign one rank along.
  constexpr void find_bounds(int64 slack) {
    const int least = ALPHAMETIC_LOWEST_BIT(usable), most = ALPHAMETIC_HIGHEST_BIT(usable);
    int64 smallest = low[size] = -slack, largest = high[size] = slack;
    ranking signs[2];  // negative, positive
    for (int level = size; level-- > 0;) {
      const bool is_positive = weights[level] > 0;
      const int64 weight = is_positive ? weights[level] : -weights[level];
      ranking& same = signs[is_positive ? 1 : 0];
      const int64 at_least = weight * least + same.weight, at_most = weight * most - same.weight;
      smallest += is_positive ? at_least : -at_most;
      largest += is_positive ? at_most : -at_least;
      same.weight += weight;

      const bool may_be_least = (allowed[level] >> least & 1) != 0;
      same.lift = may_be_least ? 0 : same.lift + weight - same.zero_weight;
      same.zero_weight = may_be_least ? weight : same.zero_weight;
      low[level] = smallest + signs[1].lift;
      high[level] = largest - signs[0].lift;
    }
  }
};

}  // namespace alphametic::detail
