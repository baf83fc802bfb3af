// Logarithms for estimates. They are whole numbers, so that every machine makes the same plan.
#pragma once

#include "list.hpp"

namespace alphametic::detail::skeleton {

// To base 2, in sixteenths, and linear between powers of two.
using bits = int;
inline constexpr bits one_bit = 16;

template <on_demand Use>
constexpr bits bits_in(late<int, Use> count) {
  if (count <= 1) return 0;
  const int whole = ALPHAMETIC_HIGHEST_BIT(static_cast<uint64>(count));
  return (whole - 1) * one_bit + (count * one_bit >> whole);
}

template <on_demand Use>
constexpr int64 count_of(late<bits, Use> amount) {
  constexpr int most = 32;  // larger counts need only keep their order, and must not overflow
  if (amount > most * one_bit) return (int64{1} << most) + (int64{amount - most * one_bit} << 20);
  return (int64{one_bit + amount % one_bit} << amount / one_bit) / one_bit;
}

// How many choices there are when there is at least one, if `expected` are there on average. The curve joins 0 to
// the average itself. It stays above 0, which means that there is nothing to choose.
template <on_demand Use>
constexpr bits choices_if_any(late<bits, Use> expected) {
  constexpr bits bend = 5 * one_bit / 2;
  if (expected >= bend) return expected;
  return expected <= -bend ? 1 : 1 + (expected + bend) * (expected + bend) / (4 * bend);
}

}  // namespace alphametic::detail::skeleton
