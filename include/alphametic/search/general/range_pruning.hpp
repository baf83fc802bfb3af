// Pruning from the left: ranges go up a constraint's tree, and what the relation allows comes back down.
#pragma once

#include "domain_store.hpp"

namespace alphametic::detail {

constexpr range range_of_form(const network& net, const domain_store& store, const expression& sum) {
  double low = 0, high = 0, weight = 0;
  int variable = 0;
  for (const weighted *at = net.weights.items + sum.first_weight, *end = net.weights.items + sum.end_weight; at != end;
       ++at)
    variable = at->variable, weight = at->weight,
    low += weight * (weight > 0 ? store.low[variable] : store.high[variable]),
    high += weight * (weight > 0 ? store.high[variable] : store.low[variable]);
  if (sum.is_exact && sum.left == sum.right) return {low, high};

  // Rounding errs in proportion to the terms, however much they cancel.
  const double shrink = sum.is_exact ? 1 : 1 - rounding, stretch = sum.is_exact ? 1 : 1 + rounding;
  low = low * (low > 0 ? shrink : stretch) - sum.error;
  high = high * (high > 0 ? stretch : shrink) + sum.error;
  bool has_floor = sum.error < unbounded, has_ceiling = has_floor;
  for (int index = sum.left; index < sum.right; ++index) {
    const expression& part = net.expressions.items[index];
    weight = part.factor;
    const double least = weight * (weight > 0 ? part.value.low : part.value.high);
    const double most = weight * (weight > 0 ? part.value.high : part.value.low);
    low += least * (least > 0 ? shrink : stretch);
    high += most * (most > 0 ? stretch : shrink);
    has_floor = has_floor && least > -unbounded;
    has_ceiling = has_ceiling && most < unbounded;
  }
  return {has_floor ? low : -unbounded, has_ceiling ? high : unbounded};
}

// Sets the range of every expression of `relation`. Returns false if one has no value, as with a zero divisor.
constexpr bool evaluate_ranges(network& net, const domain_store& store, const constraint& relation) {
  expression* const all = net.expressions.items;
  for (int index = relation.end; index-- > relation.first;) {
    expression& at = all[index];
    const operation op = at.op;
    const range value =
        op == operation::add        ? range_of_form(net, store, at)
        : op == operation::multiply ? product(all[at.left].value, all[at.right].value)
        : op == operation::divide   ? quotient(all[at.left].value, all[at.right].value, all[at.right].is_whole)
        : op == operation::modulo   ? remainder(all[at.left].value, all[at.right].value, at.is_whole)
                                    : power(all[at.left].value, all[at.right].value, all[at.left].is_whole);
    if (value.low > value.high) return false;
    at.value = at.wanted = at.is_exact ? value : widen(value, at.is_whole);
  }
  return true;
}

constexpr bool want(expression& at, range limit) {
  range& wanted = at.wanted;
  return (limit.low > wanted.low ? wanted.low = limit.low : wanted.low) <=
         (limit.high < wanted.high ? wanted.high = limit.high : wanted.high);
}

// If a form may rise only so far above its least value, no one of its terms may rise further; likewise downward.
constexpr bool narrow_form(network& net, domain_store& store, const expression& sum) {
  const double stretch = sum.is_exact ? 1 : 1 + rounding;
  double rise =
      sum.wanted.high < huge && sum.value.low > -huge ? (sum.wanted.high - sum.value.low) * stretch : unbounded;
  double fall =
      sum.wanted.low > -huge && sum.value.high < huge ? (sum.value.high - sum.wanted.low) * stretch : unbounded;

  for (const weighted *at = net.weights.items + sum.first_weight, *end = net.weights.items + sum.end_weight; at != end;
       ++at) {
    const double low = store.low[at->variable], high = store.high[at->variable];
    if (low == high) continue;
    const double weight = at->weight > 0 ? at->weight : -at->weight, room = rise < fall ? rise : fall;
    if (weight * net.base <= room) break;
    if (weight * (high - low) <= room) continue;
    double& up = at->weight > 0 ? rise : fall;
    double& down = at->weight > 0 ? fall : rise;
    const int last = static_cast<int>(up < weight * (high - low) ? low + round_down(up / weight) : high);
    const int first = static_cast<int>(down < weight * (high - low) ? high - round_down(down / weight) : low);
    if (!store.narrow(at->variable, ((2ULL << last) - 1) & ~0ULL << first)) return false;
    // What this term has given up leaves the lighter ones less room, so a whole word settles in one pass.
    up = larger(up - weight * (store.low[at->variable] - low), 0);
    down = larger(down - weight * (high - store.high[at->variable]), 0);
  }

  for (int index = sum.left; index < sum.right; ++index) {
    expression& part = net.expressions.items[index];
    if (part.value.low == part.value.high) continue;
    const double up = (part.factor > 0 ? rise : fall), down = (part.factor > 0 ? fall : rise);
    const double scale = magnitude(part.factor);
    const range limit{down < unbounded ? part.value.high - down / scale : -unbounded,
                      up < unbounded ? part.value.low + up / scale : unbounded};
    if (!want(part, sum.is_exact && scale == 1 ? limit : widen(limit, part.is_whole))) return false;
  }
  return true;
}

// The values x that give x * other within `result`. If both of those can be 0, any x will do.
constexpr range cofactor(range result, const expression& other) {
  const bool zero_serves = result.low <= 0 && result.high >= 0 && other.wanted.low <= 0 && other.wanted.high >= 0;
  return zero_serves ? everything : quotient(result, other.wanted, other.is_whole);
}

// Passes `wanted` down from the root of `relation` to its variables. Powers and remainders pass nothing down:
// they cut a branch on the way up.
constexpr bool narrow_ranges(network& net, domain_store& store, const constraint& relation) {
  expression* const all = net.expressions.items;
  for (int index = relation.first; index < relation.end; ++index) {
    const expression& at = all[index];
    if (at.wanted.low == at.value.low && at.wanted.high == at.value.high) continue;
    if (at.op == operation::add) {
      if (!narrow_form(net, store, at)) return false;
    } else if (at.op == operation::multiply || at.op == operation::divide) {
      expression &left = all[at.left], &right = all[at.right];
      const bool multiplies = at.op == operation::multiply;
      // An operand that is one value has nothing to lose, and the way up has already tested it.
      if (left.value.low != left.value.high &&
          !want(left, widen(multiplies ? cofactor(at.wanted, right) : product(at.wanted, right.wanted), left.is_whole)))
        return false;
      if (right.value.low != right.value.high &&
          !want(right, widen(multiplies ? cofactor(at.wanted, left) : cofactor(left.wanted, at), right.is_whole)))
        return false;
    }
  }
  return true;
}

}  // namespace alphametic::detail
