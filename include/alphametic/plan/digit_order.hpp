// The order in which the variables of a product get their digits.
//
// Two things cut a branch: ranges, once the variables of most influence are known, and residues, once all those of a
// low column are. Neither end is best for every puzzle, so this estimates the tree of each order that mixes the two.
#pragma once

#include "../core/on_demand.hpp"
#include "levels.hpp"

namespace alphametic::detail {

inline constexpr int most_ordered_variables = 20;
// Higher columns are not told apart.
inline constexpr int most_ordered_columns = 8;

template <on_demand Use>
class digit_order {
 public:
  // The most variables that it will place, over all the orders that it tries.
  static constexpr int most_effort = 1000;

  // By variable: how far it moves the range of the equation, on any one scale, and the lowest column that it is in.
  int64 influence[most_ordered_variables];
  int column[most_ordered_variables];

  // Arranges `unordered` in `order`. A column that is complete lets about one branch in `column_gain` through.
  // Returns its effort.
  constexpr int choose(const levels& unordered, int column_gain, levels& order) {
    mix_both_ends(describe(unordered, column_gain));
    order.arrange(unordered, best_);
    return effort_;
  }

 private:
  using variable_set = unsigned;
  static constexpr int64 one = 1 << 12;  // the unit of the fractions below
  static constexpr int64 branches_per_effort = 6;

  // Of the tree down to the level where the variables in `known` have digits.
  struct estimate {
    variable_set known;
    int level;
    int columns;  // that are complete
    int64 ways;   // to give digits that pass those columns
    int64 width;  // the range that the other variables leave, and so the chance that a branch is within it
    int64 size;   // the branches that live, at this level and all before
  };

  int count_ = 0, effort_ = 0;
  int64 column_chance_ = 0, least_size_ = int64{1} << 62;
  int unused_[most_ordered_variables];             // by level: the digits that the levels before it leave
  int64 allowed_share_[most_ordered_variables];    // by variable
  variable_set needed_[most_ordered_columns + 1];  // by column: the variables of it and of all lower ones
  int by_influence_[most_ordered_variables], trial_[most_ordered_variables], best_[most_ordered_variables];

  constexpr estimate describe(const levels& unordered, int column_gain) {
    count_ = unordered.count;
    column_chance_ = one / column_gain;
    for (int at = 0; at <= most_ordered_columns; ++at) needed_[at] = at < most_ordered_columns ? 0 : ~variable_set{0};
    const int digits = ALPHAMETIC_BIT_COUNT(unordered.usable);
    int64 total = 0;
    for (int variable = 0; variable < count_; ++variable) {
      unused_[variable] = unordered.shared[0] != 0 ? digits : digits - variable;
      allowed_share_[variable] = one * ALPHAMETIC_BIT_COUNT(unordered.allowed[variable]) / digits;
      for (int at = column[variable]; at < most_ordered_columns; ++at) needed_[at] |= 1U << variable;
      total += influence[variable];
      int at = variable;
      for (; at > 0 && influence[by_influence_[at - 1]] < influence[variable]; --at)
        by_influence_[at] = by_influence_[at - 1];
      by_influence_[at] = variable;
    }
    // Totals crowd in the middle of their range, so a range cuts only once it is well below the whole.
    constexpr int64 whole_range = 2 * one;
    const int excess = total > one * one ? ALPHAMETIC_HIGHEST_BIT(static_cast<uint64>(total / one / one)) : 0;
    estimate start{.known = 0, .level = 0, .columns = 0, .ways = one, .width = 1, .size = 0};
    for (int variable = 0; variable < count_; ++variable) {
      influence[variable] = (influence[variable] >> excess) * whole_range / ((total >> excess) + 1);
      start.width += influence[variable];
    }
    while (needed_[start.columns] == 0) ++start.columns;
    return start;
  }

  // Gives `variable` the next level of the order on trial.
  constexpr void place(int variable, estimate& tree) {
    constexpr int64 most_ways = int64{1} << 44;
    int64 ways = tree.ways * unused_[tree.level] * allowed_share_[variable] / one;
    const variable_set unknown = ~(tree.known |= 1U << variable);
    for (; (needed_[tree.columns] & unknown) == 0; ++tree.columns) ways = ways * column_chance_ / one;
    const int64 width = tree.width -= influence[variable];
    tree.size += (tree.ways = ways < most_ways ? ways : most_ways) * (width < one ? width : one) / one;
    trial_[tree.level++] = variable;
    ++effort_;
  }

  // Needs a whole order on trial.
  constexpr void keep_if_best(const estimate& tree) {
    if (tree.size >= least_size_) return;
    least_size_ = tree.size;
    for (int level = 0; level < count_; ++level) best_[level] = trial_[level];
  }

  // Each move takes either all that the next column lacks, or the variable of most influence that is left.
  constexpr void mix_both_ends(const estimate& tree) {
    if (tree.level == count_) return keep_if_best(tree);
    // Looking for a better order must cost well less than the best tree so far.
    if (tree.size >= least_size_ || effort_ > most_effort || branches_per_effort * one * effort_ > least_size_) return;
    int rank = 0;
    while ((tree.known >> by_influence_[rank] & 1) != 0) ++rank;
    const int heaviest = by_influence_[rank];
    const variable_set lacking = needed_[tree.columns] & ~tree.known;
    estimate next = tree;
    for (; rank < count_; ++rank)
      if ((lacking >> by_influence_[rank] & 1) != 0) place(by_influence_[rank], next);
    mix_both_ends(next);
    if (lacking == 1U << heaviest || tree.columns == most_ordered_columns) return;
    next = tree;
    place(heaviest, next);
    mix_both_ends(next);
  }
};

}  // namespace alphametic::detail
