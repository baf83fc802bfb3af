// Chooses the next variable: the one whose digit tells most, for the fewest branches.
#pragma once

#include "domain_store.hpp"

namespace alphametic::detail::general {

// Each constraint has votes to give, more the nearer it is to being decided. They flow down to the operands that make
// its range wide. Where ranges say nothing, as of a prime, they are shared out evenly.
template <on_demand Use>
class ballot {
  using expression = late<general::expression, Use>;
  using formula = late<general::formula, Use>;

 public:
  list<int64, Use> scores;  // by variable; 0 if it has its digit
  int winner = nowhere;
  int open_count = 0;
  bool is_settled = false;  // every constraint holds, whatever the open variables take

  // The ranges must be up to date.
  constexpr void hold(domain_store<Use>& store) {
    network<Use>& net = store.net;
    expression* const all = net.expressions.items;
    variable_set open = 0;
    for (const variable& each : net.variables) open |= all[each.node].stride != 0 ? all[each.node].depends : 0;
    store.steps += cost::vote * (net.variables.size + net.constraints.size) + cost::visit * net.expressions.size;
    winner = nowhere;
    is_settled = true;
    for (const constraint& each : net.constraints) {
      if (net.always_holds(each)) continue;
      is_settled = false;
      if (open == 0) return;
      const bool is_denial = each.high == 0 && all[each.node].low == 0 && all[each.node].high == 1;
      const bool is_weak = is_denial || each.low == -unbounded || each.high == unbounded;
      const int64 votes = votes_for(each.inputs & open) / (is_weak ? weak_discount : 1);
      if (each.from_right && vote_for_lowest(store, all[each.node].depends, votes)) continue;
      all[each.node].votes += votes;
    }
    if (open == 0) return;
    if (net.gain != nowhere) all[net.gain].votes += votes_for(all[net.gain].depends & open);
    for (int node = net.expressions.size; node-- > net.puzzle_variables;) {
      if (all[node].votes != 0 || all[node].even_votes != 0) pass_down(store, all[node]);
    }
    count(net);
  }

 private:
  static constexpr int64 all_votes = int64{1} << 34;
  // An inequality or a `not` rules out little, and what is not inside a product mostly follows from what is.
  static constexpr int64 weak_discount = 30;
  static constexpr int64 output_discount = 10;

  static constexpr int64 votes_for(variable_set open) {
    const int64 ways = ALPHAMETIC_BIT_COUNT(open) + 1;
    return all_votes / (ways * ways);
  }

  constexpr void count(network<Use>& net) {
    if (scores.size == 0) scores = list<int64, Use>(net.variables.size);
    int64 best = 0;
    open_count = 0;
    for (int i = 0; i < net.variables.size; ++i) {
      const variable& each = net.variables.items[i];
      expression& at = net.expressions.items[each.node];
      const int64 votes = (at.votes + at.even_votes) * (each.is_input ? output_discount : 1) + max_base;
      const int64 score = at.stride == 0 ? 0 : votes / ALPHAMETIC_BIT_COUNT(at.digits);
      scores.items[i] = score;
      at.votes = at.even_votes = 0;
      if (score != 0) ++open_count;
      if (score > best) {
        best = score;
        winner = i;
      }
    }
  }

  static constexpr bool vote_for_lowest(domain_store<Use>& store, variable_set among, int64 votes) {
    store.steps += cost::addend * store.net.variables.size;
    int lowest = nowhere;
    int least = 0;
    for (const variable& each : store.net.variables) {
      const expression& at = store.net.expressions.items[each.node];
      const int rank = 2 * each.column + (each.is_input ? 0 : 1);
      if (at.stride == 0 || (at.depends & among) == 0 || (lowest != nowhere && rank >= least)) continue;
      lowest = each.node;
      least = rank;
    }
    if (lowest != nowhere) store.net[lowest].votes += votes;
    return lowest != nowhere;
  }

