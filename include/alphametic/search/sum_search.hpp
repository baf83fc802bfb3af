// The search for one linear equation: heaviest variable first, each one's digits read off from the bounds.
#pragma once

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
    tail_.first_level = levels_.count;
    tail_.ring = {0, 0, 0};
    for (int level = 0; level < levels_.count; ++level) grown_[level] = 0;
    owed_[0] = plan_.owed;
    const bool is_possible =
        plan_.owed >= plan_.low[0] && plan_.owed <= plan_.high[0] && (has_slack_ || plan_.can_pay());
    plant(is_possible ? levels_.allowed[0] & digits_within(bounds_of(0), plan_.owed) : 0);
  }

 protected:
  constexpr int64 grow() override {
    const int next = level_ + 1;
    int64 spent = cost::batch + consider_table();
    const bool has_window = next + 1 == tail_.first_level && tail_.ring.multiplier != 0;
    int parent = cursors_[level_], end = ends_[level_];
    spent += cost::sum_try * try_digits(parent, end, has_window);
    if (dives_) on_test(has_window ? misses_residue : misses_bounds, end);

    if (next + 1 >= tail_.first_level && next + 2 < plan_.weighted && tail_.hashes[next + 1].multiplier != 0) {
      spent += cost::sum_sifted_digit * keep_spare_digits(end);
      if (dives_) on_test(misses_residue, end);
    }
    if (has_window) {
      spent += cost::sum_try * keep_within_bounds(end);
      if (dives_) on_test(misses_bounds, end);
    }
    push_batch(parent, end);
    return spent;
  }

  // The digit that leaves the later variables nearest to what they would pay on average.
  [[nodiscard]] constexpr int likeliest_digit() const override {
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
  static constexpr const char* misses_residue = "the later letters miss the residue";

  sum_plan plan_;
  tail_table tail_;
  bool has_slack_ = false, is_plentiful_ = false;
  int64 grown_[max_levels];  // by level: the nodes that have been grown
  int64 owed_[capacity];     // by node: what the variables from its level on must add up to

  // A digit d must leave low <= owed - weight * d <= high. With the signs made positive that is
  // 0 <= room - step * d <= step * width + leftover, where room = owed * sign - edge.
  struct digit_bounds {
    int64 sign, edge, step, width, leftover;
  };

  // One division gives the greatest digit, and its remainder says whether the least is `width` below or one nearer.
  // What is owed must be within the bounds of its own level. Not static: GCC would remember every call.
  [[nodiscard]] constexpr digit_mask digits_within(int64 room, int64 step, int64 width, int64 leftover) const {
    const int64 most = room / step, least = most - width + (room % step > leftover);
    return ~0ULL << (least > 0 ? least : 0) & ~0ULL >> (most < 63 ? 63 - most : 0);
  }

  [[nodiscard]] constexpr digit_mask digits_within(const digit_bounds& bounds, int64 owed) const {
    return digits_within(owed * bounds.sign - bounds.edge, bounds.step, bounds.width, bounds.leftover);
  }

  // A variable of no weight may take any digit.
  [[nodiscard]] constexpr digit_bounds bounds_of(int level) const {
    const int64 weight = plan_.weights[level], low = plan_.low[level + 1], high = plan_.high[level + 1];
    if (weight == 0) return {.sign = 0, .edge = -63, .step = 1, .width = 63, .leftover = 0};
    const int64 step = weight > 0 ? weight : -weight;
    return {weight > 0 ? 1 : -1, weight > 0 ? low : -high, step, (high - low) / step, (high - low) % step};
  }

  // An easy puzzle should pay for no table. So the one that would serve this level is built only when the level has
  // had enough nodes to earn it back. An equation with slack has no exact residues.
  constexpr int64 consider_table() {
    constexpr int64 entries_per_node = 18, entries_for_clearing = 100;
    const int first = level_ + 2;
    if (first >= tail_.first_level || first + 1 >= plan_.weighted || has_slack_) return 0;
    const int64 earned = entries_per_node * (grown_[level_] + ends_[level_] - cursors_[level_]) - entries_for_clearing;
    if (earned < 0) return 0;
    const int64 entries = levels_.ways(first + 1, plan_.weighted);
    // Each constant evaluation builds its own.
    if (entries > earned || entries > (ALPHAMETIC_IS_COMPILE_TIME() ? 6'000 : 600'000)) return 0;
    return tail_.build(plan_, levels_, first, entries);
  }

  // Gives the nodes from `parent` on their digits, and writes their children from `end` on; it moves both past what it
  // has done. Each child is tested by the window or by the bounds. Returns the assignments that it tried.
  // Sums spend most of their time here, so the loop is shaped for the constant evaluator, which reads a local
  // variable five times as fast as a member.
  constexpr int try_digits(int& parent, int& end, bool has_window) {
    const int next = level_ + 1, stop = last_parent();
    const int64 weight = plan_.weights[level_];
    const digit_mask takes = ~levels_.shared[level_], allowed = levels_.allowed[next];
    const digit_mask shared = levels_.shared[next] & allowed;
    const digit_bounds bounds = bounds_of(next);
    const int64 sign = bounds.sign, edge = bounds.edge, step = bounds.step, width = bounds.width,
                leftover = bounds.leftover;
    const uint64 multiplier = tail_.ring.multiplier, offset = tail_.ring.offset, length = tail_.ring.length;
    const uint64 places = tail_.place_mask;
    const unsigned* const words = tail_.bits;

    int node = parent, child = end, tried = 0;
    for (; node < stop; ++node) {
      const int64 total = owed_[node];
      const digit_mask free = unused_[node];
      for (digit_mask digits = open_[node]; digits; digits &= digits - 1, ++tried) {
        const int value = ALPHAMETIC_LOWEST_BIT(digits);
        const int64 rest = total - weight * value;
        const digit_mask left = free ^ (digits & -digits & takes);
        digit_mask kept = (left & allowed) | shared;
        if (has_window) {
          const uint64 place = ((static_cast<uint64>(rest) * multiplier + offset) >> 32) * length >> 32 & places;
          kept &= (words[place >> 5] | uint64{words[(place >> 5) + 1]} << 32) >> (place & 31);
        } else {
          kept &= digits_within(rest * sign - edge, step, width, leftover);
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
    return tried;
  }

  // Moves a new node down to `end` with only the digits in `kept`, or drops it if there are none.
  constexpr void keep(int node, digit_mask kept, int& end) {
    owed_[end] = owed_[node];
    unused_[end] = unused_[node];
    open_[end] = kept;
    origins_[end] = origins_[node];
    end += kept != 0;
  }

  // These two test the digits of the new nodes, move `end` down to those that are left, and return how many they saw.
  constexpr int keep_spare_digits(int& end) {
    const residue_hash hash = tail_.hashes[level_ + 2];
    const uint64 step = static_cast<uint64>(plan_.weights[level_ + 1]) * hash.multiplier;
    const digit_mask usable = levels_.usable, takes = ~levels_.shared[level_ + 1];
    const unsigned* const spare = tail_.spare;
    const int shift = tail_.shift, last = end;
    int seen = 0;
    for (int node = end = ends_[level_]; node < last; ++node) {
      const uint64 slot = static_cast<uint64>(owed_[node]) * hash.multiplier + hash.offset;
      const digit_mask taken = (usable ^ unused_[node]) | tail_table::is_made;
      digit_mask kept = 0;
      for (digit_mask digits = open_[node]; digits; digits &= digits - 1, ++seen) {
        const digit_mask bit = digits & -digits;
        const unsigned left = spare[(slot - step * static_cast<uint64>(ALPHAMETIC_LOWEST_BIT(digits))) >> shift];
        kept |= (static_cast<unsigned>(taken | (bit & takes)) & ~left) == 0 ? bit : 0;
      }
      if (!ALPHAMETIC_IS_COMPILE_TIME() || kept) keep(node, kept, end);
    }
    return seen + last - ends_[level_];
  }

  constexpr int keep_within_bounds(int& end) {
    const digit_bounds bounds = bounds_of(level_ + 1);
    const int last = end;
    for (int node = end = ends_[level_]; node < last; ++node)
      keep(node, open_[node] & digits_within(bounds, owed_[node]), end);
    return last - ends_[level_];
  }
};

}  // namespace alphametic::detail
