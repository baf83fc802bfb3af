#include <doctest/doctest.h>

#include <alphametic/search/residue_hash.hpp>
#include <random>

using alphametic::max_base;
using namespace alphametic::detail;

TEST_CASE("totals that differ by a multiple of the weight share a slot") {
  std::mt19937_64 dice(1);
  const auto below_bit = [&](uint64 bit) { return static_cast<int64>(dice() >> (64 - bit)); };
  int tried = 0, misses = 0;
  for (int round = 0; round < 200'000; ++round) {
    // Small weights, and multiples of 2 and 3, are the ones whose fractions can fall on the edge of a slot.
    const int64 size = (below_bit(1 + dice() % 36) + 1) * (round % 3 == 0 ? 3 : 1) << dice() % 8;
    const int64 weight = round % 2 == 0 ? size : -size, spread = below_bit(1 + dice() % 54);
    const int bits = 11 + round % 11;
    const residue_hash hash = hash_for(weight, spread + max_base * size, bits, round % max_base);
    if (hash.multiplier == 0) continue;
    const auto slot = [&](int64 total) {
      return (static_cast<uint64>(total) * hash.multiplier + hash.offset) >> (64 - bits);
    };
    for (const int64 total : {spread, -spread, int64{0}, size / 2, size / 3})
      misses += slot(total) == slot(total + 35 * weight) && slot(total) == slot(total - 35 * weight) ? 0 : 1;
    ++tried;
  }
  CHECK(tried > 100'000);
  CHECK(misses == 0);
}

TEST_CASE("on the ring, a multiple of the modulus moves nothing and a step moves one place on") {
  std::mt19937_64 dice(2);
  const auto below_bit = [&](uint64 bit) { return static_cast<int64>(dice() >> (64 - bit)); };
  int tried = 0, misses = 0;
  for (int round = 0; round < 100'000; ++round) {
    const int64 common = round % 3 == 0 ? 1 + below_bit(7) : 1, sign = round % 2 == 0 ? 1 : -1;
    const int64 modulus = sign * common * (1 + below_bit(1 + dice() % 30));
    const int64 step = common * below_bit(1 + dice() % 32) * (round % 4 < 2 ? 1 : -1);
    const int64 total = below_bit(1 + dice() % 50) * (round % 8 < 4 ? 1 : -1);
    const residue_ring ring =
        ring_for(modulus, step, magnitude_of(total) + max_base * (magnitude_of(modulus) + magnitude_of(step)));
    if (ring.multiplier == 0) continue;
    const auto place = [&](int64 value) {
      return ((static_cast<uint64>(value) * ring.multiplier + ring.offset) >> 32) * ring.length >> 32;
    };
    misses += place(total + 35 * modulus) == place(total) ? 0 : 1;
    misses += place(total - 31 * step) == (place(total) + 31) % ring.length ? 0 : 1;
    ++tried;
  }
  CHECK(tried > 50'000);
  CHECK(misses == 0);
}
