// The way down: what the constraints want of an expression limits its operands, and in the end the variables.
#pragma once

#include "sieve.hpp"
#include "walk.hpp"

namespace alphametic::detail::general {

// Each function that prunes returns false if it shows that there is no solution.
template <on_demand Use>
class narrowing : public domain_store<Use> {
  using expression = late<general::expression, Use>;
  using formula = late<general::formula, Use>;

 public:
  using below = domain_store<Use>;
  using below::net, below::has_news, below::steps, below::narrow, below::refresh_ranges, below::exclude_taken_digits;

  static constexpr const char* digits_clash = "the digits clash";

  // Why the last pass failed, and the puzzle's relation that did, if one is to blame.
  const char* reason = digits_clash;
  int culprit = nowhere;

  // Once up the network and once down.
  constexpr bool prune() {
    refresh_ranges();
    ++pass_;
    last_wanted_ = nowhere;
    has_news = false;
    steps += cost::refresh * net.constraints.size + cost::visit * net.expressions.size;
    reason = "out of range";
    for (const constraint& each : net.constraints) {
      if (want(each.node, each.low, each.high)) continue;
      culprit = each.origin;
      return false;
    }
    culprit = net.constraints.size == 1 ? net.constraints[0].origin : nowhere;
    const expression* const all = net.expressions.items;
    const int64 pass = pass_;
    for (int node = last_wanted_; node >= net.puzzle_variables; --node) {
      if (all[node].wanted_in == pass && !narrow_operands(node)) return false;
    }
    reason = digits_clash;
    culprit = nowhere;
    return exclude_taken_digits();
  }

  // Says that the users of an expression can take only this part of its range.
  constexpr bool want(int node, int64 low, int64 high) {
    expression& at = net.expressions.items[node];
    const bool is_wanted = at.wanted_in == pass_;
    const int64 least = is_wanted ? at.wanted_low : at.low;
    const int64 most = is_wanted ? at.wanted_high : at.high;
    if (low <= least && high >= most) return true;
    range kept{low > least ? low : least, high < most ? high : most};
    if (kept.low > kept.high) return false;
    if (at.kind == formula::variable) return narrow(node, ((digit_mask{2} << kept.high) - 1) >> kept.low << kept.low);
    if (at.stride > 1) kept = aligned<Use>(kept, least, at.stride);
    if (kept.low > kept.high) {
      reason = "the last digits fail";
      return false;
    }
    at.wanted_in = pass_;
    at.wanted_low = kept.low;
    at.wanted_high = kept.high;
    if (node > last_wanted_) last_wanted_ = node;
    return true;
  }

 private:
  int64 pass_ = 0;
  int last_wanted_ = nowhere;

  constexpr bool want(int node, range bounds) { return want(node, bounds.low, bounds.high); }

  constexpr range wanted(int node) const {
    const expression& at = net.expressions.items[node];
    return at.wanted_in == pass_ ? range{at.wanted_low, at.wanted_high} : range{at.low, at.high};
  }

  constexpr bool narrow_operands(int node) {
    const expression& at = net.expressions.items[node];
    const range result{at.wanted_low, at.wanted_high};
    steps += cost::narrowing;
    if (at.kind == formula::sum) {
      if (at.is_walked && !walk(*this, at)) return false;
      return narrow_sum(at) && (!is_single(result) || sieve(*this, node, result.low, 0));
    }
    steps += 2 * (at.is_dear ? cost::saturating_range : at.steps);
    const int a = at.a;
    const int b = at.b;
    switch (at.kind) {
      case formula::product:
        return a == b ? narrow_base(a, 2, result) : narrow_factor(a, b, result) && narrow_factor(b, a, result);
      case formula::quotient:
        return narrow_quotient(a, b, result);
      case formula::remainder:
        return narrow_remainder(a, b, result);
      case formula::power:
        return !is_single(wanted(b)) || wanted(b).low < 1 || narrow_base(a, wanted(b).low, result);
      case formula::factorial:
        return result.high == unbounded || want(a, 0, factorial_root<Use>(result.high));
      case formula::absolute:
        return want(a, -result.high, result.high) && keep_outside(a, {1 - result.low, result.low - 1});
      case formula::within: {
        const range bounds{wanted(b).low, wanted(at.c).low};
        return result.low == 1 ? want(a, bounds) : keep_outside(a, bounds);
      }
      case formula::prime:
        return result.low == 0 || narrow_prime(a);
      default:
        return true;
    }
  }