  // How much an operand adds to the width of an expression, in any unit.
  static constexpr int64 influence(const expression& at, const operand& each, const expression& source) {
    const int64 width = smaller(source.high - source.low, unbounded);
    if (at.kind == formula::sum) return times(magnitude_of(each.weight), width) / (at.end - at.first) + 1;
    constexpr int64 whole = 4096;
    const int64 size = source.high > -source.low ? source.high : -source.low;
    return 1 + (size < half_word ? width * whole / size : width / (size / whole));
  }

  static constexpr void pass_down(domain_store<Use>& store, expression& at) {
    if (at.kind == formula::variable) {
      if (at.first == nowhere) at.votes = at.even_votes = 0;
      return;
    }
    int64 votes = at.votes;
    int64 even_votes = at.even_votes;
    at.votes = at.even_votes = 0;
    const network<Use>& net = store.net;
    if (at.kind != formula::sum && is_blind(net, at)) {
      if (reads_low_digits(net, at) && vote_for_lowest(store, at.depends, votes)) return;
      even_votes += votes;
      votes = 0;
    }
    expression* const all = net.expressions.items;
    const operand* const operands = net.operands.items;
    if (at.kind != formula::sum && (at.b == at.a || (all[at.b].stride == 0 && at.kind != formula::modular_power))) {
      store.steps += cost::vote;
      all[at.a].votes += votes;
      all[at.a].even_votes += even_votes;
      return;
    }
    const bool is_plain_sum = at.kind == formula::sum && at.is_finite;
    store.steps += (is_plain_sum ? cost::vote : cost::plain_range) * (at.end - at.first + 1);
    int64 total = is_plain_sum ? at.high - at.low : 0;
    int open = 0;
    for (int i = at.first, end = at.end; i < end; ++i) {
      const expression& source = all[operands[i].source];
      if (source.low == source.high) continue;
      ++open;
      if (!is_plain_sum) total += influence(at, operands[i], source);
    }
    if (total == 0) return;
    if (at.is_walked && open > 2) {
      all[narrowest_operand(net, at)].votes += votes;
      return;
    }
    constexpr int exact_bits = 16;
    const int shift = total >> exact_bits == 0 ? 0 : bit_length(total) - exact_bits;
    for (int i = at.first, end = at.end; i < end; ++i) {
      expression& source = all[operands[i].source];
      const int64 width = source.high - source.low;
      if (width == 0) continue;
      const int64 part = is_plain_sum ? operands[i].weight * width : influence(at, operands[i], source);
      source.votes += votes * ((part < 0 ? -part : part) >> shift) / (total >> shift);
      source.even_votes += even_votes / open;
    }
  }

  // A sum of powers is walked once two are left, so the others are best settled one by one.
  static constexpr int narrowest_operand(const network<Use>& net, const expression& sum) {
    int narrowest = nowhere;
    int64 least = 0;
    for (const operand& each : net.operands_of(sum)) {
      const range value = net[each.source];
      if (value.low == value.high || (narrowest != nowhere && value.high - value.low >= least)) continue;
      narrowest = each.source;
      least = value.high - value.low;
    }
    return narrowest;
  }

  // Whether narrowing its operands' ranges a little would leave its own as wide as it is.
  static constexpr bool is_blind(const network<Use>& net, const expression& at) {
    if (at.kind != formula::remainder) return at.is_dear;
    return net[at.b].stride == 0 && at.high - at.low + at.stride >= net[at.b].low;
  }

  // Whether it is a remainder by a number that divides a power of the base.
  static constexpr bool reads_low_digits(const network<Use>& net, const expression& at) {
    if (at.kind != formula::remainder && at.kind != formula::modular_power) return false;
    const expression& divisor = net[at.kind == formula::remainder ? at.b : at.c];
    int64 rest = divisor.stride == 0 && divisor.low > 1 ? divisor.low : 0;
    for (int64 shared = net.base; rest > 1 && shared > 1; rest /= shared) shared = common_divisor_of(rest, shared);
    return rest == 1;
  }
};

}  // namespace alphametic::detail::general
