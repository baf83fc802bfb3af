// The search for sums of two-factor products. Once some variables have digits, the equation is a total, a slope for
// each of the others, and the pairs of those, which are small if the order is good. So it prunes much like a sum.
#pragma once

#include "../plan/quadratic_plan.hpp"
#include "frontier.hpp"

namespace alphametic::detail {

template <on_demand Use>
class quadratic_search : public frontier {
 public:
  constexpr quadratic_search() {}  // NOLINT(modernize-use-equals-default): value-initialising must clear nothing
  constexpr ~quadratic_search() override {}  // NOLINT(modernize-use-equals-default): see search

  // Needs two variables or more.
  constexpr void start(const quadratic_form<Use>& form, int base, const levels& unordered, meter& work) {
    const int effort = plan_.make(form, base, unordered, levels_);
    work.spend(cost::order_effort * effort + cost::column_table_entry * base * base);
    parents_at_once_ = slope_capacity / (levels_.count * levels_.count);
    base_ = base;
    fill_column_table();
    totals_[0] = plan_.constant;
    for (int level = 0; level < levels_.count; ++level) slopes_[level] = plan_.weights[level];
    plant(levels_.allowed[0]);
  }

 protected:
  constexpr int64 grow() override {
    const int first = first_parent_[level_] = cursors_[level_];
    const int stop = last_parent() < first + parents_at_once_ ? last_parent() : first + parents_at_once_;
    int end = ends_[level_];
    const int64 spent = cost::quadratic_slope * (stop - first) * (levels_.count - level_ + 4) + try_digits(stop, end);
    if (dives_)
      on_test(plan_.modulus[level_ + 1] != 0 || plan_.column_end[level_ + 1] != 0
                  ? "the last digits differ, or the sides could not meet"
                  : "the sides could not meet",
              end);
    push_batch(stop, end);
    return spent + 2 * cost::batch;
  }

 private:
  static constexpr int slope_capacity = 8192;

  quadratic_plan<Use> plan_;
  int64 totals_[capacity];  // by node: the value of the form, with 0 for the variables still to come

  int base_ = 0;
  digit_mask digits_for_column_[max_base][max_base];  // by the digits that a slope and a total have in one column

  // What a step of each later variable's digit adds to the total. Only the nodes that were grown last at each level
  // have slopes, as only their children need them.
  int64 slopes_[slope_capacity];
  int first_parent_[most_ordered_variables];
  int parents_at_once_ = 0;

  // The slopes of a node start at this + node * levels_.count.
  constexpr int slope_offset(int level) const {
    return (level * parents_at_once_ - first_parent_[level]) * levels_.count;
  }

  // Digit d makes (total + slope * d) a multiple of the base.
  constexpr void fill_column_table() {
    for (int slope = 0; slope < base_; ++slope) {
      digit_mask row[max_base]{};
      for (int value = 0, total = 0; value < base_; ++value, total += total < slope ? base_ - slope : -slope)
        row[total] |= digit_mask{1} << value;
      for (int total = 0; total < base_; ++total) digits_for_column_[slope][total] = row[total];
    }
  }

