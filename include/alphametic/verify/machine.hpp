// Fractions that fit machine integers, as nearly every value in nearly every puzzle does.
#pragma once

#include "../core/meter.hpp"
#include "../puzzle/view.hpp"

namespace alphametic::detail::exact {

// Two values below this add without overflow.
inline constexpr int64 machine_limit = int64{1} << 62;

// In lowest terms, both parts below `machine_limit`. A `bottom` of 0 says that the value does not fit.
struct fraction {
  int64 top;
  int64 bottom;
};

constexpr uint64 magnitude(int64 x) { return static_cast<uint64>(x < 0 ? -x : x); }

// a * b, or `machine_limit` if that does not fit.
constexpr int64 times(int64 a, int64 b) {
  return (magnitude(a) | magnitude(b)) >> 31 == 0 || a == 0 || magnitude(b) <= (machine_limit - 1) / magnitude(a)
             ? a * b
             : machine_limit;
}

constexpr int64 floor_modulo(int64 a, int64 b) { return a % b != 0 && (a < 0) != (b < 0) ? a % b + b : a % b; }

// Needs bottom != 0.
constexpr fraction reduced(int64 top, int64 bottom, meter& work) {
  if (top >= machine_limit || top <= -machine_limit || bottom == machine_limit) return {0, 0};
  if (bottom == 1) return {top, 1};
  int64 common = bottom;
  for (int64 rest = top, next = 0; rest != 0; work.left -= 2) next = common % rest, common = rest, rest = next;
  if ((common < 0) != (bottom < 0)) common = -common;
  return {top / common, bottom / common};
}

// Needs a whole exponent, and a base other than 0 if it is negative.
constexpr fraction power(const fraction& base, int64 exponent, meter& work) {
  fraction result{1, 1};
  for (int bit = ALPHAMETIC_HIGHEST_BIT(magnitude(exponent) | 1); bit >= 0; --bit, work.left -= 45) {
    result = {times(result.top, result.top), times(result.bottom, result.bottom)};
    if ((magnitude(exponent) >> bit & 1) != 0)
      result = {times(result.top, base.top), times(result.bottom, base.bottom)};
    if (result.top == machine_limit || result.bottom == machine_limit) return {0, 0};
  }
  return exponent < 0 ? reduced(result.bottom, result.top, work) : result;
}

// Needs operands that fit, and for which the operation is defined.
constexpr fraction calculate(operation op, const fraction& a, const fraction& b, meter& work) {
  work.left -= 50;
  if (op == operation::power) return power(a, b.top, work);
  if (op == operation::multiply) return reduced(times(a.top, b.top), times(a.bottom, b.bottom), work);
  const int64 left = times(a.top, b.bottom);
  const int64 right = times(b.top, a.bottom);
  if (left == machine_limit || right == machine_limit) return {0, 0};
  if (op == operation::divide) return reduced(left, right, work);
  const int64 top = op == operation::add        ? left + right
                    : op == operation::subtract ? left - right
                                                : floor_modulo(left, right);
  return reduced(top, times(a.bottom, b.bottom), work);
}

}  // namespace alphametic::detail::exact
