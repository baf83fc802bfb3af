// Tail residues: what the last letters of a sum can add up to, so that the search need not walk down to find out.
#pragma once

#include "../core/meter.hpp"
#include "../plan/sum_plan.hpp"

namespace alphametic::detail {

// Whatever digit a letter takes, it pays a multiple of its weight. So the letters after it must match what is owed
// modulo that weight. For each such residue a slot holds every digit that some way of making it leaves spare; if a
// digit that is already taken is not among them, there is no way. Residues that share a slot only cut less.
class tail_table {
 public:
  // The lowest 32 digits are enough to cut with, and halve the table.
  using slot = unsigned;

  // The slot for a total is (total + bias) % weight * scatter(level) >> shift.
  slot* spare = nullptr;
  int64 bias = 0;  // keeps totals positive, so that equal residues are equal numbers
  int shift = 0;
  int64 next_price = 0;  // the assignments tried that earn a larger table

  constexpr tail_table() {}  // NOLINT(modernize-use-equals-default): value-initialising must not clear `small`
  tail_table(const tail_table&) = delete;
  tail_table& operator=(const tail_table&) = delete;

  static constexpr uint64 scatter(int level) { return 0x9E3779B97F4A7C15 * static_cast<uint64>(2 * level + 1); }

  // An equation with slack has no exact residues.
  constexpr void clear(const sum_plan& plan) {
    first_level = plan.size;
    next_price = plan.low[plan.size] == 0 ? price(200) : unlimited_steps;
  }

  [[nodiscard]] constexpr bool serves(const sum_plan& plan, int level) const {
    return level >= first_level && level + 1 < plan.weighted;
  }

  // Builds the largest table that `nodes` assignments have earned, so an easy puzzle pays for none. Returns its cost.
  constexpr int64 enlarge(const sum_plan& plan, int64 nodes) {
    int64 cap = 600'000;
    if (ALPHAMETIC_IS_COMPILE_TIME()) cap = 6'000;  // each constant evaluation builds its own
    int level = plan.weighted - 1, digits = ALPHAMETIC_BIT_COUNT(plan.usable);
    int64 entries = 1;
    for (; level > 2 && entries * digits <= cap && price(entries * digits) <= nodes; --level) entries *= digits--;
    next_price = level > 2 && entries * digits <= cap ? price(entries * digits) : unlimited_steps;
    if (level + 2 >= plan.weighted || level >= first_level) return 0;
    build(plan, level, entries);
    return 4 * entries;
  }

 private:
  // Most tables fit here, which GCC's constant evaluator clears at once; the heap it clears slot by slot.
  static constexpr int small_bits = 11;
  struct {
    slot slots[1 << small_bits];
  } small;
  vector<slot> large;
  int first_level = 0;
  int64 modulus;
  uint64 mix;

  // Measured: a small table soon pays, a large one only entry for assignment.
  static constexpr int64 price(int64 entries) { return entries > 1'100 ? entries - 1'000 : entries / 12; }

  constexpr void build(const sum_plan& plan, int first, int64 entries) {
    const int bits = ALPHAMETIC_HIGHEST_BIT(static_cast<uint64>(entries) * 4);
    if (bits <= small_bits) {
      small = {};
      spare = small.slots;
      shift = 64 - small_bits;
    } else {
      large = vector<slot>(1 << bits);
      spare = large.items;
      shift = 64 - bits;
    }
    first_level = first;
    bias = 0;
    for (int level = first; level < plan.weighted; ++level)
      if (plan.weights[level] < 0) bias -= plan.weights[level] * ALPHAMETIC_HIGHEST_BIT(plan.usable);
    for (int level = first; level + 1 < plan.weighted; ++level) {
      modulus = plan.weights[level];
      mix = scatter(level);
      fill(plan, level + 1, plan.usable, bias);
    }
  }

  constexpr void fill(const sum_plan& plan, int level, digit_mask free, int64 total) {
    const int64 weight = plan.weights[level];
    digit_mask digits = free & plan.allowed[level];
    if (level + 1 < plan.weighted)
      for (; digits; digits &= digits - 1)
        fill(plan, level + 1, free ^ (digits & -digits), total + weight * ALPHAMETIC_LOWEST_BIT(digits));
    else
      for (; digits; digits &= digits - 1)
        spare[static_cast<uint64>((total + weight * ALPHAMETIC_LOWEST_BIT(digits)) % modulus) * mix >> shift] |=
            static_cast<slot>(free ^ (digits & -digits));
  }
};

}  // namespace alphametic::detail
