// Residues by one multiplication, where the remainder itself would be a division and most of a search's time.
//
// A 64-bit number is read here as a fraction of 2^64, so that overflow drops whole turns. If `multiplier` stands for
// u / m, then total * multiplier stands for (total * u mod m) / m: the same for all totals with one residue modulo m,
// but for a rounding error that grows with the total.
#pragma once

#include "../plan/whole_numbers.hpp"

namespace alphametic::detail {

// 1 / odd modulo 2^64, by Newton's method: each turn doubles the bits that are right, from 3.
constexpr uint64 inverse_of_odd(int64 odd) {
  auto inverse = static_cast<uint64>(odd);
  for (int turn = 0; turn < 5; ++turn) inverse *= 2 - static_cast<uint64>(odd) * inverse;
  return inverse;
}

// The slot of a total is (total * multiplier + offset) >> (64 - bits).
struct residue_hash {
  uint64 multiplier;  // 0 if the totals are too large
  uint64 offset;
};

// With modulus = 2^a * odd, take multiplier = 1/odd + 2^(64-a). The error is then total * 2^a / modulus, and the offset
// keeps every residue 1 / (2 * modulus) of a slot from its edge. So totals up to `largest` keep their slot while
// largest * 2^a is under half a slot. Each `salt` spreads the same residues differently.
constexpr residue_hash hash_for(int64 modulus, int64 largest, int bits, int salt) {
  const int twos = ALPHAMETIC_LOWEST_BIT(static_cast<uint64>(modulus));
  if (ALPHAMETIC_HIGHEST_BIT(static_cast<uint64>(largest) | 1) + 1 + twos + 2 + bits > 64) return {0, 0};
  const uint64 slot = uint64{1} << (64 - bits);
  return {inverse_of_odd(modulus >> twos) + (twos == 0 ? 0 : uint64{1} << (64 - twos)),
          slot / (2 * static_cast<uint64>(magnitude_of(modulus))) + slot * 997 * static_cast<uint64>(salt)};
}

// Numbers the residues round a ring, so that taking `step` off a total moves it one place on. The place of a total is
// ((total * multiplier + offset) >> 32) * length >> 32.
struct residue_ring {
  uint64 multiplier;  // 0 if the numbers are too large
  uint64 offset;
  uint64 length;
};

// If the step and the modulus have a common divisor, that many residues share each place.
constexpr residue_ring ring_for(int64 modulus, int64 step, int64 largest) {
  modulus = magnitude_of(modulus);
  if (modulus >= 1 << 30 || largest >= (int64{1} << 62) / modulus) return {0, 0, 0};
  // Euclid's method, extended: each remainder is its factor times -step, modulo the modulus.
  int divisor = static_cast<int>(modulus), factor = 0;
  int rest = static_cast<int>((modulus - step % modulus) % modulus), rest_factor = 1;
  while (rest != 0) {
    const int times = divisor / rest, next = divisor - times * rest, next_factor = factor - times * rest_factor;
    divisor = rest;
    factor = rest_factor;
    rest = next;
    rest_factor = next_factor;
  }
  const auto turn = static_cast<uint64>(modulus), top = static_cast<uint64>(factor < 0 ? factor + modulus : factor)
                                                        << 32;
  return {(top / turn << 32) + (top % turn << 32) / turn, (uint64{1} << 63) / turn,
          turn / static_cast<uint64>(divisor)};
}

}  // namespace alphametic::detail
