// The search for one linear equation: heaviest variable first, each one's digits read off from the bounds.
#pragma once

#include "../plan/digit_bounds.hpp"
#include "frontier.hpp"
#include "tail_table.hpp"

namespace alphametic::detail {

class sum_search : public frontier {
 public:
  constexpr sum_search() {}            // NOLINT(modernize-use-equals-default): value-initialising must clear nothing
  constexpr ~sum_search() override {}  // NOLINT(modernize-use-equals-default): see search

  // A dive comes to one of plentiful solutions sooner. It may be started again, on another sum.
  constexpr void start(const equation& sum, const levels& unordered, bool is_plentiful = false) {
    plan_.make(sum, unordered, levels_);
    dives_ = is_plentiful_ = is_plentiful;
    has_slack_ = sum.slack != 0;
    tails_.forget();
    for (int level = 0; level < levels_.count; ++level) grown_[level] = 0;
    owed_[0] = plan_.owed;
    const bool is_possible =
        plan_.owed >= plan_.low[0] && plan_.owed <= plan_.high[0] && (has_slack_ || plan_.can_pay());
    plant(is_possible ? levels_.allowed[0] & bounds_of(plan_, 0).digits_for(plan_.owed) : 0);
  }

 protected:
  constexpr int64 grow() override {
    int64 spent = cost::batch + consider_table();
    const tail_table table = tails_.sifting(level_ + 1);
    int parent = cursors_[level_], end = ends_[level_];
    if (table.spares == nullptr) {
      spent += try_digits(test::bounds, table, parent, end);
    } else if (!table.has_window || ALPHAMETIC_IS_COMPILE_TIME()) {
      spent += try_digits(test::bounds_and_table, table, parent, end);
    } else {
      // To a processor a window is cheaper than a division, so it comes first. The same nodes are left.
      spent += try_digits(test::window, table, parent, end);
      keep_within_bounds(end);
    }
    if (dives_) on_test(table.spares == nullptr ? misses_bounds : misses_bounds_or_residue, end);
    push_batch(parent, end);
    return spent;
  }

  // The digit that leaves the later variables nearest to what they would pay on average.
  constexpr int likeliest_digit() const override {
    if (!is_plentiful_) return frontier::likeliest_digit();
    const int parent = cursors_[level_];
    int64 digit_sum = 0, later_weight = 0;
    for (digit_mask rest = unused_[parent]; rest != 0; rest &= rest - 1) digit_sum += ALPHAMETIC_LOWEST_BIT(rest);
    for (int level = level_ + 1; level < plan_.weighted; ++level) later_weight += plan_.weights[level];
    const int64 average = unused_[parent] == 0 ? 0 : digit_sum / ALPHAMETIC_BIT_COUNT(unused_[parent]);
    const int64 wanted = owed_[parent] - later_weight * average, weight = plan_.weights[level_];
    int best = ALPHAMETIC_LOWEST_BIT(open_[parent]);
    for (digit_mask rest = open_[parent]; rest != 0; rest &= rest - 1) {
      const int value = ALPHAMETIC_LOWEST_BIT(rest);
      if (magnitude_of(wanted - weight * value) < magnitude_of(wanted - weight * best)) best = value;
    }
    return best;
  }

 private:
  static constexpr const char* misses_bounds = "the sum could not balance";
  static constexpr const char* misses_bounds_or_residue =
      "the sum could not balance, or the later letters miss the residue";

  enum class test : unsigned char { bounds, bounds_and_table, window };

  sum_plan plan_;
  tail_tables tails_;
  bool has_slack_ = false, is_plentiful_ = false;
  int64 grown_[max_levels];  // by level: the nodes that have been grown
  int64 owed_[capacity];     // by node: what the variables from its level on must add up to

  // An easy puzzle should pay for no table. So the one that would serve this level is built only when the level has
  // had enough nodes to earn it back. An equation with slack has no exact residues.
  constexpr int64 consider_table() {
    constexpr int64 entries_per_node = 18, entries_for_setting_up = 100;
    const int sifted = level_ + 1;
    const int64 earned =
        entries_per_node * (grown_[level_] + ends_[level_] - cursors_[level_]) - entries_for_setting_up;
    if (earned < 0 || sifted + 2 >= plan_.weighted || has_slack_ || tails_.is_built(sifted)) return 0;
    const int64 entries = levels_.ways(sifted + 2, plan_.weighted);
    // Each constant evaluation builds its own.
    if (entries > earned || entries > (ALPHAMETIC_IS_COMPILE_TIME() ? 6'000 : 600'000)) return 0;
    tails_.build(plan_, levels_, sifted, entries);
    return cost::tail_table + cost::tail_entry * entries;
  }

