// Adds expressions to a network. It folds those that are constant, and finds those that it has already.
#pragma once

#include "costs.hpp"
#include "refresh.hpp"

namespace alphametic::detail::general {

template <on_demand Use>
class network_builder {
  using expression = late<general::expression, Use>;
  using formula = late<general::formula, Use>;

 public:
  network<Use>& net;
  meter& work;

  constexpr network_builder(network<Use>& into, meter& budget, int puzzle_size)
      : net(into), work(budget), buckets_(puzzle_size + 1) {
    net.expressions.reserve(2 * puzzle_size + net.puzzle_variables);
    net.operands.reserve(4 * puzzle_size + net.puzzle_variables);
    links_.reserve(net.expressions.capacity);
  }

  constexpr int add_variable(digit_mask digits, variable_set bit, int index) {
    work.spend(cost::new_variable);
    if (digits == 0) net.is_impossible = true;
    expression made{};
    made.digits = digits == 0 ? 1 : digits;
    made.low = ALPHAMETIC_LOWEST_BIT(made.digits);
    made.high = ALPHAMETIC_HIGHEST_BIT(made.digits);
    made.stride = made.low == made.high ? 0 : 1;
    made.depends = bit;
    made.is_finite = made.is_exact = true;
    made.first = made.end = index;
    return append(made, nowhere);
  }

  constexpr int constant(int64 value) { return finish(formula::sum, net.operands.size, value); }

  constexpr int apply(formula kind, int a, int b = nowhere, int c = nowhere, int64 parameter = 0) {
    const int first = net.operands.size;
    net.operands.push_back({a, 1, 0});
    if (b != nowhere) net.operands.push_back({b, 1, 0});
    if (c != nowhere) net.operands.push_back({c, 1, 0});
    return finish(kind, first, parameter);
  }

  constexpr int absolute(int node) { return net[node].low >= 0 ? node : apply(formula::absolute, node); }

  constexpr int within(int node, range bounds) {
    const range value = net[node];
    const bool is_its_own_truth = value.low == 0 && value.high == 1 && bounds.low == 1;
    return is_its_own_truth ? node : apply(formula::within, node, constant(bounds.low), constant(bounds.high));
  }

  // A sum is made by a run of add() and then finish_sum(), with no other expression made in between.
  constexpr void add(int source, int64 weight) {
    link& mine = links_.items[source];
    if (mine.last_sum != sum_count_) {
      mine.last_sum = sum_count_;
      mine.addend = net.operands.size;
      net.operands.push_back({source, 0, 0});
      ++addend_count_;
    }
    net.operands.items[mine.addend].weight += weight;
  }

  constexpr int finish_sum() {
    operand* const all = net.operands.items;
    const int first = net.operands.size - addend_count_;
    int end = first;
    int64 total = 0;
    for (int i = first; i < net.operands.size; ++i) {
      operand next = all[i];
      const range& value = net.expressions.items[next.source];
      const int64 amount = times(next.weight, value.low);
      if (next.weight == 0 || (is_single(value) && magnitude_of(amount) + magnitude_of(total) < unbounded)) {
        total += amount;
        continue;
      }
      next.reach = times(magnitude_of(next.weight), smaller(value.high - value.low, unbounded));
      int at = end++;
      for (; at > first && comes_before(next, all[at - 1]); --at) all[at] = all[at - 1];
      all[at] = next;
      work.spend(cost::sorting_move * (end - at));
    }
    ++sum_count_;
    addend_count_ = 0;
    const bool is_alone = end == first + 1 && all[first].weight == 1 && total == 0;
    net.operands.size = is_alone ? first : end;
    return is_alone ? all[first].source : finish(formula::sum, first, total);
  }

  constexpr int weighted_sum(int a, int64 a_weight, int b, int64 b_weight) {
    add(a, a_weight);
    add(b, b_weight);
    return finish_sum();
  }

  // States that an expression lies within `bounds`, and gives the constraint that says so.
  constexpr constraint& require(int node, range bounds, int origin) {
    int& index = net[node].constraint;
    if (index == nowhere) {
      index = net.constraints.size;
      net.constraints.push_back({.node = node, .low = bounds.low, .high = bounds.high, .origin = origin});
    }
    constraint& stated = net.constraints[index];
    stated.low = larger(stated.low, bounds.low);
    stated.high = smaller(stated.high, bounds.high);
    return stated;
  }

 private:
  // By expression.
  struct link {
    int same_hash;  // the expression before it in its bucket
    int last_sum;   // that it was added to
    int addend;     // its operand in that sum
  };

  list<int, Use> buckets_;  // by hash: the last such expression, plus 1
  list<link, Use> links_;
  int sum_count_ = 1;
  int addend_count_ = 0;

