// What the verifier's jobs cost, in the steps of core/meter.hpp.
#pragma once

#include "../core/meter.hpp"
#include "../core/on_demand.hpp"

namespace alphametic::detail::exact::cost {

// Of one evaluation of a puzzle.
inline constexpr int64 start = 60;
inline constexpr int64 variable = 12;
inline constexpr int64 node = 10;
inline constexpr int64 other_node = 50;  // beyond that, if it is no short word, sum or difference
inline constexpr int64 place = 1;
inline constexpr int64 relation = 40;
inline constexpr int64 plain_node = 12;
inline constexpr int64 plain_place = 3;
inline constexpr int64 plain_equation = 30;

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

struct growing {
  int64 fixed;
  int64 per_limb;
  int64 per_pair;

  constexpr int64 of(int64 limbs) const { return fixed + (per_limb + per_pair * limbs) * limbs; }
};

inline constexpr growing copy{300, 6, 0};
inline constexpr growing scaling{20, 2, 0};
inline constexpr growing sum{500, 30, 0};
inline constexpr growing product{800, 30, 1};
inline constexpr growing fractions{1700, 30, 3};
inline constexpr growing power{2000, 60, 1};
inline constexpr growing root{9000, 900, 25};
inline constexpr growing common_divisor{0, 9000, 250};
inline constexpr growing text{300, 200, 3};

}  // namespace alphametic::detail::exact::cost
