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
    if (is_one(bottom)) return of(top, sign);
    const natural whole = quotient(top, bottom);
    if (compare(product(whole, bottom), top) == 0) return of(whole, sign);
    return {sign, top, bottom};
  }

  static constexpr rational of(const natural& whole, int sign = 1) {
    return {whole.size == 0 ? 0 : sign, whole, natural::of(1)};
  }

  static constexpr rational of(const fraction<Use>& x) {
    return {sign_of(x.top), natural::of(magnitude(x.top)), natural::of(magnitude(x.bottom))};
  }

  // Needs an operation of two numbers, other than a power, that is defined for these.
  friend constexpr rational combined(late<operation, Use> op, const rational& a, const rational& b) {
    if (op == operation::common_divisor) return of(common_divisor(a.top, b.top));
    const natural common = product(a.bottom, b.bottom);
    if (op == operation::multiply) return ratio(a.sign * b.sign, product(a.top, b.top), common);
    // The two numerators over that common denominator.
    const natural left = product(a.top, b.bottom);
    const natural right = product(b.top, a.bottom);
    if (op == operation::divide) return ratio(a.sign * b.sign, left, right);
    if (op == operation::floor_divide || op == operation::modulo) {
      natural whole = quotient(left, right);
      if (a.sign != b.sign && compare(product(whole, right), left) != 0) scale_and_add(whole, 1, 1);
      if (op == operation::floor_divide) return of(whole, a.sign * b.sign);
      return ratio(b.sign, distance(left, product(whole, right)), common);
    }
    const int b_sign = op == operation::add ? b.sign : -b.sign;
    if (a.sign == b_sign) return ratio(b_sign, sum(left, right), common);
    return ratio(compare(left, right) < 0 ? b_sign : a.sign, distance(left, right), common);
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
  friend constexpr fraction<Use> fraction_from(const rational& x) {
    if (bit_length(x) > machine_bits) return {};
    return {x.sign * static_cast<int64>(two_limbs(x.top, 0)), static_cast<int64>(two_limbs(x.bottom, 0))};
  }
};

}  // namespace alphametic::detail::exact
