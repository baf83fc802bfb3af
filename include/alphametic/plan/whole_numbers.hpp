// The little number theory that the plans of sums and products share.
#pragma once

#include "../core/digits.hpp"

namespace alphametic::detail {

constexpr int64 magnitude_of(int64 value) { return value < 0 ? -value : value; }

// Euclid's method. Never negative; 0 if both are.
constexpr int64 common_divisor_of(int64 a, int64 b) {
  while (b != 0) {
    const int64 rest = a % b;
    a = b;
    b = rest;
  }
  return a < 0 ? -a : a;
}

}  // namespace alphametic::detail
