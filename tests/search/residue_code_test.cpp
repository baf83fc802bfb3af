#include <doctest/doctest.h>

#include <alphametic/core/digit_lanes.hpp>
#include <alphametic/plan/residue_code.hpp>
#include <numeric>
#include <random>

using namespace alphametic::detail;

TEST_CASE("a multiple of the modulus leaves a code as it is, and a step adds the step's code") {
  std::mt19937_64 dice(1);
  const auto below_bit = [&](uint64 bit) { return static_cast<int64>(dice() >> (64 - bit)); };
  int misses = 0, missed_units = 0;
  for (int round = 0; round < 20'000; ++round) {
    const int64 common = round % 3 == 0 ? 1 + below_bit(7) : 1;
    const int64 modulus = common * (2 + below_bit(1 + dice() % 42));
    const int64 step = common * below_bit(1 + dice() % 42) * (round % 4 < 2 ? 1 : -1);
    const int64 total = below_bit(1 + dice() % 56) * (round % 8 < 4 ? 1 : -1);
    const residue_code code = code_with_unit(step, modulus, 100);
    misses += code.of(total - 35 * modulus) == code.of(total) ? 0 : 1;
    misses +=
        code.of(total + 35 * step) == (code.of(total) + code.of_multiples(step, 35).of[35]) % code.modulus ? 0 : 1;
    if (std::gcd(step, modulus) == 1 && modulus < 1 << 30) missed_units += code.of(step) == 1 ? 0 : 1;
  }
  CHECK(misses == 0);
  CHECK(missed_units == 0);
}

TEST_CASE("lanes test each digit by its own slot") {
  short_mask row[lane_count]{};
  row[0] = row[3] = row[15] = 0b0110;
  row[9] = 0b10'0000'0110;
  row[10] = 0b0100;
  CHECK(digits_whose_lane_holds(row, 0b0110, 0) == 0b1000'0010'0000'1001);
  CHECK(digits_whose_lane_holds(row, 0b0110, 0xFFFF) == 0b10'0000'0000);
}