  static constexpr bool comes_before(const operand& a, const operand& b) {
    return a.reach > b.reach || (a.reach == b.reach && a.source < b.source);
  }

  constexpr int append(expression& made, int same_hash) {
    made.least = made.low;
    made.bit = made.depends == 0 ? 0 : uint64{1} << net.expressions.size % 64;
    made.constraint = nowhere;
    net.expressions.push_back(made);
    links_.push_back({same_hash, 0, 0});
    return net.expressions.size - 1;
  }

  // Its operands are the last of the network's, from `first` on.
  constexpr int finish(formula kind, int first, int64 parameter) {
    const operand* const operands = net.operands.items + first;
    const int count = net.operands.size - first;
    work.spend(cost::lookup * (count + 1));
    auto hash = static_cast<uint64>(parameter);
    for (int i = 0; i < count; ++i) hash = hash * 31 + static_cast<uint64>(operands[i].source);
    int& bucket = buckets_.items[hash % static_cast<uint64>(buckets_.size)];
    for (int other = bucket - 1; other != nowhere; other = links_.items[other].same_hash) {
      const expression& known = net.expressions.items[other];
      if (known.kind != kind || known.constant != parameter || !has_operands(known, operands, count)) continue;
      net.operands.size = first;
      return other;
    }
    expression made{};
    made.kind = kind;
    made.first = first;
    made.end = first + count;
    made.constant = parameter;
    describe(made);
    if (count > 0 && is_single(made)) {
      net.operands.size = first;
      return constant(made.low);
    }
    const int same_hash = bucket - 1;
    bucket = net.expressions.size + 1;
    return append(made, same_hash);
  }

  constexpr bool has_operands(const expression& known, const operand* operands, int count) const {
    if (known.end - known.first != count) return false;
    const operand* const own = net.operands.items + known.first;
    for (int i = 0; i < count; ++i) {
      if (own[i].source != operands[i].source || own[i].weight != operands[i].weight) return false;
    }
    return true;
  }

  // Fills in what follows from its formula and operands.
  constexpr void describe(expression& made) {
    const formula kind = made.kind;
    extent<Use> operands;
    bool is_exact = true;
    if (kind == formula::sum) operands.add(made.constant, only_one);
    for (int i = made.first; i < made.end; ++i) {
      const operand& each = net.operands.items[i];
      const expression& source = net.expressions.items[each.source];
      if (i == made.first) made.a = made.b = made.c = each.source;
      if (i == made.first + 1) made.b = each.source;
      if (i == made.first + 2) made.c = each.source;
      made.depends |= source.depends;
      made.operand_bits |= source.bit;
      is_exact = is_exact && (source.is_exact || (kind == formula::within && i > made.first));
      operands.add(each.weight, source);
    }
    const int64 size = operands.size();
    made.steps = steps_of(made, size);
    made.is_dear = kind == formula::prime || kind == formula::common_divisor || kind == formula::modular_power ||
                   kind == formula::power_limb || kind == formula::factorial_limb;
    made.is_finite = kind == formula::sum && size < unbounded;
    work.spend(cost::new_expression + cost::new_operand * (made.end - made.first) + made.steps);
    if (made.is_finite) {
      refresh_sum(net, made);
    } else {
      refresh_other(net, made);
    }
    if (kind != formula::sum) made.is_finite = made.low > -unbounded && made.high < unbounded;
    made.is_exact = is_exact && made.is_finite && (kind != formula::prime || size <= largest_modulus);
  }

  // `size` is that of its operands together.
  constexpr int64 steps_of(const expression& made, int64 size) const {
    const int64 bits = bit_length(size);
    const int64 limbs = made.constant / most_limbs;
    switch (made.kind) {
      case formula::sum:
        return (made.end - made.first) * (size < unbounded ? cost::addend : cost::saturating_range);
      case formula::product:
      case formula::quotient:
      case formula::remainder:
        return size < half_word && net[made.a].low >= 0 && net[made.b].low >= 0 ? cost::plain_range
                                                                                : cost::saturating_range;
      case formula::absolute:
      case formula::within:
        return cost::plain_range;
      case formula::factorial:
        return cost::saturating_range;
      case formula::power_limb:
      case formula::factorial_limb:
        return cost::saturating_range +
               cost::bit_of_loop * limbs * smaller(larger(net[made.b].high, 0), limbs * bit_length(half_word));
      case formula::prime:
        return cost::saturating_range + cost::bit_of_loop * bits * (size < half_word ? 1 : cost::long_prime_factor);
      default:
        return cost::saturating_range + cost::bit_of_loop * bits;
    }
  }
};

}  // namespace alphametic::detail::general
