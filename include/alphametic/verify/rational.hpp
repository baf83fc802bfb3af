// Fractions of any size.
#pragma once

#include "fraction.hpp"
#include "natural.hpp"

namespace alphametic::detail::exact {

// Not in lowest terms, but `bottom` is 1 whenever the value is whole.
template <on_demand Use>
struct rational {
  using natural = exact::natural<Use>;

  int sign = 0;
  natural top;
  natural bottom;

  static constexpr rational ratio(int sign, const natural& top, const natural& bottom) {
    if (is_one(bottom)) return {top.size == 0 ? 0 : sign, top, bottom};
    const natural whole = quotient(top, bottom);
    if (compare(product(whole, bottom), top) == 0) return ratio(sign, whole, natural::of(1));
    return {sign, top, bottom};
  }

  static constexpr rational of(const fraction& x) {
    return {sign_of(x.top), natural::of(magnitude(x.top)), natural::of(magnitude(x.bottom))};
  }

  // Adds b, taken to have the sign `b_sign`.
  friend constexpr rational sum(const rational& a, const rational& b, int b_sign) {
    const natural left = product(a.top, b.bottom);
    const natural right = product(b.top, a.bottom);
    const natural common = product(a.bottom, b.bottom);
    if (a.sign == b_sign) return ratio(a.sign, sum(left, right), common);
    if (compare(left, right) < 0) return ratio(b_sign, difference(right, left), common);
    return ratio(a.sign, difference(left, right), common);
  }

  friend constexpr rational product(const rational& a, const rational& b) {
    return ratio(a.sign * b.sign, product(a.top, b.top), product(a.bottom, b.bottom));
  }

  // Needs x != 0.
  friend constexpr rational inverse(const rational& x) { return ratio(x.sign, x.bottom, x.top); }

  // Floor modulo: the result has the sign of b. Needs b != 0.
  friend constexpr rational modulo(const rational& a, const rational& b) {
    const natural left = product(a.top, b.bottom);
    const natural right = product(b.top, a.bottom);
    natural rest = remainder(left, right);
    if (a.sign != b.sign && rest.size > 0) rest = difference(right, rest);
    return ratio(b.sign, rest, product(a.bottom, b.bottom));
  }

  friend constexpr rational rounded_down(const rational& x) {
    natural whole = quotient(x.top, x.bottom);
    if (x.sign < 0 && !is_one(x.bottom)) scale_and_add(whole, 1, 1);
    return ratio(x.sign, whole, natural::of(1));
  }

  // Needs exponent > 0.
  friend constexpr rational power(const rational& base, uint64 exponent) {
    return {exponent % 2 == 0 ? base.sign * base.sign : base.sign, power(base.top, exponent),
            power(base.bottom, exponent)};
  }

  friend constexpr int bit_length(const rational& x) {
    return bit_length(compare(x.top, x.bottom) > 0 ? x.top : x.bottom);
  }

  friend constexpr rational in_lowest_terms(const rational& x) {
    if (is_one(x.bottom)) return x;
    const natural common = common_divisor(x.top, x.bottom);
    return {x.sign, quotient(x.top, common), quotient(x.bottom, common)};
  }

  // Needs lowest terms.
  friend constexpr fraction fraction_from(const rational& x) {
    if (bit_length(x) > machine_bits) return overflow;
    return {x.sign * static_cast<int64>(two_limbs(x.top, 0)), static_cast<int64>(two_limbs(x.bottom, 0))};
  }
};

}  // namespace alphametic::detail::exact
