// A hash that is the same for totals that differ by a multiple of a weight. It is one multiplication, where the
// remainder itself would be a division, and most of the sum search's time.
#pragma once

#include "../core/digits.hpp"

namespace alphametic::detail {

// With weight = 2^a * odd, take m = 1/odd + 2^(64-a) modulo 2^64. Then weight * m is just 2^a, so total * m is
// (j * 2^64 + total * 2^a) / weight, for a j that depends only on the residue. Counted in slots, the first part is a
// multiple of 1 / weight, and the offset moves it half such a step from any edge of a slot. So while total * 2^a is
// under half a slot, the second part cannot change the slot (total * m + offset) >> (64 - bits).
struct residue_hash {
  uint64 multiplier;  // 0 if the totals are too large
  uint64 offset;
};

// For 2^bits slots and totals of at most `largest` either way, which is no less than the weight.
// Each `salt` spreads the same residues differently.
constexpr residue_hash hash_for(int64 weight, int64 largest, int bits, int salt) {
  const int twos = ALPHAMETIC_LOWEST_BIT(static_cast<uint64>(weight));
  if (ALPHAMETIC_HIGHEST_BIT(static_cast<uint64>(largest) | 1) + 1 + twos + 2 + bits > 64) return {0, 0};
  // Newton's method: each turn doubles the bits that are right, from 3.
  const auto odd = static_cast<uint64>(weight >> twos);
  uint64 inverse = odd;
  for (int turn = 0; turn < 5; ++turn) inverse *= 2 - odd * inverse;
  const uint64 slot = uint64{1} << (64 - bits);
  return {inverse + (twos == 0 ? 0 : uint64{1} << (64 - twos)),
          slot / (2 * static_cast<uint64>(weight < 0 ? -weight : weight)) + slot * 997 * static_cast<uint64>(salt)};
}

}  // namespace alphametic::detail
