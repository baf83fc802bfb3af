// Tail residues: what the last letters of a sum can add up to, so that the search need not walk down to find out.
#pragma once

#include "../core/meter.hpp"
#include "../plan/sum_plan.hpp"
#include "residue_hash.hpp"

namespace alphametic::detail {

// Whatever digit a letter takes, it pays a multiple of its weight. So the letters after it must match what is owed
// modulo that weight. For each such residue a slot holds every digit that some way of making it leaves spare; if a
// digit that is already taken is not among them, there is no way. Residues that share a slot only cut less.
class tail_table {
 public:
  // The lowest 32 digits are enough to cut with, and halve the table.
  using slot = unsigned;

  // The slot for a total is (total * multiplier + offset) >> shift, by the hash of its level.
  slot* spare = nullptr;
  int shift = 0;
  int64 next_price = 0;  // the assignments tried that earn a larger table

  constexpr tail_table() {}  // NOLINT(modernize-use-equals-default): value-initialising must not clear `small`
  tail_table(const tail_table&) = delete;
  tail_table& operator=(const tail_table&) = delete;

  // An equation with slack has no exact residues.
  constexpr void clear(const sum_plan& plan) {
    first_level = plan.size;
    next_price = plan.low[plan.size] == 0 ? price(128) : unlimited_steps;
  }

  // Its multiplier is 0 if the table does not serve that level.
  [[nodiscard]] constexpr residue_hash hash_at(const sum_plan& plan, int level) const {
    return level >= first_level && level + 1 < plan.weighted ? hashes[level] : residue_hash{0, 0};
  }

  // Builds the largest table that `nodes` assignments have earned, once it would serve `wanted_level`: an easy puzzle
  // pays for none. Returns its cost.
  constexpr int64 enlarge(const sum_plan& plan, int64 nodes, int wanted_level) {
    int64 cap = 600'000;
    if (ALPHAMETIC_IS_COMPILE_TIME()) cap = 6'000;  // each constant evaluation builds its own
    int level = plan.weighted - 1, digits = plan.digit_count;
    int64 entries = 1;
    for (; level > 2 && entries * digits <= cap && price(entries * digits) <= nodes; --level) entries *= digits--;
    if (level > wanted_level) return 0;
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
  residue_hash hashes[max_base];
  uint64 steps[max_base];  // while a level is filled: what a digit of each later letter adds to the hash

  // Measured: a small table soon pays, a large one only entry for assignment.
  static constexpr int64 price(int64 entries) { return entries > 1'100 ? entries - 1'000 : entries / 8; }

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
    for (int level = first; level + 1 < plan.weighted; ++level) {
      // A lookup counts only for a total within the level's bounds, and an entry only if it leads to one.
      const int64 largest = plan.high[level] > -plan.low[level] ? plan.high[level] : -plan.low[level];
      const int64 reach = largest + max_base * (plan.weights[level] < 0 ? -plan.weights[level] : plan.weights[level]);
      hashes[level] = hash_for(plan.weights[level], reach, 64 - shift, level);
      if (hashes[level].multiplier == 0) continue;
      for (int later = level + 1; later < plan.weighted; ++later)
        steps[later] = static_cast<uint64>(plan.weights[later]) * hashes[level].multiplier;
      fill(plan, level + 1, plan.usable, hashes[level].offset);
    }
  }

  // The last letter has a loop here and not a call, which would cost more than its few entries.
  constexpr void fill(const sum_plan& plan, int level, digit_mask free, uint64 hash) {
    const int last = plan.weighted - 1, down = shift;
    const uint64 step = steps[level], last_step = steps[last];
    const digit_mask last_allowed = plan.allowed[last];
    slot* const slots = spare;
    for (digit_mask digits = free & plan.allowed[level]; digits; digits &= digits - 1) {
      const digit_mask left = free ^ (digits & -digits);
      const uint64 next = hash + step * static_cast<uint64>(ALPHAMETIC_LOWEST_BIT(digits));
      if (level == last)
        slots[next >> down] |= static_cast<slot>(left);
      else if (level + 1 < last)
        fill(plan, level + 1, left, next);
      else
        for (digit_mask each = left & last_allowed; each; each &= each - 1)
          slots[(next + last_step * static_cast<uint64>(ALPHAMETIC_LOWEST_BIT(each))) >> down] |=
              static_cast<slot>(left ^ (each & -each));
    }
  }
};

}  // namespace alphametic::detail
