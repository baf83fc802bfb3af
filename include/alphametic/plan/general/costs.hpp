// What planning and running the general search cost, in steps. tests/general/costs_test.cpp holds them against
// what the compilers spend.
#pragma once

#include "../../core/meter.hpp"

namespace alphametic::detail::general::cost {

// Planning.
inline constexpr int64 set_up = 1'500;
inline constexpr int64 new_variable = 90;
inline constexpr int64 lookup = 40;  // of an expression, and again for each operand
inline constexpr int64 new_expression = 140;
inline constexpr int64 new_operand = 45;
inline constexpr int64 puzzle_node = 120;
inline constexpr int64 cell = 38;
inline constexpr int64 sorting_move = 6;

// Working out one range.
inline constexpr int64 addend = 7;
inline constexpr int64 plain_range = 32;
inline constexpr int64 saturating_range = 110;
inline constexpr int64 bit_of_loop = 14;       // a power, a root or a divisor takes a turn of a loop for each bit
inline constexpr int64 long_prime_factor = 8;  // products past 62 bits are taken in pieces

// Pruning.
inline constexpr int64 branch = 150;
inline constexpr int64 visit = 5;
inline constexpr int64 refresh = 25;
inline constexpr int64 narrowing = 75;
inline constexpr int64 narrowed_addend = 22;
inline constexpr int64 sieved_digit = 9;
inline constexpr int64 changed_digits = 40;
inline constexpr int64 restored_digits = 14;
inline constexpr int64 vote = 22;
inline constexpr int64 counted_variable = 30;
inline constexpr int64 of_longest_walk = 12'000;
inline constexpr int64 worst_expression = 200;
inline constexpr int64 worst_operand = 90;

// Bringing ranges up to date is left off the search's clock, and makes up about a third of the whole.
constexpr int64 on_clock(int64 steps) { return steps * 3 / 2; }

// The tail.
inline constexpr int64 smallest_tail = 6'000;
inline constexpr int64 entering_tail = 500;
inline constexpr int64 planned_instruction = 70;
inline constexpr int64 loaded_instruction = 8;
inline constexpr int64 trial = 16;
inline constexpr int64 descent = 26;
inline constexpr int64 instruction = 14;
inline constexpr int64 check = 10;
inline constexpr int64 spelled_place = 22;

}  // namespace alphametic::detail::general::cost
