// Where the careful search stands: the digits that are left once every constraint has pruned all that it can.
#pragma once

#include "../../plan/general/plan.hpp"
#include "../search.hpp"
#include "counting.hpp"
#include "narrowing.hpp"
#include "path.hpp"
#include "votes.hpp"

namespace alphametic::detail::general {

enum class outcome : unsigned char { open, dead, unfinished };

template <on_demand Use>
class position : public narrowing<Use> {
  using expression = late<general::expression, Use>;
  using outcome = late<general::outcome, Use>;

 public:
  using below = narrowing<Use>;
  using below::net, below::trail, below::stale, below::has_news, below::steps, below::steps_of_catching_up,
      below::narrow, below::set_digits, below::undo, below::begin, below::refresh_ranges, below::exclude_taken_digits,
      below::digits_clash, below::reason, below::culprit, below::prune;

  ballot<Use> votes;
  list<digit, Use> best;  // by net.best; empty until there is a solution

  // Pruning often shows that a long number has small leading digits, and then it may fit a word after all.
  constexpr void set_up(const puzzle_view& subject, int64 sign, meter& work) {
    plan_for(subject, sign, work);
    if (!net.has_limbs || work.is_spent()) return;
    const outcome root = enter({}, 0, work);
    unclocked = 0;
    if (root == outcome::dead) net.is_impossible = true;
    if (root != outcome::open || trail.size == 0) return;
    list<digit_mask, Use> left(subject.variable_count);
    for (int i = 0; i < left.size; ++i) left[i] = net[i].digits;
    puzzle_view narrowed = subject;
    narrowed.allowed = left.items;
    undo(0);
    net = {};
    plan_for(narrowed, sign, work);
  }

  // Goes back to before a choice, gives it a digit and prunes. If the meter stops it, the same call goes on.
  constexpr outcome enter(const choice<Use>& made, int value, meter& work) {
    bool holds = true;
    if (!is_pruning_) {
      undo(made.trail_mark);
      steps += cost::branch;
      reason = digits_clash;
      culprit = nowhere;
      holds = made.variable == nowhere ? begin_at_root()
                                       : narrow(net.variables[made.variable].node, digit_mask{1} << value);
      holds = holds && exclude_taken_digits();
    }
    is_pruning_ = true;
    for (bool is_first = true; holds && has_news; is_first = false) {
      pay(work);
      // At run time no pass is too long, and one is always made.
      const bool is_too_long = work.left + search::most_overshoot < dearest_pass_;
      if (is_too_long && (!is_first || ALPHAMETIC_IS_COMPILE_TIME())) {
        if (!work.is_spent()) work.spend(work.left + 1);
        return outcome::unfinished;
      }
      holds = prune();
    }
    is_pruning_ = false;
    if (made.variable == nowhere) holds = holds && has_digits_for_letters();
    if (holds && stale != 0) refresh_ranges();
    pay(work);
    return holds ? outcome::open : outcome::dead;
  }

  // Charges the meter, and adds to `unclocked` the part that is the same however the search came here.
  constexpr void pay(meter& work) {
    work.spend(steps + steps_of_catching_up);
    unclocked += steps;
    steps = steps_of_catching_up = 0;
  }
  int64 unclocked = 0;

  // If the constraints hold whatever the open variables take: adds the ways to fill them, if it can.
  constexpr bool count_into(uint64& tally) {
    list<free_variable, Use> open;
    for (const variable& each : net.variables) {
      const expression& at = net[each.node];
      if (at.stride == 0) continue;
      if (each.has_rivals) return false;
      open.push_back({at.digits, each.is_letter});
    }
    steps += cost::counted_variable * net.variables.size;
    return add_ways_to_fill<Use>(tally, open.items, open.size, 0);
  }

