// Tail residues: what the last variables of a sum can add up to, so that the search need not walk down to find out.
//
// Whatever digit a variable takes, it pays a multiple of its weight. So the variables after it must make what is owed
// modulo that weight. The table lists the residues that they can make, in two forms. Residues that share a slot or a
// bit only cut less.
#pragma once

#include "../core/meter.hpp"
#include "../plan/sum_plan.hpp"
#include "costs.hpp"
#include "residue_hash.hpp"

namespace alphametic::detail {

class tail_table {
 public:
  // The lowest 31 digits are enough to cut with. The last bit says that the residue can be made at all.
  static constexpr unsigned is_made = 1U << 31;

  // A slot holds every digit that some way of making its residue leaves spare. If a digit that is already taken is not
  // among them, there is no way.
  unsigned* spare = nullptr;
  int shift = 0;
  residue_hash hashes[max_levels];  // by the level whose weight is the modulus
  int first_level = 0;              // the table serves the levels from here on

  // For the first level there is also a bit for each residue, in the order of a ring. The digits of the level before
  // it leave residues in neighbouring places, so one window on those bits tests all the digits at once.
  unsigned* bits = nullptr;
  uint64 place_mask = 0;
  residue_ring ring{0, 0, 0};

  constexpr tail_table() {}  // NOLINT(modernize-use-equals-default): value-initialising must not clear `small_`
  tail_table(const tail_table&) = delete;
  tail_table& operator=(const tail_table&) = delete;

  // Makes the table for the levels from `first` on, which has `entries` ways to fill the later ones. Returns its cost.
  constexpr int64 build(const sum_plan& plan, const levels& order, int first, int64 entries) {
    make_room(entries);
    first_level = first;
    for (int level = plan.weighted - 2; level >= first; --level) {
      // A lookup counts only for a total within the level's bounds, and an entry only if it leads to one.
      const int64 largest = (plan.high[level] > -plan.low[level] ? plan.high[level] : -plan.low[level]) +
                            max_base * magnitude_of(plan.weights[level]);
      hashes[level] = hash_for(plan.weights[level], largest, 64 - shift, level);
      ring = {0, 0, 0};
      if (level == first && hashes[level].multiplier != 0 && order.usable >> window_bits == 0)
        ring = ring_for(plan.weights[level], plan.weights[level - 1],
                        largest + max_base * magnitude_of(plan.weights[level - 1]));
      if (ring.length < static_cast<uint64>(entries + window_bits)) ring = {0, 0, 0};
      if (hashes[level].multiplier != 0) fill(plan, order, level + 1, order.usable, 0, hashes[level]);
    }
    if (ring.multiplier != 0) join_ends();
    return cost::plan * (plan.weighted - first) + cost::tail_entry * entries;
  }

 private:
  static constexpr int window_bits = 32;
  // Most tables fit here.
  static constexpr int fewest_bits = 9, small_bits = 11;
  struct {
    unsigned words[3 << (small_bits - 1) | 1];
  } small_;
  vector<unsigned> large_;

  // There are two to four slots for an entry, and sixteen bits for a slot.
  constexpr void make_room(int64 entries) {
    int slot_bits = ALPHAMETIC_HIGHEST_BIT(static_cast<uint64>(entries) * 4);
    if (slot_bits <= small_bits) {
      if (slot_bits < fewest_bits) slot_bits = fewest_bits;
      clear_small(3 << (slot_bits - 1) | 1);
      spare = small_.words;
    } else {
      large_ = vector<unsigned>(3 << (slot_bits - 1) | 1);
      spare = large_.items;
    }
    shift = 64 - slot_bits;
    bits = spare + (1 << slot_bits);
    place_mask = (uint64{16} << slot_bits) - 1;
  }

  // A constant evaluator clears a whole member at once, but a loop or the heap word by word.
  constexpr void clear_small(int count) {
    if (ALPHAMETIC_IS_COMPILE_TIME()) {
      small_ = {};
    } else {
      for (int i = 0; i < count; ++i) small_.words[i] = 0;
    }
  }

  // A window may run past the end of the ring, or of the bits. There it must see the beginning.
  constexpr void join_ends() {  // NOLINT(readability-make-member-function-const): it writes the table
    const uint64 end = ring.length & place_mask, beginning = uint64{bits[0]} << end % 32, past = place_mask / 32 + 1;
    bits[end / 32] |= static_cast<unsigned>(beginning);
    bits[(end / 32 + 1) % past] |= static_cast<unsigned>(beginning >> 32);
    bits[past] = bits[0];
  }

  // Enters every total that the levels from `level` on can add to `total`, with the digits in `free`.
  constexpr void fill(const sum_plan& plan, const levels& order, int level, digit_mask free, int64 total,
                      const residue_hash& hash) {
    if (level + 1 == plan.weighted) return fill_last(plan, order, free, 1, 0, total, hash);
    const digit_mask open = (free | order.shared[level]) & order.allowed[level];
    if (level + 2 == plan.weighted) return fill_last(plan, order, free, open, ~order.shared[level], total, hash);
    for (digit_mask digits = open; digits != 0; digits &= digits - 1) {
      fill(plan, order, level + 1, free ^ (digits & -digits & ~order.shared[level]),
           total + plan.weights[level] * ALPHAMETIC_LOWEST_BIT(digits), hash);
    }
  }

  // The last two levels, in loops shaped for the constant evaluator. The first of them tries the digits in `open`.
  // NOLINTNEXTLINE(readability-make-member-function-const): it writes the table
  constexpr void fill_last(const sum_plan& plan, const levels& order, digit_mask free, digit_mask open,
                           digit_mask takes, int64 total, const residue_hash& hash) {
    const int last = plan.weighted - 1, down = shift;
    const int64 weight = plan.weights[last - 1];
    const uint64 slot_step = static_cast<uint64>(plan.weights[last]) * hash.multiplier;
    const uint64 ring_step = static_cast<uint64>(plan.weights[last]) * ring.multiplier;
    const uint64 length = ring.length, places = place_mask;
    const digit_mask allowed = order.allowed[last], shared = order.shared[last];
    unsigned *const table = spare, *const words = bits;
    for (; open != 0; open &= open - 1) {
      const auto sum = static_cast<uint64>(total + weight * ALPHAMETIC_LOWEST_BIT(open));
      const uint64 slot = sum * hash.multiplier + hash.offset, turn = sum * ring.multiplier + ring.offset;
      const digit_mask left = free ^ (open & -open & takes);
      const auto always = static_cast<unsigned>(is_made | (left & shared));
      for (digit_mask digits = (left | shared) & allowed; digits; digits &= digits - 1) {
        const auto value = static_cast<uint64>(ALPHAMETIC_LOWEST_BIT(digits));
        table[(slot + slot_step * value) >> down] |= static_cast<unsigned>(left & ~(digits & -digits)) | always;
        if (!length) continue;
        const uint64 place = ((turn + ring_step * value) >> 32) * length >> 32 & places;
        words[place >> 5] |= 1U << (place & 31);
      }
    }
  }
};

}  // namespace alphametic::detail
