// Arithmetic past machine integers: exact up to a ceiling, and by estimates above it.
#pragma once

#include "estimate.hpp"
#include "machine.hpp"

namespace alphametic {

// A numerator or denominator of more bits than this is not computed.
inline constexpr int max_number_bits = 65'536;

namespace detail::exact {

struct large {
  rational value;
  estimate rough;  // in place of `value`, if that is not `known`
  bool known = false;
};

constexpr large large_from(const rational& x) {
  if (bit_length(x) > max_number_bits) return {{}, estimate_of(x), false};
  return {x, {}, true};
}
constexpr large large_from(const estimate& x) { return {{}, x, false}; }
constexpr large large_from(const fraction& x) {
  return {{x.top < 0   ? -1
           : x.top > 0 ? 1
                       : 0,
           natural_from(magnitude(x.top)), natural_from(magnitude(x.bottom))},
          {},
          true};
}

constexpr estimate estimate_of(const large& x) { return x.known ? estimate_of(x.value) : x.rough; }
constexpr int sign_of(const large& x) { return x.known ? x.value.sign : x.rough.sign; }
constexpr bool is_zero(const large& x) { return x.known && x.value.sign == 0; }

// Each operation pays before it starts, and gives an unknown number if it cannot. None returns a `large` through ?:,
// which GCC 12 destroys too early in a constant evaluation.
struct large_arithmetic {
  meter& work;
  int power_bits;          // a power of more bits than this is only estimated
  bool undefined = false;  // a divisor was zero, or an exponent was a fraction
  bool perhaps_undefined = false;

  // In place of a result for which an operand had to be `wanted`, and is not known to be.
  constexpr large refuse(bool certainly) {
    (certainly ? undefined : perhaps_undefined) = true;
    return {};
  }

  constexpr large calculate(operation op, const large& a, const large& b) {
    const bool known = a.known && b.known;
    const bool adds = op == operation::add || op == operation::subtract;
    const int64 a_limbs = a.value.top.size + a.value.bottom.size;
    const int64 b_limbs = b.value.top.size + b.value.bottom.size;
    const int64 limbs = a_limbs + b_limbs;
    const bool whole = known && is_one(a.value.bottom) && is_one(b.value.bottom) && op != operation::divide;
    const int64 quadratic = !known ? 1000 : !whole ? 3 * limbs * limbs + 900 : adds ? 0 : 4 * a_limbs * b_limbs + 300;
    if (!work.pays(500 + 30 * limbs + quadratic)) return {};

    if (adds) return add(a, b, op == operation::add ? sign_of(b) : -sign_of(b));
    if (op == operation::multiply) return multiply(a, b);
    if (op == operation::power) return raise(a, b);
    if (sign_of(b) == 0) return refuse(b.known);
    if (op == operation::divide) return multiply(a, invert(b));
    return remainder(a, b);
  }

  static constexpr large add(const large& a, const large& b, int b_sign) {
    if (a.known && b.known) return large_from(sum(a.value, b.value, b_sign));
    if (is_zero(b)) return a;
    estimate addend = estimate_of(b);
    addend.sign = b_sign;
    return large_from(is_zero(a) ? addend : sum(estimate_of(a), addend));
  }

  static constexpr large multiply(const large& a, const large& b) {
    if (a.known && b.known) return large_from(product(a.value, b.value));
    if (is_zero(a) || is_zero(b)) return is_zero(a) ? a : b;
    return large_from(product(estimate_of(a), estimate_of(b)));
  }

  static constexpr large invert(const large& x) {
    if (x.known) return large_from(inverse(x.value));
    return large_from(inverse(x.rough));
  }

  static constexpr large remainder(const large& a, const large& b) {
    if (a.known && b.known) return large_from(modulo(a.value, b.value));
    if (is_zero(a)) return a;
    const estimate x = estimate_of(a);
    const estimate y = estimate_of(b);
    if (x.high < y.low && x.sign == y.sign) return a;
    if (x.high < y.low && x.sign == -y.sign) return add(a, b, y.sign);
    return large_from(estimate{0, -unbounded, y.high, vaguer(vaguer(x.form, y.form), parity::whole)});
  }

  constexpr large raise(const large& base, const large& exponent) {
    if (is_zero(exponent)) return large_from(fraction{1, 1});
    if (exponent.known ? !is_one(exponent.value.bottom) : exponent.rough.form == parity::perhaps_fraction) {
      return refuse(exponent.known || (exponent.rough.sign != 0 && exponent.rough.high < 0));
    }
    const int direction = sign_of(exponent);
    if (direction <= 0 && sign_of(base) == 0) return refuse(base.known && direction < 0);
    if (direction < 0) return raise_by_magnitude(invert(base), exponent);
    return raise_by_magnitude(base, exponent);
  }

  constexpr large raise_by_magnitude(const large& base, const large& exponent) {
    if (!work.pays(2000)) return {};
    if (base.known && bit_length(base.value) == 1) {  // -1, 0 or 1
      const parity form = estimate_of(exponent).form;
      if (base.value.sign >= 0 || form == parity::odd) return base;
      if (form == parity::even) return large_from(fraction{1, 1});
      return large_from(bounded(0, 0, 0, parity::odd));
    }
    if (sign_of(exponent) == 0) return {};
    if (base.known && exponent.known && exponent.value.top.size == 1) {
      const int64 count = exponent.value.top.items[0];
      const int64 limbs = count * bit_length(base.value) / limb_bits + 1;
      if (count * (bit_length(base.value) - 1) < power_bits) {
        if (!work.pays(limbs * limbs + 30 * limbs + 300 * bit_length(exponent.value))) return {};
        return large_from(power(base.value, magnitude(count)));
      }
    }
    return large_from(power(estimate_of(base), estimate_of(exponent)));
  }
};

}  // namespace detail::exact
}  // namespace alphametic
