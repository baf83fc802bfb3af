// How each operation is written.
#pragma once

#include "../puzzle/operation.hpp"

namespace alphametic::detail::printing {

// An operation binds more tightly than any with a lower `tightness`.
struct notation {
  const char* sign;
  int tightness;

  static constexpr int either = 1;
  static constexpr int both = 2;
  static constexpr int comparison = 3;
  static constexpr int sum = 4;
  static constexpr int product = 5;
  static constexpr int negation = 6;
  static constexpr int power = 7;
  static constexpr int factorial = 8;
  static constexpr int atom = 9;  // a word or a call
};

constexpr notation notation_of(operation op) {
  // clang-format off
  switch (op) {
    case operation::either: return {" or ", notation::either};
    case operation::both: return {" and ", notation::both};
    case operation::equal: return {" = ", notation::comparison};
    case operation::not_equal: return {" != ", notation::comparison};
    case operation::less: return {" < ", notation::comparison};
    case operation::less_equal: return {" <= ", notation::comparison};
    case operation::greater: return {" > ", notation::comparison};
    case operation::greater_equal: return {" >= ", notation::comparison};
    case operation::add: return {" + ", notation::sum};
    case operation::subtract: return {" - ", notation::sum};
    case operation::multiply: return {" * ", notation::product};
    case operation::divide: return {" / ", notation::product};
    case operation::floor_divide: return {" // ", notation::product};
    case operation::modulo: return {" % ", notation::product};
    case operation::negate: return {"-", notation::negation};
    case operation::power: return {"^", notation::power};
    case operation::factorial: return {"!", notation::factorial};
    case operation::prime: return {"prime(", notation::atom};
    case operation::square: return {"square(", notation::atom};
    case operation::cube: return {"cube(", notation::atom};
    case operation::triangular: return {"triangular(", notation::atom};
    case operation::even: return {"even(", notation::atom};
    case operation::odd: return {"odd(", notation::atom};
    case operation::distinct: return {"distinct(", notation::atom};
    case operation::opposite: return {"not(", notation::atom};
    case operation::truth: return {"count(", notation::atom};
    case operation::absolute: return {"abs(", notation::atom};
    case operation::exact_root: return {"sqrt(", notation::atom};
    case operation::floor_root: return {"isqrt(", notation::atom};
    case operation::common_divisor: return {"gcd(", notation::atom};
    case operation::word:
    case operation::slice: break;
  }
  // clang-format on
  return {"", notation::atom};
}

}  // namespace alphametic::detail::printing