  // Gives the nodes from `parent` on their digits, and writes their children from `end` on; it moves both past what it
  // has done. Returns its cost. Sums spend most of their time here, so the loop is shaped for the constant evaluator,
  // which reads a local variable five times as fast as a member.
  ALPHAMETIC_SPECIALISED constexpr int64 try_digits(test tested, const tail_table& table, int& parent, int& end) {
    const bool has_table = tested != test::bounds, looks_through_window = tested == test::window;
    const int next = level_ + 1, stop = last_parent();
    const int64 weight = plan_.weights[level_];
    const digit_mask takes = ~levels_.shared[level_], allowed = levels_.allowed[next], usable = levels_.usable;
    const digit_mask shared = levels_.shared[next] & allowed;
    const digit_bounds bounds = bounds_of(plan_, next);
    const int64 sign = bounds.sign, edge = bounds.edge, step = bounds.step, leftover = bounds.leftover;
    // What digits_for() gives if the greatest digit is 63. For a smaller one it is just shifted down.
    const digit_mask narrow = bounds.width < 64 ? ~(~0ULL >> bounds.width) : ~0ULL, wide = narrow >> 1 | 1ULL << 63;

    // The slot of a child's digit is the sum of three codes: of the parent's total, the parent's digit and its own.
    // A window needs no wrapping, because its table goes on past the last code.
    const int top = ALPHAMETIC_HIGHEST_BIT(usable);
    const short_mask* const spares = table.spares;
    const int64 modulus = table.code.modulus, slot_mask = table.slot_mask, wrap = table.has_window ? 0 : modulus;
    const digit_mask listed = usable & (tail_table::is_made - 1), own = listed & ~shared;
    by_digit own_codes, next_codes;
    if (has_table) own_codes = table.code.of_multiples(-weight, top);
    if (has_table && !looks_through_window) next_codes = table.code.of_multiples(-plan_.weights[next], top);

    int node = parent, child = end, tried = 0;
    for (; node < stop; ++node) {
      const int64 total = owed_[node], total_code = has_table ? table.code.of(total) - modulus : 0;
      const digit_mask free = unused_[node];
      for (digit_mask digits = open_[node]; digits; digits &= digits - 1, ++tried) {
        const int value = ALPHAMETIC_LOWEST_BIT(digits);
        const int64 rest = total - weight * value, room = rest * sign - edge, most = room / step;
        const digit_mask left = free ^ (digits & -digits & takes);
        digit_mask kept =
            ((left & allowed) | shared) & (looks_through_window ? ~0ULL
                                           : most < 64 ? (room % step > leftover ? narrow : wide) >> (63 - most)
                                                       : bounds.digits_for(rest));
        if (has_table) {
          const int64 sum = total_code + own_codes.of[value], first = sum + (sum >> 63 & modulus) - wrap;
          // A digit passes if its slot has all that are taken to spare, and the digit itself.
          const digit_mask taken = (listed & ~left) | tail_table::is_made;
          if (looks_through_window) {
            kept &= digits_whose_lane_holds(spares + (first & slot_mask), static_cast<short_mask>(taken),
                                            static_cast<short_mask>(own));
          } else {
            for (digit_mask each = kept; each; each &= each - 1) {
              const int64 code = first + next_codes.of[ALPHAMETIC_LOWEST_BIT(each)];
              const digit_mask spare = spares[(code + (code >> 63 & wrap)) & slot_mask];
              kept ^= each & -each & -digit_mask{((taken | (each & -each & own)) & ~spare) != 0};
            }
          }
        }
        if (ALPHAMETIC_IS_COMPILE_TIME() && !kept) continue;  // see frontier::open_
        owed_[child] = rest;
        unused_[child] = left;
        open_[child] = kept;
        origins_[child] = node * digit_slots + value;
        child += kept != 0;
      }
    }
    grown_[level_] += node - parent;
    nodes += tried;
    parent = node;
    end = child;
    const int unused = shared != 0 ? top : top - level_;
    const int64 most_sifted = has_table ? 1 + (bounds.width < unused ? bounds.width : unused) : 0;
    return tried * (cost::sum_try + cost::sum_sifted_digit * most_sifted);
  }

  // Tests the new nodes, and moves `end` down to those that are left.
  constexpr void keep_within_bounds(int& end) {
    const digit_bounds bounds = bounds_of(plan_, level_ + 1);
    int child = ends_[level_];
    for (int node = child, last = end; node < last; ++node) {
      const digit_mask kept = open_[node] & bounds.digits_for(owed_[node]);
      owed_[child] = owed_[node];
      unused_[child] = unused_[node];
      open_[child] = kept;
      origins_[child] = origins_[node];
      child += kept != 0;
    }
    end = child;
  }
};

}  // namespace alphametic::detail
