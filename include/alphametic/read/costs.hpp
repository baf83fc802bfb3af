// What reading costs, in the steps of core/meter.hpp.
#pragma once

namespace alphametic::detail::reader::cost {

inline constexpr int plain_word = 60;
inline constexpr int plain_place = 16;
inline constexpr int ascii_glyph = 130;
inline constexpr int other_glyph = 700;  // for each byte beyond the first; it searches the Unicode tables
inline constexpr int line = 500;
inline constexpr int row_cell = 40;
inline constexpr int statement = 1500;
inline constexpr int token = 250;
inline constexpr int place = 60;
inline constexpr int letter_lookup = 3;  // for each place and each letter that it is compared with
inline constexpr int node = 50;
inline constexpr int bounds = 50;  // of one place or one operation
inline constexpr int reading = 3000;

// No part pauses within a word or a row, so a compiler needs this much to spare.
inline constexpr int longest_step = 300'000;

}  // namespace alphametic::detail::reader::cost
