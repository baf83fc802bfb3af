// Tests sixteen digits at once, with the processor's vector instructions.
#pragma once

#include "digits.hpp"

namespace alphametic::detail {

// A set of the lowest sixteen digits.
using short_mask = unsigned short;
inline constexpr int lane_count = 16;

// The digits d for which row[d] holds all of `needed`, and also d itself if that is in `own`.
inline digit_mask digits_whose_lane_holds(const short_mask* row, short_mask needed, short_mask own) {
#if ALPHAMETIC_HAS_EXTENSIONS
  using half_row [[gnu::vector_size(16)]] = short_mask;
  using two_words [[gnu::vector_size(16)]] = uint64;
  half_row digits{1, 2, 4, 8, 16, 32, 64, 128}, passed{}, held;
  for (int first = 0; first < lane_count; first += 8, digits <<= 8) {
    __builtin_memcpy(&held, row + first, sizeof held);
    passed |= digits & __builtin_convertvector((((digits & own) | needed) & ~held) == 0, half_row);
  }
  // No two lanes have the same bit, so adding them joins them.
  const auto words = __builtin_bit_cast(two_words, passed);
  return (words[0] | words[1]) * 0x0001'0001'0001'0001 >> 48;
#else
  digit_mask passed = 0;
  for (int value = 0; value < lane_count; ++value)
    passed |= digit_mask{(((1 << value & own) | needed) & ~row[value]) == 0} << value;
  return passed;
#endif
}

}  // namespace alphametic::detail
