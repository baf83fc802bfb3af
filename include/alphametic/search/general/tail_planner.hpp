// Writes the instructions of a tail.
#pragma once

#include "domain_store.hpp"
#include "tail_plan.hpp"

namespace alphametic::detail::general {

template <on_demand Use>
class tail_planner {
  using expression = late<general::expression, Use>;
  using formula = late<general::formula, Use>;
  using job = late<general::job, Use>;

 public:
  constexpr tail_planner(domain_store<Use>& store, tail_plan<Use>& into)
      : store_(store), net_(store.net), plan_(into), nodes_(net_.expressions.size) {}

  // The ranges must be up to date. Returns false if there can be no tail, or it is too large.
  constexpr bool make(const list<int, Use>& order) {
    plan_.levels.size = plan_.choices.size = plan_.code.size = plan_.constants.size = plan_.places.size = 0;
    plan_.doubts = 0;
    plan_.last_rival = 0;
    plan_.code.reserve(most_instructions / 4);
    store_.steps += cost::vote * (2 * net_.expressions.size + net_.operands.size);
    if (!find_needs()) return false;
    add_levels(order);
    for (int i = needed_.size; i-- > 0;) {
      uint64& levels = nodes_[needed_[i]].levels;
      for (const operand& each : net_.operands_of(net_[needed_[i]])) levels |= nodes_.items[each.source].levels;
    }
    for (int level = 0; level < plan_.levels.size; ++level) {
      if (!plan_level(level)) return false;
    }
    return true;
  }

 private:
  struct node_state {
    bool is_needed;  // by another expression
    uint64 doubt;    // the bit of its constraint, or 0 if that always holds
    uint64 levels;   // that it depends on
    // These count from 1, and are 0 until they are made.
    int entry_slot;   // its range when the tail began
    int slot;         // its latest range
    int first_place;  // for a sum
    int end_place;
    int trend;
  };

  domain_store<Use>& store_;
  const network<Use>& net_;
  tail_plan<Use>& plan_;
  int level_ = 0;  // that is being planned
  int64 level_steps_ = 0;
  list<node_state, Use> nodes_;
  list<int, Use> needed_;                         // the open expressions that a constraint needs, users first
  list<int, Use> last_read_{net_.operands.size};  // by operand: the `slot` that its expression last saw

  // Returns false for a sum that saturates, since no addend can be taken back out of that.
  constexpr bool find_needs() {
    for (int node = net_.expressions.size; node-- > 0;) {
      const expression& at = net_.expressions.items[node];
      if (at.kind == formula::variable || at.low == at.high) continue;
      if (at.constraint != nowhere && !net_.always_holds(net_.constraints.items[at.constraint])) {
        nodes_[node].doubt = plan_.doubts + 1;
        plan_.doubts = 2 * plan_.doubts + 1;
      } else if (!nodes_.items[node].is_needed) {
        continue;
      }
      if (at.kind == formula::sum && (at.low == -unbounded || at.high == unbounded)) return false;
      needed_.push_back(node);
      for (const operand& each : net_.operands_of(at)) nodes_.items[each.source].is_needed = true;
    }
    return true;
  }

  constexpr void add_levels(const list<int, Use>& order) {
    for (int level = 0; level < order.size; ++level) {
      const variable& each = net_.variables[order[level]];
      uint64 rivals = 0;
      for (int earlier = 0; earlier < level && each.has_rivals; ++earlier) {
        if ((net_.variables[order[earlier]].member_of & each.avoids) != 0) rivals |= uint64{1} << earlier;
      }
      if (each.has_rivals) plan_.last_rival = level;
      nodes_[each.node].levels = uint64{1} << level;
      plan_.levels.push_back({order[level], 0, 0, rivals});
      plan_.choices.push_back({net_[each.node].digits, each.is_letter});
    }
  }

  constexpr bool plan_level(int level) {
    level_ = level;
    tail_level& planned = plan_.levels[level];
    level_steps_ = 0;
    planned.first = append(job::shift, 0, 0, 0, 0, cost::trial);
    node_state& own = nodes_[net_.variables[planned.variable].node];
    own.slot = planned.first + 1;
    own.trend = rising;
    store_.steps += cost::visit * needed_.size;
    for (int i = needed_.size; i-- > 0 && fits();) {
      if ((nodes_.items[needed_.items[i]].levels >> level & 1) != 0) plan_expression(needed_.items[i]);
    }
    planned.end = plan_.code.size;
    return fits();
  }

  constexpr void plan_expression(int node) {
    const expression& at = net_[node];
    node_state& state = nodes_[node];
    state.trend = 0;
    if (at.is_dear ? state.levels >> level_ != 1 : !has_news(at)) return;
    const bool is_divisibility = state.doubt != 0 && plan_divisibility(at, state.doubt);
    if (is_divisibility && !state.is_needed) return;
    state.slot = 1 + (at.kind != formula::sum ? plan_formula(at) : plan_shifts(node));
    state.trend = trend_after(at);
    if (state.doubt == 0 || is_divisibility) return;
    const constraint& relation = net_.constraints[at.constraint];
    plan_check(node, state.doubt, {relation.low, relation.high}).trend = state.trend;
  }

  // Whether this level has worked out one of its operands.
  constexpr bool has_news(const expression& at) const {
    int i = at.first;
    while (i < at.end && nodes_.items[net_.operands.items[i].source].slot <= plan_.levels[level_].first) ++i;
    return i < at.end;
  }

  constexpr bool is_settled(int node) const {
    return is_single(net_[node]) || (net_[node].is_exact && nodes_[node].levels >> level_ <= 1);
  }

