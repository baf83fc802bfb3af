// Works a puzzle through case by case: to find its solutions, or to count the cases that it takes.
#pragma once

#include "split.hpp"
#include "sweeper.hpp"

namespace alphametic::detail::reasoning {

// How much of the tree of cases to look at.
struct extent {
  static constexpr int all = 1 << 24;

  // With fewer lines than there are cases, it tries so many, evenly spread, and takes the others to be as long.
  int lines = all;
  // It may stop once the count is sure to be above this.
  int enough = all;
};

class survey {
 public:
  constexpr explicit survey(desk& at) : at_(at) {}

  // Returns the number of cases. It stops at the second solution, and forgets those of any earlier call.
  constexpr int explore(const vector<known_digit>& given, const extent& how_far = {}) {
    found_.size = 0;
    return at_.log.once(found_, [&] {
      board known(at_.sheet);
      vector<move> premises;
      return at_.state_premises(known, premises, given) ? explore_from(known, how_far, 0) : 0;
    });
  }

  [[nodiscard]] constexpr int solution_count() const { return found_.size / moves_per_solution(); }
  [[nodiscard]] constexpr int value_in(int solution, int unknown) const {
    return found_[solution * moves_per_solution() + at_.sheet.unknowns[unknown].same_as].result.low;
  }

 private:
  desk& at_;
  vector<move> found_;

  // One for each unknown, and one more, since a puzzle may have no unknown.
  [[nodiscard]] constexpr int moves_per_solution() const { return at_.sheet.unknowns.size + 1; }

  constexpr int explore_from(board& known, const extent& how_far, int depth) {
    if (depth > deepest_case) at_.log.give_up();
    const bool is_thorough = depth == 0 || at_.sheet.has_product;
    if (!sweeper(at_, known).sweep(is_thorough) || at_.log.must_stop()) return 0;
    if (!known.knows_every_digit()) return explore_cases(known, how_far, depth);
    at_.log.work.spend(cost::move * known.open.size);
    for (int i = 0; i < known.open.size; ++i) found_.push_back({.unknown = i, .result = known.open[i]});
    found_.push_back({});
    return 0;
  }

  constexpr int explore_cases(const board& known, const extent& how_far, int depth) {
    const int unknown = likely_split(known, at_.log.work);
    const value_set cases = known.open[unknown];
    const int64 size = cases.size();
    const int tried = how_far.lines < size ? how_far.lines : cases.size();
    const bool is_sampled = how_far.lines != extent::all;
    const int64 enough = how_far.enough * int64{tried} / size;
    int64 count = tried;
    for (int turn = 0; turn < tried && (count <= enough || !is_sampled) && !at_.log.must_stop(); ++turn) {
      const int value = nth_value(cases, static_cast<int>((2 * turn + 1) * size / (2 * int64{tried})));
      const extent inside =
          is_sampled ? extent{(how_far.lines + turn) / tried, static_cast<int>(enough - count)} : extent{};
      count += at_.log.once(found_, [&] {
        board supposed = at_.copy_of(known);
        at_.state(supposed, unknown, {value, value});
        return explore_from(supposed, inside, depth + 1);
      });
      // The cases that are left do not matter to a puzzle that has several solutions.
      if (solution_count() > 1) return capped(count - (tried - 1 - turn));
    }
    return capped((count * size + tried - 1) / tried);
  }

  static constexpr int capped(int64 count) { return static_cast<int>(count < extent::all ? count : extent::all); }

  static constexpr int nth_value(const value_set& values, int index) {
    if (values.gaps == 0) return values.low + index;
    digit_mask rest = values.mask();
    for (int i = 0; i < index; ++i) rest &= rest - 1;
    return ALPHAMETIC_LOWEST_BIT(rest);
  }
};

}  // namespace alphametic::detail::reasoning