  // If a sum may rise only so far above its least value, no one of its addends may rise further; likewise downward.
  // Shaped for the constant evaluator, like refresh_sum.
  constexpr bool narrow_sum(const expression& sum) {
    constexpr int64 any = 2 * unbounded;
    int64 rise = sum.low == -unbounded || sum.wanted_high == unbounded ? any : sum.wanted_high - sum.low;
    int64 fall = sum.high == unbounded || sum.wanted_low == -unbounded ? any : sum.high - sum.wanted_low;
    const bool is_finite = sum.is_finite;
    for (int i = sum.first, end = sum.end; i < end; ++i) {
      const operand& addend = net.operands.items[i];
      if (is_finite && addend.reach < unbounded && addend.reach <= (rise < fall ? rise : fall)) break;
      steps += cost::narrowed_addend;
      const expression& source = net.expressions.items[addend.source];
      const int64 low = source.low;
      const int64 high = source.high;
      if (low == high) continue;
      const int64 weight = addend.weight;
      const int64 size = weight > 0 ? weight : -weight;
      int64& up = weight > 0 ? rise : fall;
      int64& down = weight > 0 ? fall : rise;
      const int64 first = down != any && down / size < high - low ? high - down / size : low;
      const int64 last = up != any && up / size < high - low ? low + up / size : high;
      if (first == low && last == high) continue;
      steps += cost::narrowing;
      if (!want(addend.source, first, last)) return false;
      // What a variable has given up leaves the lighter ones less room, so a whole word settles in one pass.
      if (up != any) up -= size * (source.low - low);
      if (down != any) down -= size * (high - source.high);
    }
    return true;
  }

  constexpr bool narrow_factor(int factor, int other, range result) {
    const range by = wanted(other);
    if (is_single(wanted(factor)) || by.low < 0 || (by.low == 0 && result.low <= 0 && result.high >= 0)) return true;
    const range divisor = at_least(by, 1);
    return want(factor, -quotient_range<Use>(negated(result), divisor).high, quotient_range<Use>(result, divisor).high);
  }

  constexpr bool narrow_base(int base, int64 exponent, range result) {
    if (wanted(base).low < 0 || is_single(wanted(base))) return true;
    steps += 2 * cost::bit_of_loop * bit_length(result.high);
    return want(base, result.low <= 0 ? 0 : floor_root<Use>(result.low - 1, exponent) + 1,
                result.high == unbounded ? unbounded : floor_root<Use>(result.high, exponent));
  }

  constexpr bool narrow_quotient(int dividend, int divisor, range result) {
    const range a = wanted(dividend);
    const range b = at_least(wanted(divisor), 1);
    const range above = sum_range<Use>(result, only_one);
    if (!want(dividend, product_range<Use>(result, b).low, sum_range<Use>(product_range<Use>(above, b), only(-1)).high))
      return false;
    if (a.low < 0 || b.low == b.high) return true;
    return want(divisor, above.high > 0 && above.high < unbounded ? plus(a.low / above.high, 1) : 1,
                result.low > 0 && a.high < unbounded ? a.high / result.low : unbounded);
  }

  // Each end of the dividend moves in to the nearest number that leaves a wanted remainder.
  constexpr bool narrow_remainder(int dividend, int divisor, range result) {
    const range b = at_least(wanted(divisor), 1);
    if (!is_single(b)) return want(divisor, plus(result.low, 1), unbounded);
    if (result.low >= b.low) return false;
    if (!net[dividend].is_finite) return true;
    const range a = wanted(dividend);
    const int64 first = floor_remainder(a.low, b.low);
    const int64 last = floor_remainder(a.high, b.low);
    const range kept{first < result.low || first > result.high ? aligned<Use>(a, result.low, b.low).low : a.low,
                     last < result.low || last > result.high ? aligned<Use>(a, result.high, b.low).high : a.high};
    return want(dividend, kept) && (result.low != result.high || sieve(*this, dividend, result.low, b.low));
  }

  // If some number divides every value, only that number can be the prime.
  constexpr bool narrow_prime(int node) {
    const int64 divisor = common_divisor_of(net[node].low, net[node].stride);
    return want(node, 2, divisor > 1 ? divisor : unbounded) && sieve(*this, node, coprime, net.base);
  }

  // A range has no holes, so this prunes only where `bounds` covers one end of it.
  constexpr bool keep_outside(int node, range bounds) {
    const range value = wanted(node);
    if (bounds.low > bounds.high) return true;
    if (value.low >= bounds.low) return bounds.high < unbounded && want(node, bounds.high + 1, unbounded);
    return value.high > bounds.high || want(node, -unbounded, bounds.low - 1);
  }
};

}  // namespace alphametic::detail::general
