// The values that a digit, a carry or a whole number may still have.
#pragma once

#include "../core/digits.hpp"

namespace alphametic {

// A range with gaps. Only a range within 0 to 63 has any: that covers every digit, and the carries of most sums.
struct value_set {
  int low = 0;
  int high = -1;
  unsigned long long gaps = 0;  // bit d is set if d is missing

  static constexpr value_set of(unsigned long long mask) {
    if (mask == 0) return {};
    const int first = ALPHAMETIC_LOWEST_BIT(mask);
    const int last = ALPHAMETIC_HIGHEST_BIT(mask);
    return {first, last, ((2ULL << last) - (1ULL << first)) & ~mask};
  }

  [[nodiscard]] constexpr bool empty() const { return low > high; }
  [[nodiscard]] constexpr int size() const { return high - low + 1 - (gaps == 0 ? 0 : ALPHAMETIC_BIT_COUNT(gaps)); }
  [[nodiscard]] constexpr bool contains(long long value) const {
    return low <= value && value <= high && (gaps >> (value & 63) & 1) == 0;
  }
  [[nodiscard]] constexpr bool fits_mask() const { return low >= 0 && high < 64; }
  // Needs fits_mask().
  [[nodiscard]] constexpr unsigned long long mask() const {
    return low > high ? 0 : ((2ULL << high) - (1ULL << low)) & ~gaps;
  }

  [[nodiscard]] constexpr value_set within(long long first, long long last) const {
    if (first > high || last < low || first > last || low > high) return {};
    const int from = first > low ? static_cast<int>(first) : low;
    const int to = last < high ? static_cast<int>(last) : high;
    return gaps == 0 ? value_set{from, to} : of(((2ULL << to) - (1ULL << from)) & ~gaps);
  }

  // A set that does not fit a mask can have no gaps, so it stays as it is.
  [[nodiscard]] constexpr value_set without(unsigned long long values) const {
    return values != 0 && fits_mask() ? of(mask() & ~values) : *this;
  }

  constexpr void add(int value) {
    const unsigned long long held = fits_mask() ? mask() : 0;
    const bool was_empty = low > high;
    if (was_empty || value < low) low = value;
    if (was_empty || value > high) high = value;
    gaps = fits_mask() ? ((2ULL << high) - (1ULL << low)) & ~held & ~(1ULL << value) : 0;
  }

  friend constexpr bool operator==(const value_set&, const value_set&) = default;
};

}  // namespace alphametic
