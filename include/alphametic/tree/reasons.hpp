// Why the sum search or the product search does not try a digit. The searches keep no such record, since it would
// slow them; these ask their plans again.
#pragma once

#include "../search/product_search.hpp"
#include "../search/sum_search.hpp"

namespace alphametic::detail {

// `digits` is by level, and ends with the digit in question.
inline const char* reason_against(const sum_plan& plan, const digit* digits, int level) {
  if ((plan.allowed[level] >> digits[level] & 1) == 0) return "it starts a word";
  int64 owed = plan.owed;
  for (int above = 0; above <= level; ++above) owed -= plan.weights[above] * digits[above];
  if (owed >= plan.low[level + 1] && owed <= plan.high[level + 1]) return "the later letters miss the residue";
  return (owed > plan.high[level + 1]) == (plan.weights[level] > 0) ? "too small" : "too large";
}

inline const char* reason_against(const product_plan& plan, const digit* digits, int level) {
  const product_level& at = plan.levels[level];
  if ((at.allowed >> digits[level] & 1) == 0) return "it starts a word, or is a divisor";
  uint64 words[2], known[2], least[2], most[2], unused = plan.usable;
  for (int above = 0; above <= level; ++above) unused ^= digit_mask{1} << digits[above];
  for (int side = 0; side < 2; ++side) {
    const product_level& later = plan.levels[level + 1];
    const field_product product(plan.sides[side], field_product::every);
    words[side] = plan.shown[side];
    for (int above = 0; above <= level; ++above) words[side] += plan.levels[above].weights[side] * digits[above];
    const auto lowest = static_cast<uint64>(unused == 0 ? 0 : ALPHAMETIC_LOWEST_BIT(unused));
    const auto highest = static_cast<uint64>(unused == 0 ? 0 : ALPHAMETIC_HIGHEST_BIT(unused));
    known[side] = product.of(words[side]);
    least[side] = product.of(words[side] + later.floor[side] + later.low[side] * lowest);
    most[side] = product.of(words[side] + later.high[side] * highest);
  }
  if (least[0] > most[1]) return "the left side is too large";
  if (least[1] > most[0]) return "the right side is too large";
  return known[0] % at.modulus != known[1] % at.modulus ? "the last digits differ"
                                                        : "a word does not divide the other side";
}

}  // namespace alphametic::detail
