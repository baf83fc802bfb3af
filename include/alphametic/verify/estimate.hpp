// What is known of a number too large to compute, such as 9^9^9: its sign, its parity and bounds on its size.
#pragma once

#include "rational.hpp"

namespace alphametic::detail::exact {

// A logarithm past `far` becomes `unbounded`, which stays past `far` in any sum or product and never overflows.
inline constexpr double far = 1e100;
inline constexpr double unbounded = 1e150;

enum class parity : unsigned char { even, odd, whole, perhaps_fraction };

// The default knows nothing.
struct estimate {
  int sign = 0;             // 0: not known, and the number may be zero
  double low = -unbounded;  // 2^low <= |x| <= 2^high
  double high = unbounded;
  parity form = parity::perhaps_fraction;
};

// Moves both bounds outwards by far more than rounding can have moved them in.
constexpr estimate bounded(int sign, double low, double high, parity form) {
  constexpr double slack = 1e-12;
  low -= slack * (1 + (low < 0 ? -low : low));
  high += slack * (1 + (high < 0 ? -high : high));
  return {sign,
          sign == 0 || low < -far ? -unbounded
          : low > far             ? far
                                  : low,
          high > far    ? unbounded
          : high < -far ? -far
                        : high,
          form};
}

// To 44 binary places: squaring a number doubles its logarithm, which brings the next place to the front. Needs x > 0.
constexpr double logarithm(const natural& x) {
  const int skipped = x.size > 3 ? x.size - 3 : 0;
  double rest = static_cast<double>(two_limbs(x, skipped + 1)) * 0x1p32 + x.items[skipped];
  double result = skipped * limb_bits;
  for (; rest >= 2; rest /= 2) ++result;
  double places = 0;
  double place = 1;
  for (int i = 0; i < 44; ++i) place /= 2, rest *= rest, places += rest >= 2 ? (rest /= 2, place) : 0;
  return result + places;
}

// 2^x, by the series of e^x. Needs 0 <= x <= 400.
constexpr double two_to_the(double x) {
  double term = 1;
  for (; x >= 1; --x) term *= 2;
  double total = term;
  for (int i = 1; i < 18; ++i) total += term *= x * 0.6931471805599453 / i;
  return total;
}

constexpr estimate estimate_of(const rational& x) {
  if (x.sign == 0) return {0, -unbounded, -far, parity::even};
  const double top = logarithm(x.top);
  if (is_one(x.bottom)) return bounded(x.sign, top, top, x.top.items[0] % 2 == 0 ? parity::even : parity::odd);
  // The error of a difference follows the size of its terms, not its own.
  const double bottom = logarithm(x.bottom);
  return bounded(x.sign, top - bottom * (1 + 1e-14), top - bottom * (1 - 1e-14), parity::perhaps_fraction);
}

constexpr parity vaguer(parity a, parity b) { return a > b ? a : b; }

constexpr estimate sum(const estimate& a, const estimate& b) {
  if (a.high < b.high) return sum(b, a);
  const parity form = vaguer(a.form, b.form) >= parity::whole ? vaguer(a.form, b.form)
                      : a.form == b.form                      ? parity::even
                                                              : parity::odd;
  // A term 2^gap times smaller moves the logarithm by less than 2 / 2^gap, if gap >= 1.
  const double gap = a.low - b.high;
  const double shift = gap < 1 ? 1 : gap > 60 ? 0 : 2 / two_to_the(gap);
  if (a.sign == b.sign) return bounded(a.sign, a.low > b.low ? a.low : b.low, a.high + shift, form);
  return bounded(gap > 0 ? a.sign : 0, gap < 1 ? -unbounded : a.low - shift, a.high + shift, form);
}

constexpr estimate product(const estimate& a, const estimate& b) {
  const parity vague = vaguer(a.form, b.form);
  const bool even = vague != parity::perhaps_fraction && (a.form == parity::even || b.form == parity::even);
  return bounded(a.sign * b.sign, a.low + b.low, a.high + b.high, even ? parity::even : vague);
}

constexpr estimate inverse(const estimate& x) { return {x.sign, -x.high, -x.low, parity::perhaps_fraction}; }

// Needs a whole exponent; its sign is taken to be positive.
constexpr estimate power(const estimate& base, const estimate& exponent) {
  const double least = exponent.low < 0 ? 1 : exponent.low > 333 ? far : two_to_the(exponent.low);
  const double most = exponent.high > 333 ? unbounded : two_to_the(exponent.high);
  const int sign = base.sign >= 0 || exponent.form == parity::odd ? base.sign : exponent.form == parity::even ? 1 : 0;
  return bounded(sign, base.low * (base.low < 0 ? most : least), base.high * (base.high < 0 ? least : most), base.form);
}

}  // namespace alphametic::detail::exact
