// What the generator's jobs cost, in the steps of a meter.
#pragma once

#include "../core/meter.hpp"

namespace alphametic::detail::generator_cost {

// Reading and sorting a list, for each of its bytes. The longest list takes about half of an evaluation.
inline constexpr int64 list_byte = steps_per_evaluation / 1900;

// The walk.
inline constexpr int64 result = 400;
inline constexpr int64 word_for_result = 110;  // asking whether one word of the list suits a result
inline constexpr int64 required_word = 20;     // and comparing it with a word that must appear
inline constexpr int64 level = 120;
inline constexpr int64 option = 14;      // asking whether one word still fits
inline constexpr int64 size_probe = 70;  // one step of a binary search by length
inline constexpr int64 turn = 130;
inline constexpr int64 shuffled_turn = 250;

// One candidate.
inline constexpr int64 candidate = 150;
inline constexpr int64 candidate_word = 70;
inline constexpr int64 weighed_place = 4;
inline constexpr int64 pattern = 300;
inline constexpr int64 pair_of_letters = 4;
inline constexpr int64 planned_letter = 110;
inline constexpr int64 sieved_node = 300;
inline constexpr int64 written_byte = 30;
inline constexpr int64 opening = 300;
inline constexpr int64 solution_digit = 8;
inline constexpr int64 drawn_place = 300;

// What a candidate may take without a pause: counting from its weights, and reading and planning its text.
inline constexpr int64 most_for_counting = steps_per_evaluation / 7;
inline constexpr int64 most_for_opening = steps_per_evaluation * 2 / 9;

}  // namespace alphametic::detail::generator_cost
