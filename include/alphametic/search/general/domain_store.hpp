// The digits still open to each variable, with a trail to undo changes.
#pragma once

#include "../../plan/general/costs.hpp"
#include "../../plan/general/refresh.hpp"

namespace alphametic::detail::general {

struct change {
  int node;
  digit_mask before;
  bool leaves_one;
};

template <on_demand Use>
class domain_store {
  using expression = late<general::expression, Use>;
  using formula = late<general::formula, Use>;

 public:
  network<Use> net;
  list<change, Use> trail;
  uint64 stale = 0;       // the bits of the expressions whose users are out of date
  bool has_news = false;  // a bound has moved since the last pass of pruning
  int64 steps = 0;        // spent since the search last collected them
  // Likewise, on work that depends on where the search was before, and so on whether it paused.
  int64 steps_of_catching_up = 0;

  // Keeps only the digits in `kept`. Returns false if that leaves none.
  constexpr bool narrow(int node, digit_mask kept) {
    expression& at = net.expressions.items[node];
    const digit_mask before = at.digits;
    kept &= before;
    if (kept == before || kept == 0) return kept != 0;
    steps += cost::changed_digits;
    trail.push_back({node, before, (kept & (kept - 1)) == 0});
    if (set_digits(at, kept)) has_news = true;
    return true;
  }

  // Returns true if its least or greatest digit has changed.
  constexpr bool set_digits(expression& at, digit_mask digits) {
    at.digits = digits;
    const int low = ALPHAMETIC_LOWEST_BIT(digits);
    const int high = ALPHAMETIC_HIGHEST_BIT(digits);
    if (low == at.low && high == at.high) return false;
    at.low = low;
    at.high = high;
    at.stride = low == high ? 0 : 1;
    stale |= at.bit;
    return true;
  }

  constexpr void refresh_ranges() {
    expression* const all = net.expressions.items;
    uint64 moved = stale;
    int64 spent = cost::visit * net.expressions.size;
    for (int node = net.puzzle_variables, end = net.expressions.size; node < end; ++node) {
      if ((all[node].operand_bits & moved) == 0) continue;
      expression& at = all[node];
      if (at.kind == formula::sum && at.is_finite) {
        spent += cost::refresh + at.steps;
        if (refresh_sum(net, at)) moved |= at.bit;
      } else {
        spent += cost::refresh + (at.is_dear && all[at.a].stride != 0 ? cost::saturating_range : at.steps);
        if (refresh_other(net, at)) moved |= at.bit;
      }
    }
    stale = 0;
    steps_of_catching_up += spent;
  }

  constexpr void undo(int mark) {
    steps_of_catching_up += cost::restored_digits * (trail.size - mark);
    for (int i = trail.size; i-- > mark;) set_digits(net.expressions.items[trail.items[i].node], trail.items[i].before);
    trail.size = excluded_ = mark;
    has_news = false;
  }

  // Before any digit is tried, everything is news.
  constexpr bool begin() {
    stale = ~uint64{0};
    has_news = true;
    steps += cost::changed_digits * net.variables.size;
    for (const variable& each : net.variables) {
      const digit_mask digits = net[each.node].digits;
      if (digits == 0) return false;
      set_digits(net[each.node], digits);
      if ((digits & (digits - 1)) == 0) trail.push_back({each.node, digits, true});
    }
    return true;
  }

  // Takes the digit of each newly set variable from those that must differ from it.
  constexpr bool exclude_taken_digits() {
    const int count = net.puzzle_variables;
    const expression* const all = net.expressions.items;
    for (; excluded_ < trail.size; ++excluded_) {
      if (!trail.items[excluded_].leaves_one) continue;
      const int owner = trail.items[excluded_].node;
      const uint64 avoids = owner < count ? net.variables.items[owner].avoids : 0;
      if (avoids == 0) continue;
      const digit_mask taken = all[owner].digits;
      steps += cost::visit * count;
      for (int other = 0; other < count; ++other) {
        if ((all[other].digits & taken) == 0 || other == owner) continue;
        if ((net.variables.items[other].member_of & avoids) != 0 && !narrow(other, ~taken)) return false;
      }
    }
    return true;
  }

 private:
  int excluded_ = 0;  // the changes before this one have had their digits excluded
};

}  // namespace alphametic::detail::general