  // Once the divisor is known, a given remainder says which numbers the dividend must reach, as an equation does.
  constexpr bool plan_divisibility(const expression& at, uint64 doubt) {
    const constraint& relation = net_.constraints[at.constraint];
    if (at.kind != formula::remainder || relation.low != relation.high) return false;
    if (!net_[at.a].is_finite || relation.low < 0 || !is_settled(at.b)) return false;
    const int dividend = slot_of(at.a);
    append(job::aim, dividend, slot_of(at.b), 0, relation.low);
    plan_check(at.a, doubt, only_zero);
    return true;
  }

  constexpr bool fits() const {
    return plan_.code.size <= most_instructions && ~plan_.doubts != 0 && plan_.constants.size <= most_constants &&
           plan_.places.size <= most_places;
  }

  constexpr int append(job does, int a, int b, int c, int64 number, int64 steps = cost::instruction) {
    store_.steps += cost::planned_instruction;
    level_steps_ += steps;
    plan_.code.push_back({});
    instruction& next = plan_.code.items[plan_.code.size - 1];
    next.does = does;
    next.a = a;
    next.b = b;
    next.c = c;
    next.number = number;
    next.steps = level_steps_;
    return plan_.code.size - 1;
  }

  constexpr int constant_slot(range value) {
    store_.steps += cost::vote;
    plan_.constants.push_back(value);
    return most_instructions + plan_.constants.size - 1;
  }

  constexpr int entry_slot(int node) {
    int& slot = nodes_.items[node].entry_slot;
    if (slot == 0) slot = constant_slot(net_[node]) + 1;
    return slot - 1;
  }

  constexpr int slot_of(int node) {
    return nodes_.items[node].slot != 0 ? nodes_.items[node].slot - 1 : entry_slot(node);
  }

  constexpr int plan_formula(const expression& at) {
    const job does = job_for(at);
    const int a = slot_of(at.a);
    const int b = slot_of(at.b);
    const int slot = append(does, a, b, slot_of(at.c), at.constant, does == job::apply ? at.steps : cost::instruction);
    plan_.code[slot].kind = at.kind;
    return slot;
  }

  constexpr job job_for(const expression& at) const {
    const expression& a = net_[at.a];
    const expression& b = net_[at.b];
    if (!at.is_finite || !a.is_finite || !b.is_finite || a.least < 0 || b.least < 0) return job::apply;
    if (at.kind == formula::product) return job::multiply;
    if (b.least == 0) return job::apply;
    return at.kind == formula::quotient ? job::divide : at.kind == formula::remainder ? job::reduce : job::apply;
  }

  constexpr int plan_shifts(int node) {
    const expression& sum = net_[node];
    int total = slot_of(node);
    store_.steps += cost::visit * (sum.end - sum.first);
    for (int i = sum.first; i < sum.end; ++i) {
      const operand& addend = net_.operands.items[i];
      const int now = nodes_.items[addend.source].slot;
      if (now == last_read_.items[i]) continue;
      const int before = last_read_[i] != 0 ? last_read_[i] - 1 : entry_slot(addend.source);
      total = append(job::shift, total, now - 1, before, addend.weight);
      last_read_[i] = now;
    }
    return total;
  }

  // Which ways its range can move as this level's digit rises.
  constexpr int trend_after(const expression& at) {
    store_.steps += cost::addend * (at.end - at.first);
    const job does = at.kind == formula::sum ? job::shift : job_for(at);
    const bool rises_with_operand = at.kind == formula::root || at.kind == formula::factorial;
    if (does == job::reduce || (does == job::apply && !rises_with_operand)) return rising | falling;
    int trend = 0;
    for (int i = at.first; i < at.end; ++i) {
      const node_state& source = nodes_.items[net_.operands.items[i].source];
      if ((source.levels >> level_ & 1) == 0) continue;
      const bool turns = does == job::divide ? i > at.first : net_.operands.items[i].weight < 0;
      trend |= turns && source.trend == rising ? falling : turns && source.trend == falling ? rising : source.trend;
    }
    return trend;
  }

  // Makes the last instruction check its result, and spell the variables of `node` if that is a sum.
  constexpr instruction& plan_check(int node, uint64 doubt, range bounds) {
    const expression& at = net_[node];
    node_state& state = nodes_[node];
    if (state.first_place == 0) {
      state.first_place = plan_.places.size + 1;
      for (int i = at.first; i < at.end && at.kind == formula::sum; ++i) list_place(net_.operands[i]);
      state.end_place = plan_.places.size + 1;
    }
    while (state.first_place < state.end_place && plan_.places[state.first_place - 1].level <= level_)
      ++state.first_place;
    instruction& last = plan_.code[plan_.code.size - 1];
    last.steps = level_steps_ += cost::check;
    last.doubt = doubt;
    last.least = bounds.low;
    last.most = bounds.high;
    last.first_place = state.first_place - 1;
    last.end_place = state.end_place - 1;
    return last;
  }

  constexpr void list_place(const operand& addend) {
    const expression& source = net_[addend.source];
    store_.steps += cost::vote;
    if (source.kind != formula::variable || source.low == source.high) return;
    const int level = ALPHAMETIC_LOWEST_BIT(nodes_[addend.source].levels);
    plan_.places.push_back({.level = level,
                            .weight = addend.weight,
                            .low = source.low,
                            .high = source.high,
                            .digits = source.digits,
                            .avoids = plan_.choices[level].is_letter ? ~digit_mask{0} : 0});
  }
};

}  // namespace alphametic::detail::general
