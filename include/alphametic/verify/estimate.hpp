// What is known of a number too large to compute, such as 9^9^9: its sign, its parity and bounds on its size.
#pragma once

#include "approximate.hpp"
#include "rational.hpp"

namespace alphametic::detail::exact {

enum class parity : unsigned char { even, odd, whole, perhaps_fraction };

// The default knows nothing.
template <on_demand Use>
struct estimate {
  using parity = late<exact::parity, Use>;

  using approximate = exact::approximate<Use>;

  // A logarithm past `vast` becomes `unbounded`, which stays past `vast` in any sum or product and never overflows.
  static constexpr int vast_bits = 1 << 24;
  static constexpr approximate vast{1, vast_bits};
  static constexpr approximate unbounded{1, 4 * vast_bits};

  int sign = 0;                  // 0: not known, and the number may be zero
  approximate low = -unbounded;  // 2^low <= |x| <= 2^high
  approximate high = unbounded;
  parity form = parity::perhaps_fraction;

  // Raises a bound by far more than rounding can have lowered it, or will in its next use.
  static constexpr approximate raised(const approximate& bound) {
    if (vast < bound) return unbounded;
    if (bound < -vast) return -vast;
    constexpr int slack = -44;
    return bound + approximate(1, slack) +
           approximate(bound.mantissa * sign_of(bound.mantissa), bound.exponent + slack);
  }

  static constexpr estimate bounded(int sign, const approximate& low, const approximate& high, parity form) {
    return {sign, sign == 0 ? -unbounded : -raised(-low), raised(high), form};
  }

  // The whole part of a logarithm, kept within 0 and `most`.
  static constexpr int clamped(const approximate& x, int most) {
    if (x.mantissa <= 0) return 0;
    return x < most ? static_cast<int>(x.in_units(0)) : most;
  }

  // `if_whole`, if both numbers are whole.
  friend constexpr parity parity_from(const estimate& a, const estimate& b, parity if_whole) {
    return a.form == parity::perhaps_fraction || b.form == parity::perhaps_fraction ? parity::perhaps_fraction
                                                                                    : if_whole;
  }

  friend constexpr estimate sum(const estimate& a, const estimate& b) {
    if (a.high < b.high) return sum(b, a);
    parity evenness = a.form == b.form ? parity::even : parity::odd;
    if (a.form == parity::whole || b.form == parity::whole) evenness = parity::whole;
    evenness = parity_from(a, b, evenness);
    // A term 2^gap times smaller moves the logarithm by at most 2 / 2^gap, if gap >= 1.
    const approximate gap = a.low - b.high;
    const approximate shift = gap < 1 ? 1 : approximate(2, -clamped(gap, machine_bits));
    if (a.sign == b.sign) return bounded(a.sign, a.low < b.low ? b.low : a.low, a.high + shift, evenness);
    return bounded(gap.mantissa > 0 ? a.sign : 0, gap < 1 ? -unbounded : a.low - shift, a.high + shift, evenness);
  }

  friend constexpr estimate product(const estimate& a, const estimate& b) {
    parity evenness = a.form == b.form ? a.form : parity::whole;
    if (a.form == parity::even || b.form == parity::even) evenness = parity::even;
    return bounded(a.sign * b.sign, a.low + b.low, a.high + b.high, parity_from(a, b, evenness));
  }

  friend constexpr estimate inverse(const estimate& x) { return {x.sign, -x.high, -x.low}; }

  static constexpr estimate of(const natural<Use>& x, int new_sign) {
    const approximate size = approximate::logarithm(x);
    return bounded(new_sign, size, size, x.items[0] % 2 == 0 ? parity::even : parity::odd);
  }

  static constexpr estimate of(const rational<Use>& x) {
    if (x.sign == 0) return {0, -unbounded, -vast, parity::even};
    if (is_one(x.bottom)) return of(x.top, x.sign);
    return product(of(x.top, x.sign), inverse(of(x.bottom, 1)));
  }

  // Rounding down takes away less than 1.
  friend constexpr estimate rounded_down(const estimate& x) {
    if (x.form != parity::perhaps_fraction) return x;
    estimate result = sum(x, {-1, -unbounded, 0});
    result.form = parity::whole;
    return result;
  }

  // Needs x > 0.
  friend constexpr estimate square_root(const estimate& x) {
    const approximate half(1, -1);
    return bounded(1, x.low * half, x.high * half, parity::perhaps_fraction);
  }

  // The exponent is a whole number from `least` to `most`, and at least 1.
  friend constexpr estimate power(const estimate& base, const approximate& least, const approximate& most,
                                  parity exponent) {
    int new_sign = base.sign;
    if (new_sign < 0 && exponent != parity::odd) new_sign = exponent == parity::even ? 1 : 0;
    return bounded(new_sign, base.low * (base.low < 0 ? most : least), base.high * (base.high < 0 ? least : most),
                   base.form);
  }
};

}  // namespace alphametic::detail::exact
