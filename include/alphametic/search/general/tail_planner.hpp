// Writes the instructions of a tail.
#pragma once

#include "tail_plan.hpp"
#include "votes.hpp"

namespace alphametic::detail::general {

template <on_demand Use>
class tail_planner {
  using formula = deferred_enum<Use, general::formula>;

 public:
  constexpr tail_planner(domain_store<Use>& store, tail_plan<Use>& into)
      : store_(store), net_(store.net), plan_(into), nodes_(net_.expressions.size) {}

  // The ranges must be up to date, and the ballot held. Returns false if the plan is too large.
  constexpr bool make(const ballot<Use>& votes) {
    plan_.levels.size = plan_.choices.size = plan_.code.size = plan_.constants.size = plan_.places.size = 0;
    plan_.code.reserve(tail_plan<Use>::most_instructions / 4);
    store_.steps += cost::vote * (2 * net_.expressions.size + net_.operands.size + votes.open_count * votes.open_count);
    find_needs();
    order_variables(votes);
    for (int i = needed_.size; i-- > 0;) find_levels(needed_[i]);
    for (int level = 0; level < plan_.levels.size; ++level) {
      if (!plan_level(level)) return false;
    }
    return true;
  }

 private:
  using job = instruction::job;

  struct node_state {
    bool is_needed;  // by another expression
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
  list<node_state, Use> nodes_;
  list<int, Use> needed_;                         // the open expressions that a constraint needs, users first
  list<int, Use> last_read_{net_.operands.size};  // by operand: the `slot` that its expression last saw

  [[nodiscard]] constexpr bool is_checked(const expression& at) const {
    return at.constraint != nowhere && !always_holds(net_, net_.constraints.items[at.constraint]);
  }

  constexpr void find_needs() {
    for (int node = net_.expressions.size; node-- > 0;) {
      const expression& at = net_.expressions.items[node];
      if (at.kind == formula::variable || at.low == at.high) continue;
      if (!nodes_.items[node].is_needed && !is_checked(at)) continue;
      needed_.push_back(node);
      for (int i = at.first; i < at.end; ++i) nodes_.items[net_.operands.items[i].source].is_needed = true;
    }
  }

  constexpr void order_variables(const ballot<Use>& votes) {
    int64 ranks[tail_plan<Use>::most_levels];
    for (int index = 0; index < net_.variables.size; ++index) {
      if (votes.scores[index] == 0) continue;
      const variable& each = net_.variables[index];
      const int64 rank = !nodes_[each.node].is_needed ? -unbounded : votes.scores[index];
      int at = plan_.levels.size;
      plan_.levels.push_back({});
      for (; at > 0 && ranks[at - 1] < rank; --at) {
        ranks[at] = ranks[at - 1];
        plan_.levels.items[at].variable = plan_.levels.items[at - 1].variable;
      }
      ranks[at] = rank;
      plan_.levels[at].variable = index;
    }
    plan_.first_free = 0;
    for (int level = 0; level < plan_.levels.size; ++level) {
      const variable& each = net_.variables[plan_.levels[level].variable];
      nodes_[each.node].levels = uint64{1} << level;
      plan_.choices.push_back({net_.expressions[each.node].digits, differs_as_letter(each)});
      if (nodes_[each.node].is_needed || avoids_others(each)) plan_.first_free = level + 1;
      for (int earlier = 0; earlier < level && avoids_others(each); ++earlier) {
        const bool is_rival = (net_.variables[plan_.levels[earlier].variable].member_of & each.avoids) != 0;
        if (is_rival) plan_.levels[level].rivals |= uint64{1} << earlier;
      }
    }
  }

  constexpr void find_levels(int node) {
    const expression& at = net_.expressions[node];
    for (int i = at.first; i < at.end; ++i)
      nodes_.items[node].levels |= nodes_.items[net_.operands.items[i].source].levels;
  }

  constexpr bool plan_level(int level) {
    level_ = level;
    tail_level& planned = plan_.levels[level];
    planned.first = append({});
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
    const expression& at = net_.expressions[node];
    node_state& state = nodes_[node];
    state.trend = 0;
    if (needs_single_operands(at.kind) && state.levels >> level_ != 1) return;
    const bool is_divisibility = is_checked(at) && plan_divisibility(at);
    if (is_divisibility && !state.is_needed) return;
    state.slot = 1 + (at.kind != formula::sum ? plan_formula(at) : at.is_finite ? plan_shifts(node) : plan_sum(at));
    state.trend = trend_after(at);
    if (!is_checked(at) || is_divisibility) return;
    const constraint& relation = net_.constraints[at.constraint];
    instruction& check = plan_check(node, state.slot - 1);
    check.least = relation.low;
    check.most = relation.high;
    check.trend = state.trend;
  }

  [[nodiscard]] constexpr bool is_settled(int node) const {
    return is_single(net_.range_at(node)) || (net_.expressions[node].is_exact && nodes_[node].levels >> level_ <= 1);
  }

  // Once the divisor is known, a given remainder says which numbers the dividend must reach, as an equation does.
  constexpr bool plan_divisibility(const expression& at) {
    const constraint& relation = net_.constraints[at.constraint];
    if (at.kind != formula::remainder || relation.low != relation.high) return false;
    const int dividend = net_.operand_of(at, 0);
    const int divisor = net_.operand_of(at, 1);
    if (!net_.expressions[dividend].is_finite || relation.low < 0 || !is_settled(divisor)) return false;
    const int from = slot_of(dividend);
    const int slot = append(written(job::aim, from, slot_of(divisor), 0, relation.low));
    plan_check(dividend, slot);
    return true;
  }

