// Fractions that fit machine integers, as nearly every value in nearly every puzzle does.
#pragma once

#include "../puzzle/operation.hpp"
#include "costs.hpp"

namespace alphametic::detail::exact {

// Two values below this add without overflow.
inline constexpr int machine_bits = 62;
inline constexpr int64 machine_limit = int64{1} << machine_bits;

// In lowest terms, both parts below `machine_limit`. A `bottom` of 0 says that the value does not fit.
template <on_demand Use>
struct fraction {
  int64 top;
  int64 bottom;
};

constexpr uint64 magnitude(int64 x) { return static_cast<uint64>(x < 0 ? -x : x); }
constexpr int sign_of(int64 x) { return static_cast<int>(x > 0) - static_cast<int>(x < 0); }

template <on_demand Use>
struct machine_arithmetic {
  using int64 = late<detail::int64, Use>;
  using meter = late<detail::meter, Use>;
  using operation = late<detail::operation, Use>;
  using fraction = exact::fraction<Use>;

  static constexpr fraction overflow{0, 0};

  // a * b, or `machine_limit` if that does not fit.
  static constexpr int64 times(int64 a, int64 b) {
    const bool both_short = (magnitude(a) | magnitude(b)) >> machine_bits / 2 == 0;
    return both_short || a == 0 || magnitude(b) <= (machine_limit - 1) / magnitude(a) ? a * b : machine_limit;
  }

  static constexpr int64 floor_modulo(int64 a, int64 b) { return a % b != 0 && (a < 0) != (b < 0) ? a % b + b : a % b; }

  // Euclid's method.
  static constexpr int64 common_divisor(int64 a, int64 b, meter& work) {
    work.spend(cost::euclid_turn);
    return b == 0 ? static_cast<int64>(magnitude(a)) : common_divisor(b, a % b, work);
  }

  // Needs bottom != 0.
  static constexpr fraction reduced(int64 top, int64 bottom, meter& work) {
    if (top >= machine_limit || top <= -machine_limit || bottom == machine_limit) return overflow;
    if (bottom == 1) return {top, 1};
    const int64 common = common_divisor(top, bottom, work) * sign_of(bottom);
    return {top / common, bottom / common};
  }

  // By squaring. Needs a base other than 0 if the exponent is negative.
  static constexpr fraction power(const fraction& base, int64 exponent, meter& work) {
    fraction result{1, 1};
    for (int bit = ALPHAMETIC_HIGHEST_BIT(magnitude(exponent) | 1); bit >= 0; --bit) {
      work.spend(cost::power_bit);
      result = {times(result.top, result.top), times(result.bottom, result.bottom)};
      if ((magnitude(exponent) >> bit & 1) != 0) {
        result = {times(result.top, base.top), times(result.bottom, base.bottom)};
      }
      if (result.top == machine_limit || result.bottom == machine_limit) return overflow;
    }
    return exponent < 0 ? reduced(result.bottom, result.top, work) : result;
  }

  // Needs an operation of two numbers that is defined for these.
  static constexpr fraction calculate(operation op, const fraction& a, const fraction& b, meter& work) {
    if (op == operation::power) return power(a, b.top, work);
    if (op == operation::common_divisor) return {common_divisor(a.top, b.top, work), 1};
    const int64 bottom = times(a.bottom, b.bottom);
    if (op == operation::multiply) return reduced(times(a.top, b.top), bottom, work);
    // The two numerators over that common denominator.
    const int64 left = times(a.top, b.bottom);
    const int64 right = times(b.top, a.bottom);
    if (left == machine_limit || right == machine_limit) return overflow;
    if (op == operation::divide) return reduced(left, right, work);
    if (op == operation::floor_divide) return {(left - floor_modulo(left, right)) / right, 1};
    if (op == operation::modulo) return reduced(floor_modulo(left, right), bottom, work);
    return reduced(op == operation::add ? left + right : left - right, bottom, work);
  }
};

}  // namespace alphametic::detail::exact
