// Interval arithmetic on whole numbers. A result holds every value that its operands can give, and is a single
// number when they are.
#pragma once

#include "number_theory.hpp"

namespace alphametic::detail::general {

// A `high` of `unbounded` is no bound at all, and nor is a `low` of `-unbounded`.
struct range {
  int64 low;
  int64 high;
};

inline constexpr range only_zero{0, 0};
inline constexpr range only_one{1, 1};
inline constexpr range not_negative{0, unbounded};
inline constexpr range positive{1, unbounded};
inline constexpr range negative{-unbounded, -1};
inline constexpr range true_or_false{0, 1};

constexpr bool is_single(const range& x) { return x.low == x.high && x.low < unbounded && x.low > -unbounded; }
constexpr range only(int64 value) { return {value, value}; }
constexpr range negated(range x) { return {-x.high, -x.low}; }
constexpr range at_least(range x, int64 least) { return {larger(x.low, least), larger(x.high, least)}; }

template <on_demand Use>
constexpr range sum_range(range a, range b) {
  return {a.low == -unbounded || b.low == -unbounded ? -unbounded : plus(a.low, b.low),
          a.high == unbounded || b.high == unbounded ? unbounded : plus(a.high, b.high)};
}

template <on_demand Use>
constexpr range product_range(const range& a, const range& b) {
  if (a.low >= 0 && b.low >= 0 && a.high < half_word && b.high < half_word) return {a.low * b.low, a.high * b.high};
  const int64 lows = times(a.low, b.low);
  const int64 highs = times(a.high, b.high);
  if (a.low >= 0 && b.low >= 0) return {lows, highs};
  const int64 low_high = times(a.low, b.high);
  const int64 high_low = times(a.high, b.low);
  return {smaller(smaller(lows, highs), smaller(low_high, high_low)),
          larger(larger(lows, highs), larger(low_high, high_low))};
}

// How far above and below 0 the addends of a sum can take it, in any order. Each counts for at least its weight.
template <on_demand Use>
struct extent {
  int64 above = 0;
  int64 below = 0;

  constexpr void add(int64 weight, const range& value) {
    int64& same_sign = weight > 0 ? above : below;
    int64& other_sign = weight > 0 ? below : above;
    const int64 size = weight > 0 ? weight : -weight;
    same_sign += size < half_word && value.high < half_word ? size * (value.high > 0 ? value.high : 1)
                                                            : times(size, larger(value.high, 1));
    if (same_sign > unbounded) same_sign = unbounded;
    if (value.low < 0) other_sign = plus(other_sign, times(size, -value.low));
  }
  constexpr int64 size() const { return above > below ? above : below; }
};

// Rounds down. Needs a positive divisor, as does the remainder.
template <on_demand Use>
constexpr range quotient_range(const range& a, const range& b) {
  if (a.low >= 0 && a.high < unbounded) return {a.low / b.high, a.high / b.low};
  const auto by_highest = [&](int64 x) { return b.high < unbounded ? floor_quotient(x, b.high) : x < 0 ? -1 : 0; };
  return {a.low == -unbounded ? a.low
          : a.low < 0         ? floor_quotient(a.low, b.low)
                              : by_highest(a.low),
          a.high == unbounded ? a.high
          : a.high < 0        ? by_highest(a.high)
                              : a.high / b.low};
}

// It is below the divisor, and at most what the least quotient leaves. If that is below every divisor, no other
// quotient is possible.
template <on_demand Use>
constexpr range remainder_range(const range& a, const range& b) {
  const int64 limit = b.high == unbounded ? unbounded : b.high - 1;
  if (a.high == unbounded) return {0, limit};
  if (a.low >= 0) {
    const int64 quotient = a.low / b.high;
    const int64 most = a.high - quotient * b.low;
    return {most < b.low ? a.low - quotient * b.high : 0, most < limit ? most : limit};
  }
  if (a.low == -unbounded) return {0, limit};
  if (!is_single(b)) {
    const bool wraps_once = a.high < 0 && a.low >= -b.low && b.high < unbounded;
    return wraps_once ? range{a.low + b.low, a.high + b.high} : range{0, limit};
  }
  const int64 first = floor_remainder(a.low, b.low);
  return a.high - a.low < b.low - first ? range{first, first + (a.high - a.low)} : range{0, limit};
}

// Needs operands that are not negative.
template <on_demand Use>
constexpr range power_range(range x, range exponent) {
  return {raised<Use>(x.low, x.low == 0 ? exponent.high : exponent.low),
          raised<Use>(x.high, x.high == 0 ? exponent.low : exponent.high)};
}

// Likewise.
template <on_demand Use>
constexpr range common_divisor_range(const range& a, const range& b) {
  if (is_single(a) && is_single(b)) return only(common_divisor_of(a.low, b.low));
  const int64 either = larger(a.high, b.high);
  return {a.low > 0 || b.low > 0 ? 1 : 0, smaller(a.low > 0 ? a.high : either, b.low > 0 ? b.high : either)};
}

template <on_demand Use>
constexpr range root_range(const range& x, int64 degree) {
  const int64 lowest = floor_root<Use>(x.low, degree);
  return {lowest, x.high == unbounded ? unbounded : x.high == x.low ? lowest : floor_root<Use>(x.high, degree)};
}

template <on_demand Use>
constexpr range prime_range(const range& x) {
  if (!is_single(x)) return {0, x.high < 2 ? 0 : 1};
  return !may_be_prime<Use>(x.low) ? only_zero : x.low <= largest_modulus ? only_one : true_or_false;
}

}  // namespace alphametic::detail::general