  [[nodiscard]] constexpr bool fits() const {
    return plan_.code.size <= tail_plan<Use>::most_instructions &&
           plan_.constants.size <= tail_plan<Use>::most_constants && plan_.places.size <= tail_plan<Use>::most_places;
  }

  constexpr int append(const instruction& next) {
    store_.steps += cost::planned_instruction;
    plan_.code.push_back(next);
    return plan_.code.size - 1;
  }

  constexpr int constant_slot(range value) {
    store_.steps += cost::vote;
    plan_.constants.push_back(value);
    return tail_plan<Use>::most_instructions + plan_.constants.size - 1;
  }

  constexpr int entry_slot(int node) {
    int& slot = nodes_.items[node].entry_slot;
    if (slot == 0) slot = constant_slot(net_.range_at(node)) + 1;
    return slot - 1;
  }

  constexpr int slot_of(int node) {
    return nodes_.items[node].slot != 0 ? nodes_.items[node].slot - 1 : entry_slot(node);
  }

  // Every instruction has these parts.
  static constexpr instruction written(job does, int a, int b, int c, int64 number) {
    return {does, formula::sum, a, b, c, number, 0, 0, 0, cost::saturating_range * 2};
  }

  constexpr int plan_formula(const expression& at) {
    const int a = slot_of(net_.operand_of(at, 0));
    const int b = slot_of(net_.operand_of(at, 1));
    instruction next = written(job_for(at), a, b, slot_of(net_.operand_of(at, 2)), at.constant);
    next.kind = at.kind;
    next.steps = at.steps;
    return append(next);
  }

  [[nodiscard]] constexpr job job_for(const expression& at) const {
    const expression& a = net_.expressions[net_.operand_of(at, 0)];
    const expression& b = net_.expressions[net_.operand_of(at, 1)];
    if (!at.is_finite || !a.is_finite || !b.is_finite || a.least < 0 || b.least < 0) return job::apply;
    if (at.kind == formula::product) return job::multiply;
    return at.kind == formula::quotient && b.least > 0 ? job::divide : job::apply;
  }

  constexpr int plan_shifts(int node) {
    const expression& sum = net_.expressions[node];
    int total = slot_of(node);
    store_.steps += cost::visit * (sum.end - sum.first);
    for (int i = sum.first; i < sum.end; ++i) {
      const operand& addend = net_.operands.items[i];
      const int now = nodes_.items[addend.source].slot;
      if (now == last_read_.items[i]) continue;
      const int before = last_read_[i] != 0 ? last_read_[i] - 1 : entry_slot(addend.source);
      total = append(written(job::shift, total, now - 1, before, addend.weight));
      last_read_[i] = now;
    }
    return total;
  }

  // Nothing can be taken back out of a sum that saturates, so it is added up anew.
  constexpr int plan_sum(const expression& sum) {
    int total = constant_slot({sum.constant, sum.constant});
    for (int i = sum.first; i < sum.end && fits(); ++i) {
      total = append(written(job::apply, total, slot_of(net_.operands[i].source), total, net_.operands[i].weight));
    }
    return total;
  }

  // Which ways its range can move as this level's digit rises.
  constexpr int trend_after(const expression& at) {
    store_.steps += cost::addend * (at.end - at.first);
    const job does = at.kind == formula::sum ? job::shift : job_for(at);
    if (does == job::apply) return rising | falling;
    int trend = 0;
    for (int i = at.first; i < at.end; ++i) {
      const node_state& source = nodes_.items[net_.operands.items[i].source];
      if ((source.levels >> level_ & 1) == 0) continue;
      const bool turns = does == job::divide ? i > at.first : net_.operands.items[i].weight < 0;
      trend |= turns && source.trend == rising ? falling : turns && source.trend == falling ? rising : source.trend;
    }
    return trend;
  }

  // That the range in `slot` holds 0. It spells the variables of `node`, if that is a sum.
  constexpr instruction& plan_check(int node, int slot) {
    const expression& at = net_.expressions[node];
    node_state& state = nodes_[node];
    if (state.first_place == 0) {
      state.first_place = plan_.places.size + 1;
      for (int i = at.first; i < at.end && at.kind == formula::sum && at.is_finite; ++i) list_place(net_.operands[i]);
      state.end_place = plan_.places.size + 1;
    }
    while (state.first_place < state.end_place && plan_.places[state.first_place - 1].level <= level_)
      ++state.first_place;
    const int index = append(written(job::check, slot, state.first_place - 1, state.end_place - 1, 0));
    return plan_.code[index];
  }

  constexpr void list_place(const operand& addend) {
    const expression& source = net_.expressions[addend.source];
    store_.steps += cost::vote;
    if (source.kind != formula::variable || source.low == source.high) return;
    plan_.places.push_back({ALPHAMETIC_LOWEST_BIT(nodes_[addend.source].levels), addend.weight,
                            static_cast<int>(source.low), static_cast<int>(source.high - source.low)});
  }
};

}  // namespace alphametic::detail::general
