// What the jobs of a proof cost, in the steps of core/meter.hpp.
#pragma once

#include "../core/meter.hpp"

namespace alphametic::detail::reasoning::cost {

// Laying a puzzle out, which every constant evaluation does again.
constexpr int64 laying_out(int nodes, int places, int unknowns) { return 2000 + 120 * (nodes + places + unknowns); }

constexpr int64 board_copy(int unknowns) { return 40 + 8 * unknowns; }
constexpr int64 stating(int variables) { return 40 + 14 * variables; }
inline constexpr int64 move = 40;
inline constexpr int64 replaying = 70;
inline constexpr int64 finding = 50;
inline constexpr int64 glance = 8;  // at one unknown, column or move

constexpr int64 writing(int terms) { return 25 + 9 * terms; }
constexpr int64 joining(int terms) { return 40 + terms * (25 + terms); }
constexpr int64 extreme(int terms) { return 12 + 11 * terms; }
inline constexpr int64 equation_rule = 50;
inline constexpr int64 trial_value = 10;
constexpr int64 recording_fit(int terms) { return 55 * terms; }

constexpr int64 measuring(int places) { return 60 + 14 * places; }
inline constexpr int64 leading_place = 70;
constexpr int64 product_column(int places) { return 90 + 22 * places; }
inline constexpr int64 condition_start = 1500;

constexpr int64 describing(int unknowns) { return 150 + 8 * unknowns; }
inline constexpr int64 journal_entry = 40;
inline constexpr int64 journal_move = 12;

}  // namespace alphametic::detail::reasoning::cost
