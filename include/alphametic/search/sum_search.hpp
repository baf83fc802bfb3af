// The search for one linear equation: heaviest letter first, each letter's digits read off from the bounds.
#pragma once

#include "../core/meter.hpp"
#include "progress.hpp"
#include "tail_table.hpp"

namespace alphametic::detail {

class sum_search {
 public:
  sum_plan plan;
  tail_table tail;

  // Call once the plan is made.
  constexpr void start(bookmark& path) {
    tail.first_level = max_base + 1;
    digit_mask digits = 0;
    for (digit_mask rest = plan.allowed[0]; rest != 0; rest &= rest - 1) {
      const int64 owed = plan.owed - plan.weights[0] * ALPHAMETIC_LOWEST_BIT(rest);
      if (owed >= plan.low[1] && owed <= plan.high[1]) digits |= rest & -rest;
    }
    path.depth = 1, path.choices[0] = {plan.variables[0], digits};
  }

  // Takes up the deepest choice; `finished` means that it is used up.
  constexpr progress go_on(bookmark& path, meter& work) {
    const int level = path.depth - 1;
    digit_mask free = plan.usable;
    int64 owed = plan.owed;
    for (int above = 0; above < level; ++above) {
      const digit value = path.digits[plan.variables[above]];
      free ^= digit_mask{1} << value, owed -= plan.weights[above] * value;
    }

    const int64 until_table = grow_table(path.nodes, work);
    const int64 affordable = work.left < 0 ? 0 : work.left / steps_per_node;
    const int64 granted = budget = affordable < until_table ? affordable : until_table;
    route = &path, outcome = progress::finished;
    if (!visit(level, path.choices[level].untried, free, owed)) path.choices[level].untried = 0;
    path.nodes += granted - budget, work.left -= (granted - budget) * steps_per_node + 4 * level + 60;
    return outcome;
  }

 private:
  static constexpr int64 steps_per_node = 14;
  // Measured: a table pays once the search has tried this share of its entries.
  static constexpr int64 entries_per_node = 6;

  bookmark* route;
  int64 budget;  // assignments left before a pause
  progress outcome;

  // Builds the largest table that the search has earned, so an easy puzzle pays for none. Returns how many more
  // assignments earn the next.
  constexpr int64 grow_table(int64 nodes, meter& work) {
    // A constant evaluation builds its table anew, and so affords only a small one.
    int64 cap = 600'000;
    if (ALPHAMETIC_IS_COMPILE_TIME()) cap = 6'000;
    constexpr int shortest_tail = 3, shortest_head = 2;
    if (plan.low[plan.size] != 0) return unlimited_steps;
    int level = tail.first_level > plan.size ? plan.weighted - shortest_tail : tail.first_level - 1;
    int64 earned = 0, next = 0;
    for (; level >= shortest_head && (next = tail_table::entries(plan, level, cap)) <= cap &&
           next / entries_per_node <= nodes;
         --level)
      earned = next;
    if (earned != 0) tail.build(plan, level + 1, earned), work.left -= 4 * earned;
    return level >= shortest_head && next <= cap ? next / entries_per_node - nodes : unlimited_steps;
  }

  // Gives the letter of `level` each of `digits`. Returns true when the search must stop, with its way back saved.
  // A digit's children are worked out here, not in a call, because most digits have none.
  constexpr bool visit(int level, digit_mask digits, digit_mask free, int64 owed) {
    const int next = level + 1;
    if (budget < 0 || next == plan.size) return stop(level, digits);
    budget -= ALPHAMETIC_BIT_COUNT(digits);

    // The next letter's digit d must leave low <= rest - step * d <= high. A weight of 0 leaves every digit.
    const int64 weight = plan.weights[level], step = plan.weights[next], divisor = step ? step : max_total * 64;
    const int64 start = step > 0 ? plan.high[next + 1] - step + 1 : plan.low[next + 1] - step - 1;
    const int64 end = step > 0 ? plan.low[next + 1] : plan.high[next + 1];
    const digit_mask allowed = plan.allowed[next];
    const bool looks_up = next + 1 == tail.first_level;
    int64 rest, from, to;
    for (digit_mask left, children; digits; digits &= digits - 1) {
      rest = owed - weight * ALPHAMETIC_LOWEST_BIT(digits), left = free ^ (digits & -digits),
      children = left & allowed & ((from = (rest - start) / divisor) > 0 ? ~0ULL << from : ~0ULL) &
                 ((to = (rest - end) / divisor) < 63 && step ? (2ULL << to) - 1 : ~0ULL);
      if (looks_up && children) children = completable(children, left, rest, step);
      if (children && visit(next, children, left, rest)) return save(level, digits);
    }
    return false;
  }

  // Those of `digits` after which the tail may be able to pay what is owed.
  [[nodiscard]] constexpr digit_mask completable(digit_mask digits, digit_mask free, int64 owed, int64 weight) const {
    const digit_mask taken = plan.usable ^ free;
    digit_mask kept = 0;
    for (; digits; digits &= digits - 1)
      kept |= taken & ~tail.spare[static_cast<uint64>(owed - weight * ALPHAMETIC_LOWEST_BIT(digits)) *
                                      tail_table::scatter >>
                                  tail.shift]
                  ? 0
                  : digits & -digits;
    return kept;
  }

  // The bounds after the last letter are exact, so each digit left to it is a solution.
  constexpr bool stop(int level, digit_mask digits) {
    route->depth = level + 1;
    if (level + 1 == plan.size) return --budget, outcome = progress::found, save(level, digits);
    route->choices[level] = {plan.variables[level], digits}, outcome = progress::paused;
    return true;
  }

  constexpr bool save(int level, digit_mask digits) {
    return take_lowest(*route, level, plan.variables[level], digits);
  }
};

}  // namespace alphametic::detail
