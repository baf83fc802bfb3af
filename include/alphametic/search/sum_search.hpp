// The search for one linear equation: heaviest letter first, each letter's digits read off from the bounds.
#pragma once

#include "../core/meter.hpp"
#include "frontier.hpp"
#include "tail_table.hpp"

namespace alphametic::detail {

class sum_search : public frontier {
 public:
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

  constexpr void resume(const bookmark& place) {
    load(place);
    for (int above = 0; above < level; ++above)
      owed[above + 1] = owed[above] - plan.weights[above] * place.digits[variables[above]];
  }

  // Grows the top batch into the next, and adds the assignments that it tried to `nodes`.
  constexpr void grow(int64& nodes, meter& work) {
    const int next = level + 1, end = ends[level], full = end + batch;
    const int64 in_sight = nodes + int64{2} * (end - cursors[level]);
    if (in_sight >= tail.next_price) work.left -= tail.enlarge(plan, in_sight);

    // The next letter's digit d must leave low <= rest - step * d <= high; `first` and `last` make the two
    // divisions round inward.
    const int64 weight = plan.weights[level], step = plan.weights[next];
    const int64 first = step > 0 ? plan.high[next + 1] - step + 1 : plan.low[next + 1] - step - 1;
    const int64 last = step > 0 ? plan.low[next + 1] : plan.high[next + 1];
    const digit_mask allowed = plan.allowed[next];

    // It must also leave a total that the tail can make.
    const residue_hash hash = tail.hash_at(plan, next + 1);
    const uint64 multiplier = hash.multiplier, offset = hash.offset,
                 hashed_step = static_cast<uint64>(step) * multiplier;
    const int shift = tail.shift;
    const tail_table::slot* const spare = tail.spare;
    const auto every = static_cast<tail_table::slot>(usable);

    int parent = cursors[level], child = end, tried = 0;
    for (; parent < end && child < full && tried < most_tried; ++parent) {
      const int64 total = owed[parent];
      const digit_mask free = unused[parent];
      for (digit_mask digits = open[parent]; digits; digits &= digits - 1, ++tried) {
        const int64 rest = total - weight * ALPHAMETIC_LOWEST_BIT(digits);
        const digit_mask left = free ^ (digits & -digits);
        digit_mask kept = left & allowed;
        if (step) {
          const int64 from = (rest - first) / step, to = (rest - last) / step;
          kept &= (from > 0 ? ~0ULL << from : ~0ULL) & (to < 63 ? (2ULL << to) - 1 : ~0ULL);
        }
        if (multiplier) {
          const uint64 hashed = static_cast<uint64>(rest) * multiplier + offset;
          digit_mask made = 0;
          // A processor would rather look up every unused digit, always as many, than guess when the kept ones end.
          for (digit_mask each = ALPHAMETIC_IS_COMPILE_TIME() ? kept : left; each; each &= each - 1) {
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
    push_batch(parent, child);
    nodes += tried;
    work.left -= 40 + tried * (multiplier ? 21 + 4 * (ALPHAMETIC_BIT_COUNT(usable) - next) : 17);
  }

 private:
  int64 owed[capacity];  // by node: what the letters from its level on must add up to
};

}  // namespace alphametic::detail
