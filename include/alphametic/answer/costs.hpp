// What it costs to make answers of the digits that a search finds, in the steps of core/meter.hpp.
#pragma once

#include "../core/meter.hpp"

namespace alphametic::detail::answer_cost {

// Naming letters and words.
inline constexpr int64 variable = 30;
inline constexpr int64 word = 18;
inline constexpr int64 probe = 6;
inline constexpr int64 new_word = 30;
inline constexpr int64 place = 1;
inline constexpr int64 named_byte = 2;
inline constexpr int64 wide_place = 150;

// Collecting solutions.
inline constexpr int64 solution = 70;
inline constexpr int64 digit = 3;
inline constexpr int64 ranked_letter = 2;

// Collecting the values of a question.
inline constexpr int64 stored_value = 200;
inline constexpr int64 numeral = 8;
inline constexpr int64 small_comparison = 10;
inline constexpr int64 tree_level = 36;
constexpr int64 large_comparison(int64 characters) { return 2000 + (60 + characters / 2) * characters; }

// A guess, which only decides how soon a search with a predicate gives up.
inline constexpr int64 predicate = 1000;

}  // namespace alphametic::detail::answer_cost