  // The open variables, by their votes. If it `looks_ahead`, each gets a middling digit and the rest are voted on
  // again, for as long as that cannot overshoot the meter too far.
  constexpr list<int, Use> open_variables(bool looks_ahead) {
    if (dearest_pass_ > 2 * search::most_overshoot) looks_ahead = false;
    const int mark = trail.size;
    votes.hold(*this);
    list<int, Use> order(votes.open_count);
    list<int64, Use> scores = votes.scores;
    for (int level = 0; level < order.size; ++level) {
      int& next = order[level];
      for (int i = 0; i < scores.size; ++i) next = scores.items[i] > scores.items[next] ? i : next;
      scores[next] = 0;
      if (!looks_ahead || level + 2 >= order.size || steps > search::most_overshoot / 3) continue;
      digit_mask digits = net.of_variable(next).digits;
      for (int lower = ALPHAMETIC_BIT_COUNT(digits) / 2; lower > 0; --lower) digits &= digits - 1;
      narrow(net.variables[next].node, digits & -digits);
      refresh_ranges();
      votes.hold(*this);
      // Earlier votes still count, since these digits may settle a constraint that others would not.
      for (int i = 0; i < scores.size; ++i) scores.items[i] += votes.scores.items[i];
    }
    steps += cost::visit * order.size * scores.size;
    undo(mark);
    refresh_ranges();
    return order;
  }

  // Whether the question's value looks better with a variable's greatest digit than with its least.
  constexpr bool gains_from_high_digit(int node) {
    expression& at = net[node];
    const digit_mask digits = at.digits;
    const range with_low = gain_with(at, digits & -digits);
    const range with_high = gain_with(at, digit_mask{1} << ALPHAMETIC_HIGHEST_BIT(digits));
    set_digits(at, digits);
    return with_high.high != with_low.high ? with_high.high > with_low.high : with_high.low > with_low.low;
  }

  // For a first solution. Digits from all over the base make a typical start, which the last variables can most often
  // complete, as long as each equation is kept near the middle of its range.
  constexpr int likely_digit(int node, int depth) {
    constexpr int golden_ratio = 618;  // in thousandths; its multiples spread evenly
    int64 value = depth * golden_ratio % 1000 * net.base / 1000;
    steps_of_catching_up += cost::visit * net.operands.size + cost::refresh * net.constraints.size;
    for (const constraint& each : net.constraints) {
      const expression& sum = net[each.node];
      if (each.low != each.high || sum.kind != formula::sum || !sum.is_finite) continue;
      for (const operand& addend : net.operands_of(sum)) {
        if (addend.source == node) value += (each.low - (sum.low + sum.high) / 2) / addend.weight % net.base;
      }
    }
    return static_cast<int>(larger(0, smaller(value, net.base)));
  }

 private:
  int64 dearest_pass_ = 0;
  bool is_pruning_ = false;

  constexpr void plan_for(const puzzle_view& subject, int64 sign, meter& work) {
    plan(net, subject, sign, work);
    if (!work.pays(cost::refresh * net.expressions.size + cost::new_variable * net.variables.size)) return;
    dearest_pass_ = 0;
    for (const expression& at : net.expressions) {
      dearest_pass_ += cost::worst_expression + 4 * at.steps + cost::worst_operand * (at.end - at.first);
      if (at.is_walked) dearest_pass_ += cost::of_longest_walk;
    }
    trail.reserve(4 * net.variables.size);
  }

  // Ten letters that may not be 0 would otherwise be tried in every order.
  constexpr bool has_digits_for_letters() const {
    digit_mask digits = 0;
    int letters = 0;
    for (const variable& each : net.variables) {
      if (!each.is_letter) continue;
      digits |= net[each.node].digits;
      ++letters;
    }
    return ALPHAMETIC_BIT_COUNT(digits) >= letters;
  }

  constexpr bool begin_at_root() {
    for (int i = 0; i < net.best.size; ++i) {
      expression& copy = net[net.best[i].node];
      set_digits(copy, digit_mask{1} << (best.size != 0 ? best[i] : copy.high));
    }
    if (best.size != 0 && net.bound != nowhere) net.constraints[net.bound].low = 1;
    return !net.is_impossible && begin();
  }

  constexpr range gain_with(expression& at, digit_mask digits) {
    set_digits(at, digits);
    refresh_ranges();
    return net[net.gain];
  }
};

}  // namespace alphametic::detail::general
