// Bounds the value of each node by the lengths of its words, to rule out readings whose sides can never meet.
#pragma once

#include "costs.hpp"
#include "draft.hpp"

namespace alphametic::detail::reader {

// digits * 2^shift, with 31 bits of digits. Floating point would round as the compiler's flags say.
struct bound {
  int64 digits;
  int shift;
};

struct bounds {
  bound low;
  bound high;
};

enum class rounding : unsigned char { down, up };

// A bound that has this shift stands for infinity, and one that must stay finite stops at half of it.
inline constexpr int endless = 1 << 24;

template <on_demand = when_used>
constexpr bound rounded(int64 digits, int shift, rounding way) {
  for (; digits >= int64{1} << 31 || digits <= -(int64{1} << 31); ++shift) {
    digits = (way == rounding::up ? digits + 1 : digits) >> 1;
  }
  if (digits == 0) return {0, 0};
  const bool may_be_endless = (digits > 0) == (way == rounding::up);
  return {digits, shift < endless / 2 ? shift : may_be_endless ? endless : endless / 2};
}

constexpr bound sum(bound a, bound b, rounding way) {
  if (a.shift < b.shift) return sum(b, a, way);
  const int gap = a.shift - b.shift < 40 ? a.shift - b.shift : 40;
  return rounded(a.digits + (way == rounding::up ? -(-b.digits >> gap) : b.digits >> gap), a.shift, way);
}

constexpr bound product(bound a, bound b, rounding way) { return rounded(a.digits * b.digits, a.shift + b.shift, way); }

constexpr bounds product(bounds a, bounds b) {
  return {product(a.low, b.low, rounding::down), product(a.high, b.high, rounding::up)};
}

constexpr bounds sum(bounds a, bounds b) {
  return {sum(a.low, b.low, rounding::down), sum(a.high, b.high, rounding::up)};
}
constexpr bounds negated(bounds a) { return {{-a.high.digits, a.high.shift}, {-a.low.digits, a.low.shift}}; }
constexpr bounds between(int64 low, int64 high) { return {{low, 0}, {high, 0}}; }

// Powers and factorials are multiplied out this far, which takes them past any word.
inline constexpr int most_factors = 300;

constexpr int64 factors_for(bound count) {
  return count.shift == 0 && count.digits < most_factors ? count.digits : most_factors;
}

// Of base^count, or of count! if there is no base.
template <on_demand = when_used>
constexpr bounds repeated_product(const bounds* base, bounds count) {
  bounds whole = between(1, 1);
  for (int i = 1; i <= factors_for(count.high); ++i) {
    const bounds next = product(whole, base != nullptr ? *base : between(i, i));
    if (i <= factors_for(count.low) || next.low.digits == 0) whole.low = next.low;
    if (next.high.digits != 0) whole.high = next.high;
  }
  if (factors_for(count.high) == most_factors) whole.high = {1, endless};
  return whole;
}

template <on_demand = when_used>
constexpr bounds bounds_of(operation op, bounds left, bounds right) {
  const bounds unknown{{-1, endless}, {1, endless}};
  if (op == operation::add) return sum(left, right);
  if (op == operation::subtract) return sum(left, negated(right));
  if (op == operation::negate) return negated(left);
  if (op == operation::truth) return between(0, 1);
  if (left.low.digits < 0) return unknown;
  if (op == operation::factorial) return repeated_product(nullptr, left);
  if (op == operation::power && right.high.digits < 0 && left.low.digits > 0) return between(0, 1);
  if (op == operation::exact_root || op == operation::floor_root) return {{0, 0}, left.high};
  if (right.low.digits < 0) return unknown;
  if (op == operation::multiply) return product(left, right);
  if (op == operation::power) return repeated_product(&left, right);
  if (op == operation::modulo) return {{0, 0}, right.high};
  const bool divides = op == operation::divide || op == operation::floor_divide;
  return divides && right.low.digits > 0 ? bounds{{0, 0}, left.high} : unknown;
}

template <on_demand = when_used>
constexpr bounds bounds_of_word(const draft& read, const node& word) {
  bounds value = between(0, 0);
  for (int i = 0; i < word.right; ++i) {
    const digit_mask digits = read.digits_for(read.places[word.left + i]);
    value = product(value, between(read.rules.base, read.rules.base));
    if (digits != 0) value = sum(value, between(ALPHAMETIC_LOWEST_BIT(digits), ALPHAMETIC_HIGHEST_BIT(digits)));
  }
  return value;
}

// Bounds node `index`, given the bounds of those before it, and returns what that cost.
template <on_demand = when_used>
constexpr int check_size(draft& read, bounds* known, int index) {
  const node& at = read.nodes[index];
  if (is_word(at.op)) {
    known[index] = bounds_of_word(read, at);
    return cost::bounds * at.right;
  }
  known[index] = between(0, 1);
  if (at.op == operation::distinct) return cost::node;
  const bounds right = known[operand_count(at.op) == 2 ? at.right : at.left];
  if (!is_relation(at.op)) known[index] = bounds_of(at.op, known[at.left], right);
  if (at.must_hold && is_comparison(at.op) && at.op != operation::not_equal) {
    const bounds excess = sum(known[at.left], negated(right));
    const bool may_be_less = at.op == operation::less || at.op == operation::less_equal;
    const bool may_be_greater = at.op == operation::greater || at.op == operation::greater_equal;
    read.is_impossible |= (excess.high.digits < 0 && !may_be_less) || (excess.low.digits > 0 && !may_be_greater);
  }
  return cost::bounds * (at.op == operation::power || at.op == operation::factorial ? most_factors : 1);
}

}  // namespace alphametic::detail::reader
