// What the verifier's jobs cost, in the steps of core/meter.hpp.
#pragma once

#include "../core/meter.hpp"

namespace alphametic::detail::exact::cost {

// Of one evaluation of a puzzle.
inline constexpr int64 start = 60;
inline constexpr int64 variable = 12;
inline constexpr int64 node = 10;
inline constexpr int64 other_node = 50;  // beyond that, if it is no short word, sum or difference
inline constexpr int64 place = 1;
inline constexpr int64 relation = 40;
constexpr int64 plain_sum(int64 variables, int64 nodes, int64 places) {
  return start + variable * variables + 12 * nodes + 3 * places;
}

// On machine integers.
inline constexpr int64 operation = 80;
inline constexpr int64 euclid_turn = 5;
inline constexpr int64 power_bit = 50;
inline constexpr int64 machine_root = 60;
inline constexpr int64 modular_product = 10;
inline constexpr int64 modular_doubling = 7;
inline constexpr int64 trial_division = 4;

// On larger numbers, by their limbs.
inline constexpr int64 estimate = 3000;
constexpr int64 copy(int64 limbs) { return 300 + 6 * limbs; }
constexpr int64 scaling(int64 limbs) { return 20 + 2 * limbs; }
constexpr int64 sum(int64 limbs) { return 500 + 30 * limbs; }
constexpr int64 product(int64 a, int64 b) { return sum(a + b) + 4 * a * b + 300; }
constexpr int64 fractions(int64 limbs) { return sum(limbs) + 3 * limbs * limbs + 1200; }
constexpr int64 power(int64 limbs, int64 exponent_bits) { return (limbs + 30) * limbs + 300 * exponent_bits; }
constexpr int64 root(int64 limbs) { return 9000 + (900 + 25 * limbs) * limbs; }
constexpr int64 common_divisor(int64 limbs) { return (9000 + 250 * limbs) * limbs; }
constexpr int64 text(int64 limbs) { return 300 + (200 + 3 * limbs) * limbs; }

}  // namespace alphametic::detail::exact::cost
