// Orders the variables of an equation, and bounds what those after each one can still add up to.
#pragma once

#include "equation.hpp"

namespace alphametic::detail {

// Arrays are by level. The variables from a level on owe a total within low[level]..high[level].
struct sum_plan {
  int weighted = 0;  // the levels from here on have weight 0
  int64 owed = 0;
  int64 weights[max_levels];
  int64 low[max_levels + 1];
  int64 high[max_levels + 1];

  // Arranges the variables of `unordered` in `order`.
  constexpr void make(const equation& sum, const levels& unordered, levels& order) {
    owed = -sum.weights[unordered.count];
    order_heaviest_first(sum, unordered, order);
    find_bounds(order, sum.slack);
  }

  // Common divisor: whatever their digits, the variables pay a multiple of every number that divides all the weights.
  constexpr bool can_pay() const {
    int64 divisor = 0;
    for (int level = weighted; level > 0 && divisor != 1;) divisor = common_divisor_of(weights[--level], divisor);
    return divisor < 2 || owed % divisor == 0;
  }

 private:
  constexpr void order_heaviest_first(const equation& sum, const levels& unordered, levels& order) {
    const int count = unordered.count;
    int ascending[max_levels];
    int64 sorted[max_levels];
    digit_mask any_shared = 0;
    for (int variable = 0; variable < count; ++variable) {
      const int64 weight = sum.weights[variable];
      int at = variable;
      for (; at > 0 && sorted[at - 1] > weight; --at) {
        sorted[at] = sorted[at - 1];
        ascending[at] = ascending[at - 1];
      }
      sorted[at] = weight;
      ascending[at] = variable;
      any_shared |= unordered.shared[variable];
    }

    const bool uses_every_digit = any_shared == 0 && count == ALPHAMETIC_BIT_COUNT(unordered.usable);
    const int64 centre = uses_every_digit ? find_centre(sorted, count) : 0;
    for (digit_mask rest = centre == 0 ? 0 : unordered.usable; rest != 0; rest &= rest - 1)
      owed -= centre * ALPHAMETIC_LOWEST_BIT(rest);

    int heaviest_first[max_levels];
    weighted = 0;
    for (int level = 0, first = 0, last = count - 1; level < count; ++level) {
      const int at = centre - sorted[first] > sorted[last] - centre ? first++ : last--;
      heaviest_first[level] = ascending[at];
      if ((weights[level] = sorted[at] - centre) != 0) ++weighted;
    }
    order.arrange(unordered, heaviest_first);
  }

  // Centring: when every digit is used their sum is known, so one amount may come off all the weights. Taken from
  // the closest group of weights, it makes those light, and one of them 0.
  static constexpr int64 find_centre(const int64* sorted, int count) {
    constexpr int span = 5;
    if (count <= span) return 0;
    int best = 0;
    for (int first = 1; first + span < count; ++first)
      if (sorted[first + span] - sorted[first] < sorted[best + span] - sorted[best]) best = first;
    return sorted[best + span / 2];
  }

  // The letters of one sign, from some level on.
  struct ranking {
    int64 weight = 0;       // of them all, as a magnitude
    int64 zero_weight = 0;  // of the heaviest that may take the least digit
    int64 lift = 0;         // how far their least total rises because heavier ones may not
  };

  // Ranked bounds: letters differ, so a total is largest when the heaviest positive weight takes the top digit, the
  // next takes one less, and so on. Putting a heavier letter in front moves all those of its sign one rank along.
  constexpr void find_bounds(const levels& order, int64 slack) {
    const int least = ALPHAMETIC_LOWEST_BIT(order.usable), most = ALPHAMETIC_HIGHEST_BIT(order.usable);
    int64 smallest = low[order.count] = -slack, largest = high[order.count] = slack;
    ranking negative, positive;
    for (int level = order.count; level-- > 0;) {
      const bool is_positive = weights[level] > 0, may_be_least = (order.allowed[level] >> least & 1) != 0;
      const int64 weight = is_positive ? weights[level] : -weights[level];
      int64 at_least = weight * least, at_most = weight * most;
      if (order.shared[level] == 0) {
        ranking& same = is_positive ? positive : negative;
        at_least += same.weight;
        at_most -= same.weight;
        same = {same.weight + weight, may_be_least ? weight : same.zero_weight,
                may_be_least ? 0 : same.lift + weight - same.zero_weight};
      } else if (!may_be_least) {
        at_least += weight;
      }
      low[level] = (smallest += is_positive ? at_least : -at_most) + positive.lift;
      high[level] = (largest += is_positive ? at_most : -at_least) - negative.lift;
    }
  }
};

}  // namespace alphametic::detail
