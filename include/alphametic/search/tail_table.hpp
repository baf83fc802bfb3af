// Tail lookup: what the last few letters of a sum can add up to, so the search need not walk down to find out.
#pragma once

#include "../plan/sum_plan.hpp"

namespace alphametic::detail {

// A total hashes to a slot, which holds every digit that some way of making such a total leaves spare. If a digit
// that is already taken is spare in none of them, the tail cannot make that total. Collisions only cut less.
struct tail_table {
  // The hash is linear, total * scatter, so the search can take a weight off a hash as it does off a total.
  static constexpr uint64 scatter = 0x9E3779B97F4A7C15;

  int first_level = max_base + 1;  // where the tail starts; past every level while there is no table
  int shift = 0;                   // slot = hash >> shift
  digit_mask* spare = nullptr;

  constexpr tail_table() {}  // NOLINT(modernize-use-equals-default): value-initialising must not clear `small`
  tail_table(const tail_table&) = delete;
  tail_table& operator=(const tail_table&) = delete;

  // The ways to give digits to the weighted letters from `level` on, or just over `cap` if there are more.
  static constexpr int64 entries(const sum_plan& plan, int level, int64 cap) {
    int64 count = 1;
    for (int digits = ALPHAMETIC_BIT_COUNT(plan.usable); level < plan.weighted && count <= cap; ++level)
      count *= digits--;
    return count;
  }

  constexpr void build(const sum_plan& plan, int level, int64 entry_count) {
    const int bits = ALPHAMETIC_HIGHEST_BIT(static_cast<uint64>(entry_count) * 5);
    if (bits <= small_bits)
      small = {}, spare = small.slots, shift = 64 - small_bits;
    else
      large = vector<digit_mask>(1 << bits), spare = large.items, shift = 64 - bits;
    first_level = level;
    fill(plan, level, plan.usable, 0);
  }

 private:
  // Most tables fit here, which GCC's constant evaluator clears at once; the heap it clears slot by slot.
  static constexpr int small_bits = 11;
  struct {
    digit_mask slots[1 << small_bits];
  } small;
  vector<digit_mask> large;

  constexpr void fill(const sum_plan& plan, int level, digit_mask free, uint64 hash) {
    const uint64 step = static_cast<uint64>(plan.weights[level]) * scatter;
    digit_mask digits = free & plan.allowed[level];
    if (level + 1 < plan.weighted)
      for (; digits; digits &= digits - 1)
        fill(plan, level + 1, free ^ (digits & -digits),
             hash + step * static_cast<uint64>(ALPHAMETIC_LOWEST_BIT(digits)));
    else
      for (; digits; digits &= digits - 1)
        spare[(hash + step * static_cast<uint64>(ALPHAMETIC_LOWEST_BIT(digits))) >> shift] |= free ^ (digits & -digits);
  }
};

}  // namespace alphametic::detail
