// Arithmetic past machine integers: exact up to a ceiling, and by estimates above it.
#pragma once

#include "estimate.hpp"

namespace alphametic {

// A numerator or denominator of more bits than this is not computed.
inline constexpr int max_number_bits = 65'536;

namespace detail::exact {

template <on_demand Use>
struct large {
  rational<Use> value;
  estimate<Use> rough;  // in place of `value`, if that is not `known`
  bool known = false;

  constexpr large() = default;
  constexpr large(const estimate<Use>& x) : rough(x) {}
  constexpr large(const fraction<Use>& x) : value(rational<Use>::of(x)), known(true) {}
  constexpr large(const rational<Use>& x) : known(bit_length(x) <= max_number_bits) {
    if (known) {
      value = x;
    } else {
      rough = estimate<Use>::of(x);
    }
  }

  friend constexpr estimate<Use> estimate_of(const large& x) { return x.known ? estimate<Use>::of(x.value) : x.rough; }
  friend constexpr int sign_of(const large& x) { return x.known ? x.value.sign : x.rough.sign; }
  friend constexpr bool is_zero(const large& x) { return x.known && x.value.sign == 0; }
  friend constexpr int64 limbs_in(const large& x) { return x.value.top.size + x.value.bottom.size; }
};

// Each operation needs operands for which it is defined. It pays before it starts, and gives an unknown number if it
// cannot. None returns a `large` through ?:, which GCC 12 destroys too early in a constant evaluation.
template <on_demand Use>
struct large_arithmetic {
  using operation = late<detail::operation, Use>;
  using large = exact::large<Use>;
  using estimate = exact::estimate<Use>;
  using approximate = exact::approximate<Use>;
  using natural = exact::natural<Use>;
  using rational = exact::rational<Use>;
  using fraction = exact::fraction<Use>;

  meter& work;
  int most_bits;  // a power or factorial of more bits than this is only estimated

  constexpr large calculate(operation op, const large& a, const large& b) {
    if (!work.pays(cost_of(op, a, b))) return {};
    if (op == operation::power && sign_of(b) < 0) return raise(invert(a), b);
    if (op == operation::power) return raise(a, b);
    if (a.known && b.known) return combined(op, a.value, b.value);
    return estimated(op, a, b);
  }

  // The square or cube root, rounded down. Needs a whole x > 0.
  constexpr large root_of(const large& x, uint64 degree) {
    if (!work.pays(cost::root.of(limbs_in(x)))) return {};
    if (x.known) return rational::of(root(x.value.top, degree));
    return degree == 2 ? rounded_down(square_root(x.rough)) : estimate{1, 0, x.rough.high, parity::whole};
  }

  // Needs a whole n > 0.
  constexpr large factorial(const large& n) {
    if (!work.pays(4 * cost::estimate)) return {};
    // Stirling: n! is (n / e)^n * sqrt(n), times something from 2 to 2^1.5.
    const approximate log_e(0x1715'4765'2B82'FE17, -60);
    const estimate size = estimate_of(n);
    const estimate main_term =
        power_of(product(size, estimate::bounded(1, -log_e, -log_e, parity::perhaps_fraction)), n);
    estimate rough = product(product(main_term, square_root(size)), estimate{1, 1, approximate(3, -1)});
    rough.form = size.low.mantissa > 0 ? parity::even : parity::whole;
    if (!n.known || !(rough.low < most_bits)) return rough;
    natural result = natural::of(1);
    for (limb factor = n.value.top.items[0]; factor > 1; --factor) {
      if (!work.pays(cost::scaling.of(result.size))) return {};
      scale_and_add(result, factor, 0);
    }
    return rational::of(result);
  }

 private:
  static constexpr int64 cost_of(operation op, const large& a, const large& b) {
    const int64 limbs = limbs_in(a) + limbs_in(b);
    if (!a.known || !b.known) return cost::estimate + cost::fractions.of(op == operation::power ? limbs : 0);
    if (op == operation::common_divisor) return cost::common_divisor.of(limbs);
    const bool divides = op == operation::divide || op == operation::floor_divide;
    if (divides || !is_one(a.value.bottom) || !is_one(b.value.bottom)) return cost::fractions.of(limbs);
    return op == operation::add || op == operation::subtract ? cost::sum.of(limbs) : cost::product.of(limbs);
  }

  static constexpr large invert(const large& x) {
    if (x.known) return rational::ratio(x.value.sign, x.value.bottom, x.value.top);
    return inverse(x.rough);
  }

  // For operands that are not both known.
  static constexpr large estimated(operation op, const large& a, const large& b) {
    if (op == operation::common_divisor) {
      const estimate other = estimate_of(a.known ? a : b);
      return other.sign == 0 ? estimate{.form = parity::whole} : estimate::bounded(1, 0, other.high, parity::whole);
    }
    const bool adds = op == operation::add || op == operation::subtract;
    if (is_zero(a) && !adds) return a;
    if (is_zero(b) && adds) return a;
    if (is_zero(b)) return b;
    const estimate x = estimate_of(a);
    estimate y = op == operation::divide || op == operation::floor_divide ? estimate_of(invert(b)) : estimate_of(b);
    if (op == operation::subtract) y.sign = -y.sign;
    if (adds) return is_zero(a) ? y : sum(x, y);
    if (op == operation::modulo) {
      if (x.high < y.low && x.sign == y.sign) return a;
      if (x.high < y.low && x.sign == -y.sign) return sum(x, y);
      return estimate{0, -estimate::unbounded, y.high, parity_from(x, y, parity::whole)};
    }
    const estimate result = product(x, y);
    if (op != operation::floor_divide) return result;
    if (result.sign != 0 && result.high < 0) return fraction{result.sign > 0 ? 0 : -1, 1};
    return rounded_down(result);
  }

  // To the magnitude of a whole exponent.
  constexpr large raise(const large& base, const large& exponent) {
    if (is_zero(exponent)) return fraction{1, 1};
    if (!work.pays(cost::estimate)) return {};
    if (base.known && bit_length(base.value) == 1) {  // -1, 0 or 1
      const auto form = estimate_of(exponent).form;
      if (base.value.sign >= 0 || form == parity::odd) return base;
      if (form == parity::even) return fraction{1, 1};
      return estimate::bounded(0, 0, 0, parity::odd);
    }
    if (sign_of(exponent) == 0) return {};
    if (base.known && exponent.known && exponent.value.top.size == 1) {
      const int64 count = exponent.value.top.items[0];
      const int bits = bit_length(base.value);
      if (count * (bits - 1) < most_bits) {
        if (!work.pays(cost::power.of(count * bits / limb_bits + 1))) return {};
        return power(base.value, magnitude(count));
      }
    }
    return power_of(estimate_of(base), exponent);
  }

  static constexpr estimate power_of(const estimate& base, const large& exponent) {
    if (exponent.known) {
      const approximate count = approximate::of(exponent.value.top);
      return power(base, count, count, exponent.value.top.items[0] % 2 == 0 ? parity::even : parity::odd);
    }
    const estimate& size = exponent.rough;
    const approximate most = size.high < estimate::vast_bits
                                 ? approximate(2, estimate::clamped(size.high, estimate::vast_bits))
                                 : estimate::unbounded;
    return power(base, approximate(1, estimate::clamped(size.low, estimate::vast_bits)), most, size.form);
  }
};

}  // namespace detail::exact
}  // namespace alphametic
