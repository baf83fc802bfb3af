// Tail residues: what the last variables of a sum can add up to, so that the search need not walk down to find out.
//
// Whatever digit a variable takes, it pays a multiple of its weight. So the variables after it must make what is owed
// modulo that weight. A table lists the residues that they can make, and so sifts the digits of the variable before.
#pragma once

#include "../core/digit_lanes.hpp"
#include "../plan/residue_code.hpp"
#include "../plan/sum_plan.hpp"

namespace alphametic::detail {

// A slot holds every digit that some way of making its residue leaves spare. If a digit that is already taken is not
// among them, there is no way. Residues that share a slot only cut less.
struct tail_table {
  // The lowest 15 digits are enough to cut with. The last bit says that the residue can be made at all.
  static constexpr digit_mask is_made = 1U << 15;

  residue_code code;
  short_mask* spares;  // by code & slot_mask; none if the table would cut nothing
  int64 slot_mask;
  bool has_window;  // neighbouring digits lead to neighbouring slots
};

class tail_tables {
 public:
  constexpr tail_tables() {}  // NOLINT(modernize-use-equals-default): value-initialising must not clear `small_`
  tail_tables(const tail_tables&) = delete;
  tail_tables& operator=(const tail_tables&) = delete;

  constexpr void forget() {
    built_ = used_ = 0;
    is_large_ = false;
  }
  constexpr bool is_built(int level) const { return (built_ >> level & 1) != 0; }
  constexpr tail_table sifting(int level) const { return is_built(level) ? by_level_[level] : tail_table{}; }

  // Makes the table that sifts the digits of `level`. The levels from two below it have `entries` ways to be filled.
  constexpr void build(const sum_plan& plan, const levels& order, int level, int64 entries) {
    const int top = ALPHAMETIC_HIGHEST_BIT(order.usable);
    const auto most_slots = static_cast<uint64>(entries * (entries < 2048 ? 8 : 4));
    tail_table table{};
    table.code = code_with_unit(-plan.weights[level], magnitude_of(plan.weights[level + 1]), entries);
    table.slot_mask = (int64{1} << ALPHAMETIC_HIGHEST_BIT(most_slots)) - 1;
    const int64 modulus = table.code.modulus, size = modulus <= table.slot_mask ? modulus : table.slot_mask + 1;
    short_mask* const spares = table.spares = cleared_room(static_cast<int>(size) + lane_count);
    fill(plan, order, table, level + 2, order.usable, 0, table.code.of_multiples(plan.weights[plan.weighted - 1], top));

    // A window may run past the last code, or the last slot. There it must see the first ones.
    table.has_window = top < lane_count && table.code.of(-plan.weights[level]) == 1;
    for (int i = 0; table.has_window && i < top; ++i) spares[(modulus + i) & table.slot_mask] |= spares[i];
    for (int i = 0; table.has_window && i < top && size < modulus + top; ++i) spares[size + i] = spares[i];

    int64 full = 0;
    while (full < size && spares[full] == static_cast<short_mask>(order.usable | tail_table::is_made)) ++full;
    by_level_[level] = full < size ? table : tail_table{};
    built_ |= int64{1} << level;
  }

 private:
  static constexpr int small_size = 6000;

  tail_table by_level_[max_levels];
  int64 built_ = 0;  // a bit for each level

  // The tables stand one after another, in `small_` as long as they fit.
  struct {
    short_mask spares[small_size];
  } small_;
  vector<short_mask> large_;
  bool is_large_ = false;
  int used_ = 0;

  constexpr short_mask* cleared_room(int size) {
    if (used_ + size > (is_large_ ? large_.size : small_size)) {
      large_ = vector<short_mask>(2 * used_ + size + size / 2);
      forget();
      is_large_ = true;
    }
    short_mask* const room = (is_large_ ? large_.items : small_.spares) + used_;
    // A constant evaluator clears a whole member at once, but a loop slot by slot.
    if (ALPHAMETIC_IS_COMPILE_TIME()) {
      if (used_ == 0) small_ = {};
    } else {
      for (int i = 0; i < size; ++i) room[i] = 0;
    }
    used_ += size;
    return room;
  }

  // Enters every total that the levels from `level` on can add to `total`, with the digits in `free`.
  constexpr void fill(const sum_plan& plan, const levels& order, const tail_table& table, int level, digit_mask free,
                      int64 total, const by_digit& last_codes) {
    // The last level is filled along with the one before it. If there is none, a digit 0 stands in for that.
    const bool is_last = level + 1 == plan.weighted;
    const digit_mask open = is_last ? 1 : (free | order.shared[level]) & order.allowed[level];
    const digit_mask takes = is_last ? 0 : ~order.shared[level];
    if (level + 2 < plan.weighted) {
      for (digit_mask digits = open; digits != 0; digits &= digits - 1) {
        fill(plan, order, table, level + 1, free ^ (digits & -digits & takes),
             total + plan.weights[level] * ALPHAMETIC_LOWEST_BIT(digits), last_codes);
      }
      return;
    }

    // These loops are shaped for the constant evaluator.
    const int64 start = table.code.of(total), step = table.code.of(plan.weights[level]);
    const int64 modulus = table.code.modulus, slot_mask = table.slot_mask;
    const digit_mask allowed = order.allowed[plan.weighted - 1], shared = order.shared[plan.weighted - 1];
    const digit_mask last_takes = ~(shared | tail_table::is_made);
    const by_digit codes = last_codes;
    short_mask* const spares = table.spares;
    for (digit_mask each = open; each; each &= each - 1) {
      const int64 below = (start + step * ALPHAMETIC_LOWEST_BIT(each)) % modulus - modulus;
      const digit_mask left = free ^ (each & -each & takes), spare = left | tail_table::is_made;
      for (digit_mask digits = (left | shared) & allowed; digits; digits &= digits - 1) {
        const int64 code = below + codes.of[ALPHAMETIC_LOWEST_BIT(digits)];
        spares[(code + (code >> 63 & modulus)) & slot_mask] |=
            static_cast<short_mask>(spare ^ (digits & -digits & last_takes));
      }
    }
  }
};

}  // namespace alphametic::detail
