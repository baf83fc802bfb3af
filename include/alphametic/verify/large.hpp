// Arithmetic past machine integers: exact up to a ceiling, and by estimates above it.
#pragma once

#include "estimate.hpp"

namespace alphametic {

// A numerator or denominator of more bits than this is not computed.
inline constexpr int max_number_bits = 65'536;

namespace detail::exact {

struct large {
  rational value;
  estimate rough;  // in place of `value`, if that is not `known`
  bool known = false;
};

constexpr large large_from(const estimate& x) { return {{}, x, false}; }
constexpr large large_from(const rational& x) {
  if (bit_length(x) > max_number_bits) return large_from(estimate_of(x));
  return {x, {}, true};
}
constexpr large large_from(const natural& x) { return large_from(ratio(1, x, natural_from(1))); }
constexpr large large_from(const fraction& x) { return {rational_from(x), {}, true}; }

constexpr estimate estimate_of(const large& x) { return x.known ? estimate_of(x.value) : x.rough; }
constexpr int sign_of(const large& x) { return x.known ? x.value.sign : x.rough.sign; }
constexpr bool is_zero(const large& x) { return x.known && x.value.sign == 0; }
constexpr int64 limbs_in(const large& x) { return x.value.top.size + x.value.bottom.size; }

// Each operation needs operands for which it is defined. It pays before it starts, and gives an unknown number if it
// cannot. None returns a `large` through ?:, which GCC 12 destroys too early in a constant evaluation.
struct large_arithmetic {
  meter& work;
  int most_bits;  // a power or factorial of more bits than this is only estimated

  constexpr large calculate(operation op, const large& a, const large& b) {
    if (!work.pays(cost_of(op, a, b))) return {};
    if (op == operation::add) return add(a, b, sign_of(b));
    if (op == operation::subtract) return add(a, b, -sign_of(b));
    if (op == operation::multiply) return multiply(a, b);
    if (op == operation::divide) return multiply(a, invert(b));
    if (op == operation::floor_divide) return round_down(multiply(a, invert(b)));
    if (op == operation::modulo) return remainder(a, b);
    if (op == operation::common_divisor) return common_divisor(a, b);
    if (sign_of(b) < 0) return raise(invert(a), b);
    return raise(a, b);
  }

  // The square or cube root, rounded down. Needs a whole x > 0.
  constexpr large root(const large& x, uint64 degree) {
    if (!work.pays(cost::root(limbs_in(x)))) return {};
    if (x.known) return large_from(exact::root(x.value.top, degree));
    return large_from(degree == 2 ? rounded_down(square_root(x.rough)) : estimate{1, 0, x.rough.high, parity::whole});
  }

  // Needs a whole n > 0.
  constexpr large factorial(const large& n) {
    if (!work.pays(4 * cost::estimate)) return {};
    // Stirling: n! is (n / e)^n * sqrt(n), times something from 2 to 2^1.5.
    const approximate log_e(0x1715'4765'2B82'FE17, -60);
    const estimate size = estimate_of(n);
    const estimate main_term = power_of(product(size, bounded(1, -log_e, -log_e, parity::perhaps_fraction)), n);
    estimate rough = product(product(main_term, square_root(size)), {1, 1, approximate(3, -1)});
    rough.form = size.low.mantissa > 0 ? parity::even : parity::whole;
    if (!n.known || !(rough.low < most_bits)) return large_from(rough);
    natural result = natural_from(1);
    for (limb factor = n.value.top.items[0]; factor > 1; --factor) {
      if (!work.pays(cost::scaling(result.size))) return {};
      scale_and_add(result, factor, 0);
    }
    return large_from(result);
  }

 private:
  static constexpr int64 cost_of(operation op, const large& a, const large& b) {
    const int64 limbs = limbs_in(a) + limbs_in(b);
    if (!a.known || !b.known) return cost::estimate + cost::fractions(op == operation::power ? limbs : 0);
    if (op == operation::common_divisor) return cost::common_divisor(limbs);
    const bool divides = op == operation::divide || op == operation::floor_divide;
    if (divides || !is_one(a.value.bottom) || !is_one(b.value.bottom)) return cost::fractions(limbs);
    return op == operation::add || op == operation::subtract ? cost::sum(limbs)
                                                             : cost::product(limbs_in(a), limbs_in(b));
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
    if (is_zero(a) || is_zero(b)) return large_from(fraction{0, 1});
    return large_from(product(estimate_of(a), estimate_of(b)));
  }

  static constexpr large invert(const large& x) {
    if (x.known) return large_from(inverse(x.value));
    return large_from(inverse(x.rough));
  }

  static constexpr large round_down(const large& x) {
    if (x.known) return large_from(rounded_down(x.value));
    if (x.rough.sign != 0 && x.rough.high < 0) return large_from(fraction{x.rough.sign > 0 ? 0 : -1, 1});
    return large_from(rounded_down(x.rough));
  }

  static constexpr large remainder(const large& a, const large& b) {
    if (a.known && b.known) return large_from(modulo(a.value, b.value));
    if (is_zero(a)) return a;
    const estimate x = estimate_of(a);
    const estimate y = estimate_of(b);
    if (x.high < y.low && x.sign == y.sign) return a;
    if (x.high < y.low && x.sign == -y.sign) return add(a, b, y.sign);
    return large_from(estimate{0, -unbounded, y.high, parity_from(x, y, parity::whole)});
  }

  static constexpr large common_divisor(const large& a, const large& b) {
    if (a.known && b.known) return large_from(exact::common_divisor(a.value.top, b.value.top));
    const large& other = a.known ? a : b;
    if (sign_of(other) == 0) return large_from(estimate{.form = parity::whole});
    return large_from(bounded(1, 0, estimate_of(other).high, parity::whole));
  }

  // To the magnitude of a whole exponent.
  constexpr large raise(const large& base, const large& exponent) {
    if (is_zero(exponent)) return large_from(fraction{1, 1});
    if (!work.pays(cost::estimate)) return {};
    if (base.known && bit_length(base.value) == 1) {  // -1, 0 or 1
      const parity form = estimate_of(exponent).form;
      if (base.value.sign >= 0 || form == parity::odd) return base;
      if (form == parity::even) return large_from(fraction{1, 1});
      return large_from(bounded(0, 0, 0, parity::odd));
    }
    if (sign_of(exponent) == 0) return {};
    if (base.known && exponent.known && exponent.value.top.size == 1) {
      const int64 count = exponent.value.top.items[0];
      const int bits = bit_length(base.value);
      if (count * (bits - 1) < most_bits) {
        if (!work.pays(cost::power(count * bits / limb_bits + 1, bit_length(exponent.value)))) return {};
        return large_from(power(base.value, magnitude(count)));
      }
    }
    return large_from(power_of(estimate_of(base), exponent));
  }

  static constexpr estimate power_of(const estimate& base, const large& exponent) {
    if (exponent.known) {
      const approximate count = approximate_of(exponent.value.top);
      return power(base, count, count, exponent.value.top.items[0] % 2 == 0 ? parity::even : parity::odd);
    }
    const estimate& size = exponent.rough;
    const approximate most = size.high < vast_bits ? approximate(2, clamped(size.high, vast_bits)) : unbounded;
    return power(base, approximate(1, clamped(size.low, vast_bits)), most, size.form);
  }
};

}  // namespace detail::exact
}  // namespace alphametic
