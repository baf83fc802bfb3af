// Interval arithmetic on doubles. Every result holds every value that its operands can give.
#pragma once

#include "../../core/digits.hpp"

namespace alphametic::detail {

// Infinity is no constant expression, so `unbounded` stands for it. No finite bound passes `huge`, and the gap
// between them keeps a sum of the two unbounded.
inline constexpr double unbounded = 1e150;
inline constexpr double huge = 1e130;
// Far more than the rounding of any one operation, be it a sum of thousands of terms or a power.
inline constexpr double rounding = 1e-11;

// Empty if low > high.
struct range {
  double low, high;
};

inline constexpr range everything{-unbounded, unbounded};
inline constexpr range nothing{1, 0};

constexpr double smaller(double a, double b) { return a < b ? a : b; }
constexpr double larger(double a, double b) { return a > b ? a : b; }
constexpr double magnitude(double x) { return x < 0 ? -x : x; }

constexpr double round_down(double x) {
  if (x >= exact_limit || x <= -exact_limit) return x;
  const auto whole = static_cast<double>(static_cast<int64>(x));
  return whole > x ? whole - 1 : whole;
}

// Moves both ends outward past any rounding error. Whole numbers then move back in, so small ones stay exact.
constexpr range widen(range x, bool is_whole) {
  constexpr double tiny = 1e-100;  // keeps reciprocals finite
  constexpr double shrink = 1 - rounding, stretch = 1 + rounding;
  const double low = x.low < -huge ? -unbounded : x.low > huge ? huge : x.low * (x.low > 0 ? shrink : stretch) - tiny;
  const double high = x.high > huge    ? unbounded
                      : x.high < -huge ? -huge
                                       : x.high * (x.high > 0 ? stretch : shrink) + tiny;
  return is_whole ? range{-round_down(-low), round_down(high)} : range{low, high};
}

constexpr double times(double a, double b) {
  if (a == 0 || b == 0) return 0;
  return magnitude(a) < unbounded && magnitude(b) < unbounded ? a * b : (a < 0) == (b < 0) ? unbounded : -unbounded;
}

constexpr range product(range a, range b) {
  if (a.low >= 0 && b.low >= 0 && a.high < unbounded && b.high < unbounded) return {a.low * b.low, a.high * b.high};
  const double p = times(a.low, b.low), q = times(a.low, b.high), r = times(a.high, b.low), s = times(a.high, b.high);
  return {smaller(smaller(p, q), smaller(r, s)), larger(larger(p, q), larger(r, s))};
}

// Of the values of `x` other than 0. A whole number that is not 0 is at least 1 away from it.
constexpr range reciprocal(range x, bool is_whole) {
  if (x.low == 0 && x.high == 0) return nothing;
  const double steepest = is_whole ? 1 : unbounded;
  return {x.low >= 0   ? (x.high < unbounded ? 1 / x.high : 0)
          : x.high < 0 ? 1 / x.high
                       : -steepest,
          x.high <= 0 ? (x.low > -unbounded ? 1 / x.low : 0)
          : x.low > 0 ? 1 / x.low
                      : steepest};
}

constexpr range quotient(range a, range b, bool b_is_whole) {
  if (a.low >= 0 && b.low > 0 && a.high < unbounded && b.high < unbounded) return {a.low / b.high, a.high / b.low};
  const range inverse = reciprocal(b, b_is_whole);
  return inverse.low > inverse.high ? nothing : product(a, inverse);
}

// Floor modulo. It lies between 0 and the divisor, and where the quotient can be only one number it is a - q * b.
constexpr range remainder(range a, range b, bool is_whole) {
  if (b.low == 0 && b.high == 0) return nothing;
  const double gap = is_whole ? 1 : 0;
  const range limits{smaller(b.low + gap, 0), larger(b.high - gap, 0)};
  const double size = larger(magnitude(a.low), magnitude(a.high));
  if ((b.low <= 0 && b.high >= 0) || size >= exact_limit) return limits;
  // Whole numbers this small divide exactly enough to round; others need a margin.
  const double first = a.low / b.low, second = a.low / b.high, third = a.high / b.low, fourth = a.high / b.high;
  range q{smaller(smaller(first, second), smaller(third, fourth)),
          larger(larger(first, second), larger(third, fourth))};
  if (!is_whole) q = widen(q, false);
  const double times_in = round_down(q.low);
  if (times_in != round_down(q.high) || magnitude(times_in) >= exact_limit) return limits;
  const range taken = product({times_in, times_in}, b);
  const double error = is_whole ? 0 : (size + larger(magnitude(taken.low), magnitude(taken.high))) * rounding;
  return {larger(limits.low, a.low - taken.high - error), smaller(limits.high, a.high - taken.low + error)};
}

// x^n for x >= 0 and whole n >= 0. Squaring stops at `unbounded`, so a tower costs no more than a cube.
constexpr double raise(double x, double n) {
  double result = 1;
  for (auto rest = static_cast<int64>(smaller(n, exact_limit)); rest != 0; rest /= 2) {
    if (rest % 2 != 0) result = smaller(result * x, unbounded);
    x = x < 1e-70 && x != 0 ? 1e-140 : smaller(x * x, unbounded);
  }
  return result;
}

// The exponent is a whole number. For a base of one sign the extremes are at the corners.
constexpr range power(range base, range exponent, bool base_is_whole) {
  constexpr double steepest_fraction = 4096;  // beyond it a fraction's rounding error outgrows `rounding`
  if (!base_is_whole && larger(-exponent.low, exponent.high) > steepest_fraction) return everything;
  const range size{larger(larger(base.low, -base.high), 0), larger(-base.low, base.high)};
  range result{unbounded, 0};
  for (int negative = 0; negative < 2; ++negative) {
    const range n =
        negative != 0 ? range{larger(-exponent.high, 1), -exponent.low} : range{larger(exponent.low, 0), exponent.high};
    const range x = negative != 0 && n.low <= n.high ? reciprocal(size, base_is_whole) : size;
    if (n.low > n.high || x.low > x.high) continue;
    // Squaring never lets a tiny number fall to 0, which is right for an upper bound only.
    const double least = raise(x.low, x.low < 1 ? n.high : n.low);
    result = {smaller(result.low, least < 1e-60 ? 0 : least),
              larger(result.high, raise(x.high, x.high < 1 ? n.low : n.high))};
  }
  if (result.low > result.high || base.low >= 0) return result;
  if (exponent.low != exponent.high || magnitude(exponent.low) >= exact_limit) return {-result.high, result.high};
  if (static_cast<int64>(exponent.low) % 2 == 0) return result;
  return {-result.high, base.high <= 0 ? -result.low : result.high};
}

}  // namespace alphametic::detail
