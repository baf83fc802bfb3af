// Pruning from the left: ranges go up a constraint's tree, and what the relation allows comes back down.
#pragma once

#include "domain_store.hpp"

namespace alphametic::detail {

constexpr range range_of_form(const network& net, const domain_store& store, const expression& sum) {
  double low = 0, high = 0;
  for (const weighted *at = net.weights.items + sum.first_weight, *end = net.weights.items + sum.end_weight; at != end;
       ++at)
    at->weight > 0 ? (low += at->weight * store.low[at->variable], high += at->weight * store.high[at->variable])
                   : (low += at->weight * store.high[at->variable], high += at->weight * store.low[at->variable]);
  if (sum.is_exact && sum.left == sum.right) return {low, high};

  // Rounding errs in proportion to the terms, however much they cancel.
  const double margin = sum.is_exact ? 0 : rounding;
  low -= sum.error + magnitude(low) * margin, high += sum.error + magnitude(high) * margin;
  bool has_floor = sum.error < unbounded, has_ceiling = has_floor;
  for (int index = sum.left; index < sum.right; ++index) {
    const expression& part = net.expressions.items[index];
    const double least = part.factor * (part.factor > 0 ? part.value.low : part.value.high);
    const double most = part.factor * (part.factor > 0 ? part.value.high : part.value.low);
    low += least - magnitude(least) * margin, high += most + magnitude(most) * margin;
    has_floor = has_floor && least > -unbounded, has_ceiling = has_ceiling && most < unbounded;
  }
  return {has_floor ? low : -unbounded, has_ceiling ? high : unbounded};
}

// Sets the range of every expression of `relation`. Returns false if one has no value, as with a zero divisor.
constexpr bool evaluate_ranges(network& net, const domain_store& store, const constraint& relation) {
  expression* const all = net.expressions.items;
  for (int index = relation.end; index-- > relation.first;) {
    expression& at = all[index];
    const range value =
        at.op == operation::add        ? range_of_form(net, store, at)
        : at.op == operation::multiply ? product(all[at.left].value, all[at.right].value)
        : at.op == operation::divide   ? quotient(all[at.left].value, all[at.right].value, all[at.right].is_whole)
        : at.op == operation::modulo   ? remainder(all[at.left].value, all[at.right].value, at.is_whole)
                                       : power(all[at.left].value, all[at.right].value, all[at.left].is_whole);
    if (value.low > value.high) return false;
    at.value = at.wanted = at.is_exact ? value : widen(value, at.is_whole);
  }
  return true;
}

// The greatest whole number whose square is at most x, by Newton's method.
constexpr double square_root(double x) {
  const auto whole = static_cast<int64>(x);
  if (whole <= 0) return 0;
  int64 root = int64{2} << (ALPHAMETIC_HIGHEST_BIT(static_cast<uint64>(whole)) / 2);
  while (root > whole / root) root = (root + whole / root) / 2;
  return static_cast<double>(root);
}

// Trial division by small numbers only: the verifier has the last word on primes.
constexpr bool is_plainly_composite(double x) {
  constexpr int64 largest_divisor = 31;
  const auto whole = static_cast<int64>(x);
  for (int64 divisor = 2; divisor <= largest_divisor && divisor < whole; ++divisor)
    if (whole % divisor == 0) return true;
  return false;
}

// The part of `value` that can stand in relation `op` to 0.
constexpr range allowed_range(operation op, range value, bool is_whole) {
  const double step = is_whole ? 1 : 0;
  switch (op) {
    case operation::equal:
      return {0, 0};
    case operation::not_equal:
      return {value.low == 0 ? step : value.low, value.high == 0 ? -step : value.high};
    case operation::less:
    case operation::less_equal:
      return {value.low, op == operation::less ? -step : 0};
    case operation::greater:
    case operation::greater_equal:
      return {op == operation::greater ? step : 0, value.high};
    default:
      break;
  }
  range kept{larger(-round_down(-value.low), op == operation::prime ? 2 : 0), round_down(value.high)};
  if (kept.low > kept.high || kept.high >= exact_limit) return kept;
  if (op == operation::square) {
    const double first = kept.low == 0 ? 0 : square_root(kept.low - 1) + 1, last = square_root(kept.high);
    return {first * first, last * last};
  }
  while (kept.low <= kept.high && is_plainly_composite(kept.low)) ++kept.low;
  return kept;
}

constexpr bool want(expression& at, range limit) {
  at.wanted = {larger(at.wanted.low, limit.low), smaller(at.wanted.high, limit.high)};
  return at.wanted.low <= at.wanted.high;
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
      if (!want(left,
                widen(multiplies ? cofactor(at.wanted, right) : product(at.wanted, right.wanted), left.is_whole)) ||
          !want(right, widen(multiplies ? cofactor(at.wanted, left) : cofactor(left.wanted, at), right.is_whole)))
        return false;
    }
  }
  return true;
}

}  // namespace alphametic::detail
