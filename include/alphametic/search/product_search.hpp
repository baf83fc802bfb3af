// The search for product = product: ranges from the left, and residues from the right once low columns are known.
#pragma once

#include "../core/meter.hpp"
#include "../plan/product_plan.hpp"
#include "progress.hpp"

namespace alphametic::detail {

class product_search : public product_plan {
 public:
  // Call once the plan is made.
  constexpr void start(bookmark& path) {
    path.depth = 1, path.choices[0] = {levels[0].variable, candidates(0, usable, shown[0], shown[1])};
  }

  // Takes up the deepest choice; `finished` means that it is used up.
  constexpr progress go_on(bookmark& path, meter& work) {
    const int level = path.depth - 1;
    digit_mask free = usable;
    double left = shown[0], right = shown[1];
    for (int above = 0; above < level; ++above) {
      const digit value = path.digits[levels[above].variable];
      free ^= digit_mask{1} << value, assign(above, value, left, right);
    }

    const int64 steps_per_node = 30 + 10 * (levels[0].end - levels[0].first_whole);
    const int64 granted = budget = work.left < 0 ? 0 : work.left / steps_per_node;
    route = &path, outcome = progress::finished;
    if (!visit(level, path.choices[level].untried, free, left, right)) path.choices[level].untried = 0;
    path.nodes += granted - budget, work.left -= (granted - budget + level / 2 + 1) * steps_per_node;
    return outcome;
  }

 private:
  // Covers the rounding of a dozen multiplications.
  static constexpr double margin = 1 + 1e-13;

  bookmark* route;
  int64 budget;  // assignments left before a pause
  progress outcome;

  // `left` and `right` are the products of the words that are whole. Returns true when the search must stop.
  constexpr bool visit(int level, digit_mask digits, digit_mask free, double left, double right) {
    if (budget < 0 || level + 1 == size) return stop(level, digits);
    for (; digits; digits &= digits - 1) {
      double new_left = left, new_right = right;
      --budget, assign(level, ALPHAMETIC_LOWEST_BIT(digits), new_left, new_right);
      const digit_mask rest = free ^ (digits & -digits), children = candidates(level + 1, rest, new_left, new_right);
      if (children && visit(level + 1, children, rest, new_left, new_right))
        return take_lowest(*route, level, levels[level].variable, digits);
    }
    return false;
  }

  constexpr void assign(int level, double value, double& left, double& right) {
    for (int own = levels[level].first_own, end = levels[level].end; own < end; ++own) {
      const factor& word = factors[own];
      values[own] = values[word.slot] + word.weight * value;
      if (word.open == 0) (word.on_right ? right : left) *= values[own];
    }
  }

  // Product ranges: no factor is negative, so a side lies between the products of its words' least and greatest
  // values, and the two sides' ranges must meet.
  [[nodiscard]] constexpr digit_mask candidates(int level, digit_mask free, double left, double right) const {
    const product_level& at = levels[level];
    const double least = ALPHAMETIC_LOWEST_BIT(free), most = ALPHAMETIC_HIGHEST_BIT(free);
    double left_high = left, right_high = right;
    for (int other = at.first_other; other < at.first_own; ++other) {
      const factor& word = factors[other];
      const double value = values[word.slot];
      if (word.on_right)
        right *= value + word.floor + word.open_low * least, right_high *= value + word.open * most;
      else
        left *= value + word.floor + word.open_low * least, left_high *= value + word.open * most;
    }

    digit_mask digits = free & at.allowed;
    const factor& own = factors[at.first_own];
    if (at.first_own + 1 == at.end && (own.on_right ? right : left) > 0) {
      // The letter is in one word, so dividing gives its range of digits with no trials.
      const double from =
          ((own.on_right ? left / right_high : right / left_high) / margin - values[own.slot] - own.open * most) /
          own.weight;
      const double to = ((own.on_right ? left_high / right : right_high / left) * margin - values[own.slot] -
                         own.floor - own.open_low * least) /
                        own.weight;
      if (to < 0 || from >= most) return 0;
      digits &= (from > 0 ? ~1ULL << static_cast<int>(from) : ~0ULL) &
                (to < most ? (2ULL << static_cast<int>(to)) - 1 : ~0ULL);
      if (level + 1 < size) return at.modulus > 1 && digits ? agreeing(at, digits) : digits;
    }
    const double tolerance = is_exact ? 1 : margin;
    digit_mask kept = 0;
    for (; digits; digits &= digits - 1) {
      const double value = ALPHAMETIC_LOWEST_BIT(digits);
      double low[2] = {left, right}, high[2] = {left_high, right_high};
      for (int index = at.first_own; index < at.end; ++index) {
        const factor& word = factors[index];
        const double known = values[word.slot] + word.weight * value;
        low[word.on_right] *= known + word.floor + word.open_low * least,
            high[word.on_right] *= known + word.open * most;
      }
      kept |= low[0] <= high[1] * tolerance && low[1] <= high[0] * tolerance ? digits & -digits : 0;
    }
    return at.modulus > 1 && kept ? agreeing(at, kept) : kept;
  }

  // Product residues: the lowest k digits of a product depend only on the lowest k digits of its words.
  [[nodiscard]] constexpr digit_mask agreeing(const product_level& at, digit_mask digits) const {
    digit_mask kept = 0;
    for (; digits; digits &= digits - 1) {
      int64 sides[2] = {1, 1};
      for (int index = at.first_whole; index < at.end; ++index) {
        const factor& word = factors[index];
        const int64 known = static_cast<int64>(values[word.slot] + word.weight * ALPHAMETIC_LOWEST_BIT(digits));
        sides[word.on_right] = known % at.modulus * sides[word.on_right] % at.modulus;
      }
      kept |= sides[0] == sides[1] ? digits & -digits : 0;
    }
    return kept;
  }

  // At the last letter the ranges are single values, so each digit left to it is a solution.
  constexpr bool stop(int level, digit_mask digits) {
    route->depth = level + 1;
    if (level + 1 == size)
      return --budget, outcome = progress::found, take_lowest(*route, level, levels[level].variable, digits);
    route->choices[level] = {levels[level].variable, digits}, outcome = progress::paused;
    return true;
  }
};

}  // namespace alphametic::detail
