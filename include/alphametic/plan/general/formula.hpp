// The formulas that every operation of the language is rewritten to. They work on whole numbers only, and always have
// a value: an operand that is too small counts as the least one that is allowed.
#pragma once

#include "range.hpp"

namespace alphametic::detail::general {

enum class formula : unsigned char {
  variable,
  sum,             // a constant, and any number of operands with a weight each
  product,         // a * b
  quotient,        // a / b rounded down, for b >= 1
  remainder,       // a % b, for b >= 1
  power,           // a ^ b, for a, b >= 0
  modular_power,   // a ^ b % c, for b >= 0 and c >= 1
  root,            // the b-th root of a, rounded down
  factorial,       // a!
  power_limb,      // of a ^ b, one limb to the radix c
  factorial_limb,  // likewise of a!
  common_divisor,  // gcd(a, b), for a, b >= 0
  absolute,        // |a|
  within,          // 1 if b <= a <= c, otherwise 0
  prime,           // 1 if a is a prime, otherwise 0
};

// A long number is written in limbs, which are digits in a large base. This many hold any word.
inline constexpr int most_limbs = 68;

// A limb of first * (first + growth) * (first + 2 * growth) ..., with `factors` factors, each below half_word.
// `which` is count * most_limbs + index, for a number that is expected to have `count` limbs. The limb after those
// stands for all that is left.
template <on_demand Use>
constexpr range limb_of_product(range first, int64 growth, range factors, int64 radix, int64 which) {
  const int64 count = which / most_limbs;
  const int64 index = which % most_limbs;
  const range unknown = index == count ? not_negative : range{0, radix - 1};
  if (!is_single(first) || !is_single(factors)) return unknown;
  int64 limbs[most_limbs]{1};
  int size = 1;
  const int64 turns = first.low + growth <= 1 ? smaller(factors.low, 1) : factors.low;
  for (int64 turn = 0; turn < turns; ++turn) {
    const int64 factor = first.low + turn * growth;
    int64 carry = 0;
    for (int i = 0; i < size || carry != 0; ++i) {
      if (i == count) return index == count ? positive : unknown;
      if (i == size) ++size;
      carry += limbs[i] * factor;
      limbs[i] = carry % radix;
      carry /= radix;
    }
  }
  return only(limbs[index]);
}

template <on_demand Use>
constexpr range modular_power_range(range x, range exponent, range modulus) {
  if (!is_single(x) || !is_single(exponent) || !is_single(modulus)) return {0, modulus.high - 1};
  return only(modular_power<Use>(x.low, exponent.low, modulus.low));
}

// The range of any formula but a variable or a sum.
template <on_demand Use>
constexpr range range_of(formula kind, const range& a, const range& b, const range& c, int64 constant) {
  switch (kind) {
    case formula::within:
      return {a.low >= b.low && a.high <= c.low ? 1 : 0, a.low <= c.low && a.high >= b.low ? 1 : 0};
    case formula::absolute:
      return {a.low > 0 ? a.low : a.high < 0 ? -a.high : 0, a.high > -a.low ? a.high : -a.low};
    case formula::product:
      return product_range<Use>(a, b);
    case formula::quotient:
      return b.low > 0 ? quotient_range<Use>(a, b) : quotient_range<Use>(a, at_least(b, 1));
    case formula::remainder:
      return b.low > 0 ? remainder_range<Use>(a, b) : remainder_range<Use>(a, at_least(b, 1));
    case formula::power:
      return power_range<Use>(at_least(a, 0), at_least(b, 0));
    case formula::modular_power:
      return modular_power_range<Use>(a, at_least(b, 0), at_least(c, 1));
    case formula::root:
      return root_range<Use>(a, b.low);
    case formula::factorial:
      return {factorial<Use>(a.low), factorial<Use>(a.high)};
    case formula::power_limb:
      return limb_of_product<Use>(at_least(a, 0), 0, at_least(b, 0), c.low, constant);
    case formula::factorial_limb:
      return limb_of_product<Use>(only_one, 1, at_least(a, 0), c.low, constant);
    case formula::common_divisor:
      return common_divisor_range<Use>(a, b);
    default:
      return prime_range<Use>(a);
  }
}

}  // namespace alphametic::detail::general
