// Floating point made of integers. What a double gives depends on the processor and on compiler flags; this does not.
#pragma once

#include "fraction.hpp"
#include "natural.hpp"

namespace alphametic::detail::exact {

// mantissa * 2^exponent. Each operation is right to about 2^-58 of its larger operand, or of its product.
template <on_demand Use>
struct approximate {
  using int64 = late<detail::int64, Use>;

  static constexpr int mantissa_bits = 60;
  static constexpr int exponent_of_zero = -(1 << 28);

  int64 mantissa = 0;
  int exponent = exponent_of_zero;

  // whole * 2^shift
  constexpr approximate(int64 whole, int shift = 0) {
    if (whole == 0) return;
    const int excess = ALPHAMETIC_HIGHEST_BIT(magnitude(whole)) + 1 - mantissa_bits;
    mantissa = excess > 0 ? whole >> excess : whole << -excess;
    exponent = shift + excess;
  }

  // Rounded down, in units of 2^unit. Needs unit >= exponent.
  constexpr int64 in_units(int unit) const {
    return mantissa >> (unit - exponent < machine_bits ? unit - exponent : machine_bits);
  }

  constexpr approximate operator-() const { return {-mantissa, exponent}; }
  constexpr approximate operator+(const approximate& other) const {
    const int unit = exponent > other.exponent ? exponent : other.exponent;
    return {in_units(unit) + other.in_units(unit), unit};
  }
  constexpr approximate operator-(const approximate& other) const { return *this + -other; }
  constexpr bool operator<(const approximate& other) const { return (*this - other).mantissa < 0; }

  // The upper half of the product, from the halves of the mantissas.
  constexpr approximate operator*(const approximate& other) const {
    constexpr int64 half = int64{1} << mantissa_bits / 2;
    const int64 middle = mantissa / half * (other.mantissa % half) + mantissa % half * (other.mantissa / half);
    return {mantissa / half * (other.mantissa / half) + middle / half, exponent + other.exponent + mantissa_bits};
  }

  static constexpr approximate of(const natural<Use>& x) {
    approximate total = 0;
    for (int i = x.size > 3 ? x.size - 3 : 0; i < x.size; ++i) total = total + approximate(x.items[i], i * limb_bits);
    return total;
  }

  // To base 2 and 48 binary places. Squaring a number doubles its logarithm, which brings the next place in front of
  // the point. Needs x > 0.
  static constexpr approximate logarithm(const natural<Use>& x) {
    constexpr int places = 48;
    constexpr int exponent_of_one = 1 - mantissa_bits;
    approximate rest = of(x);
    const int whole = rest.exponent - exponent_of_one;
    int64 after_point = 0;
    for (int i = 0; i < places; ++i) {
      rest.exponent = exponent_of_one;
      rest = rest * rest;
      after_point = 2 * after_point + rest.exponent - exponent_of_one;
    }
    return approximate(whole) + approximate(after_point, -places);
  }
};

}  // namespace alphametic::detail::exact
