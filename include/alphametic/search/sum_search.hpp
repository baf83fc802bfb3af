// The search for one linear equation: heaviest letter first, each letter's digits read off from the bounds.
#pragma once

#include "../core/meter.hpp"
#include "frontier.hpp"
#include "tail_table.hpp"

namespace alphametic::detail {

class sum_search : public frontier {
 public:
  constexpr sum_search() {}
  constexpr ~sum_search() override {}

  sum_plan plan;
  tail_table tail;

  // `domains` is by variable, and `digits` holds them all.
  constexpr void start(const equation& sum, int letter_count, const digit_mask* domains, digit_mask digits) {
    plan.make(sum, letter_count, domains, digits, variables);
    tail.clear(plan);
    size = letter_count, usable = digits, owed[0] = plan.owed;
    for (digit_mask rest = digits = plan.allowed[0]; rest != 0; rest &= rest - 1) {
      const int64 left = plan.owed - plan.weights[0] * ALPHAMETIC_LOWEST_BIT(rest);
      if (left < plan.low[1] || left > plan.high[1]) digits ^= rest & -rest;
    }
    plant(digits);
  }

  constexpr void resume(bookmark_reader& place, meter& /*work*/) override {
    load(place);
    for (int above = 0; above < level; ++above)
      owed[above + 1] = owed[above] - plan.weights[above] * found[variables[above]];
  }

  // Grows the top batch into the next, and adds the assignments that it tried to `nodes`.
  constexpr void grow(int64& visited, meter& work) override {
    const int next = level + 1, end = ends[level], full = end + batch;
    const int64 in_sight = nodes + int64{2} * (end - cursors[level]);
    if (in_sight >= tail.next_price) work.left -= tail.enlarge(plan, in_sight, next + 1);

    // The next letter's digit d must leave low <= rest - step * d <= high; `first` and `last` make the two
    // divisions round inward.
    const int64 weight = plan.weights[level], step = plan.weights[next];
    const int64 first = step > 0 ? plan.high[next + 1] - step + 1 : plan.low[next + 1] - step - 1;
    const int64 last = step > 0 ? plan.low[next + 1] : plan.high[next + 1];
    const digit_mask allowed = plan.allowed[next];

    // It must also leave a total that the tail can make.
    const residue_hash hash = tail.hash_at(plan, next + 1);
    const uint64 multiplier = hash.multiplier, offset = hash.offset;
    const uint64 hashed_step = static_cast<uint64>(step) * multiplier;
    const int shift = tail.shift;
    const tail_table::slot* const spare = tail.spare;
    const auto every = static_cast<tail_table::slot>(usable);

    // A constant evaluation pays for each lookup, so the bounds go first. A processor would rather look up every
    // unused digit, always as many, and save the divisions for the few nodes that live. Not const: that would
    // make the initialiser a constant evaluation.
    bool bounds_first = multiplier == 0 || ALPHAMETIC_IS_COMPILE_TIME();

    int parent = cursors[level], child = end, tried = 0;
    for (; parent < end && child < full && tried < most_tried; ++parent) {
      const int64 total = owed[parent];
      const digit_mask free = unused[parent];
      for (digit_mask digits = open[parent]; digits; digits &= digits - 1, ++tried) {
        const int64 rest = total - weight * ALPHAMETIC_LOWEST_BIT(digits);
        const digit_mask left = free ^ (digits & -digits);
        digit_mask kept = left & allowed;
        if (bounds_first) kept &= within_bounds(rest - first, rest - last, step);
        if (multiplier) {
          const uint64 hashed = static_cast<uint64>(rest) * multiplier + offset;
          digit_mask made = 0;
          for (digit_mask each = bounds_first ? kept : left; each; each &= each - 1) {
            const digit_mask bit = each & -each;
            const uint64 slot = (hashed - hashed_step * static_cast<uint64>(ALPHAMETIC_LOWEST_BIT(each))) >> shift;
            made |= (spare[slot] | static_cast<tail_table::slot>(left ^ bit)) == every ? bit : 0;
          }
          kept &= made;
        }
        if (ALPHAMETIC_IS_COMPILE_TIME() && !kept) continue;  // see frontier::open
        owed[child] = rest, unused[child] = left, open[child] = kept, parents[child] = parent;
        child += kept != 0;
      }
    }
    if (!bounds_first) child = keep_within_bounds(end, child, first, last, step);
    push_batch(parent, child);
    visited += tried;
    work.left -= 40 + tried * (multiplier ? 22 + 4 * (plan.digit_count - next) : 17);
  }

 private:
  int64 owed[capacity];  // by node: what the letters from its level on must add up to

  // The digits from first / step to last / step. A letter of no weight may take any.
  static constexpr digit_mask within_bounds(int64 first, int64 last, int64 step) {
    return step == 0
               ? ~0ULL
               : ((first /= step) > 0 ? ~0ULL << first : ~0ULL) & ((last /= step) < 63 ? (2ULL << last) - 1 : ~0ULL);
  }

  // Bounds the digits of the nodes from `node` up to `end`, drops those left with none, and returns the new end.
  constexpr int keep_within_bounds(int node, int end, int64 first, int64 last, int64 step) {
    int kept_end = node;
    for (; node < end; ++node) {
      const digit_mask kept = open[node] & within_bounds(owed[node] - first, owed[node] - last, step);
      owed[kept_end] = owed[node], unused[kept_end] = unused[node], open[kept_end] = kept,
      parents[kept_end] = parents[node];
      kept_end += kept != 0;
    }
    return kept_end;
  }
};

}  // namespace alphametic::detail
