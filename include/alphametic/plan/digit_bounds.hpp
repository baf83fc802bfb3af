// The digits that a variable of a sum can take, given what is owed and what the later variables can pay.
#pragma once

#include "sum_plan.hpp"

namespace alphametic::detail {

// A digit d must leave low <= owed - weight * d <= high. With the signs made positive that is
// 0 <= room - step * d <= step * width + leftover, where room = owed * sign - edge.
struct digit_bounds {
  int64 sign, edge, step, width, leftover;

  // One division gives the greatest digit, and its remainder says whether the least is `width` below or one nearer.
  // What is owed must be within the bounds of its own level.
  constexpr digit_mask digits_for(int64 owed) const {
    const int64 room = owed * sign - edge, most = room / step, least = most - width + (room % step > leftover);
    return ~0ULL << (least > 0 ? least : 0) & ~0ULL >> (most < 63 ? 63 - most : 0);
  }
};

// A variable of no weight may take any digit.
constexpr digit_bounds bounds_of(const sum_plan& plan, int level) {
  const int64 weight = plan.weights[level], low = plan.low[level + 1], high = plan.high[level + 1];
  if (weight == 0) return {.sign = 0, .edge = -63, .step = 1, .width = 63, .leftover = 0};
  const int64 step = weight > 0 ? weight : -weight;
  return {weight > 0 ? 1 : -1, weight > 0 ? low : -high, step, (high - low) / step, (high - low) % step};
}

}  // namespace alphametic::detail