  // Gives the nodes up to `stop` their digits, writes their children from `end` on, and moves that past them. Returns
  // its cost. The loops are shaped for the constant evaluator, which reads local variables fastest.
  constexpr int64 try_digits(int stop, int& end) {
    const int level = level_, next = level + 1, count = levels_.count;
    const int own_offset = slope_offset(level), parent_offset = slope_offset(level == 0 ? 0 : level - 1);
    const digit_mask takes = ~levels_.shared[level], allowed = levels_.allowed[next], shared = levels_.shared[next];
    const int64 own_square = plan_.pairs[level][level], pair = plan_.pairs[level][next],
                square = plan_.pairs[next][next];
    const int64 modulus = plan_.modulus[next], top = ALPHAMETIC_HIGHEST_BIT(levels_.usable);
    // Read as a fraction of 2^64, a number times `to_column` drops the higher columns by overflowing. So multiplying
    // finds the digit that it has in this one.
    const auto base = static_cast<uint64>(base_), half = (uint64{1} << 63) / base;
    const uint64 to_column = plan_.column_end[next] == 0 ? 0 : ~uint64{0} / static_cast<uint64>(plan_.column_end[next]);
    const int64 rise = plan_.pairs_of[next].up * top, fall = plan_.pairs_of[next].down * top;
    const int64 later_up = plan_.pairs_after[next].up, later_down = plan_.pairs_after[next].down;
    int64 earlier_pairs[most_ordered_variables];
    signed_sum own_pairs;
    for (int later = level; later < count; ++later) {
      earlier_pairs[later] = level == 0 ? 0 : plan_.pairs[level - 1][later];
      if (later > next) own_pairs.add(plan_.pairs[level][later]);
    }
    const int64 own_up = own_pairs.up, own_down = own_pairs.down;

    int child = end, tried = 0;
    for (int node = cursors_[level]; node < stop; ++node) {
      // The digit that made this node has moved each slope by its pair with that variable.
      const int origin = origins_[node], from = parent_offset + origin / digit_slots * count,
                to = own_offset + node * count;
      const int64 given = origin % digit_slots;
      const int64 own_slope = slopes_[from + level] + earlier_pairs[level] * given;
      const int64 next_slope = slopes_[to + next] = slopes_[from + next] + earlier_pairs[next] * given;
      int64 up = 0, down = 0;
      for (int later = next + 1; later < count; ++later) {
        const int64 slope = slopes_[to + later] = slopes_[from + later] + earlier_pairs[later] * given;
        up += slope > 0 ? slope : 0;
        down += slope > 0 ? 0 : slope;
      }

      // The most and the least that the variables after the next can add, and how this level's digit moves each.
      const digit_mask free = unused_[node];
      const int64 least = ALPHAMETIC_LOWEST_BIT(free), most = ALPHAMETIC_HIGHEST_BIT(free), before = totals_[node];
      const int64 high = (up + later_up * most) * most + down * least, high_step = own_up * most + own_down * least;
      const int64 low = (down + later_down * most) * most + up * least, low_step = own_down * most + own_up * least;

      for (digit_mask digits = open_[node]; digits; digits &= digits - 1, ++tried) {
        const int64 value = ALPHAMETIC_LOWEST_BIT(digits);
        const int64 total = before + value * (own_slope + own_square * value), slope = next_slope + pair * value;
        const digit_mask left = free ^ (digits & -digits & takes);
        digit_mask kept = (left | shared) & allowed;
        if (to_column) {
          kept &= digits_for_column_[((static_cast<uint64>(slope) * to_column + half) >> 32) * base >> 32]
                                    [((static_cast<uint64>(total) * to_column + half) >> 32) * base >> 32];
          if (ALPHAMETIC_IS_COMPILE_TIME() && !kept) continue;  // see frontier::open_
        }
        kept &= reaching(total + high + high_step * value, slope + rise) &
                reaching(-(total + low + low_step * value), -(slope + fall));
        for (digit_mask each = modulus ? kept : 0; each; each &= each - 1) {
          const int64 x = ALPHAMETIC_LOWEST_BIT(each);
          kept ^= (total + x * (slope + square * x)) % modulus ? each & -each : 0;
        }
        if (ALPHAMETIC_IS_COMPILE_TIME() && !kept) continue;
        totals_[child] = total;
        unused_[child] = left;
        open_[child] = kept;
        origins_[child] = node * digit_slots + static_cast<int>(value);
        child += kept != 0;
      }
    }
    nodes += tried;
    end = child;
    return tried * (cost::quadratic_try + (modulus == 0 ? 0 : cost::quadratic_residue * top));
  }

  // The digits d for which total + slope * d >= 0.
  constexpr digit_mask reaching(int64 total, int64 slope) const {
    return total >= 0 ? (total + slope * 63 >= 0 ? ~0ULL : (2ULL << total / -slope) - 1)
                      : (total + slope * 63 < 0 ? 0 : ~1ULL << (-total - 1) / slope);
  }
};

}  // namespace alphametic::detail
