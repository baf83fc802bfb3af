// Reads the words that an answer is asked for, such as "Money", one place at a time.
#pragma once

#include "../read/key.hpp"

namespace alphametic::detail {

inline constexpr char32_t end_of_key = 0;
inline constexpr char32_t not_a_place = '?';

// Moves `at` past the next place of a key. It returns letter::folded, '0' to '9', or one of the two codes above.
using key_reader = char32_t (*)(text_view key, int& at);

template <on_demand Use = when_used, class Mark = late<detail::mark, Use>>
constexpr char32_t read_any_place(text_view key, int& at) {
  const glyph place = next_in_key<Use>(key, at);
  if (place.kind == Mark::none) return end_of_key;
  return place.kind == Mark::letter || place.kind == Mark::numeral ? place.code : not_a_place;
}

// The code point at `at`, which it moves on. A full-width form gives its ASCII character.
constexpr char32_t read_narrowed(text_view text, int& at) {
  const code_point point = decode(text.chars, at, static_cast<int>(text.length));
  at = point.end;
  return point.code >= U'\uFF01' && point.code <= U'\uFF5E' ? point.code - U'\uFF01' + '!' : point.code;
}

// For puzzles whose words are all ASCII, so that a program with only such answers holds no Unicode tables.
constexpr char32_t read_ascii_place(text_view key, int& at) {
  while (at < static_cast<int>(key.length)) {
    const char32_t code = (key.chars[at] & 0x80) == 0 ? static_cast<char32_t>(key.chars[at++]) : read_narrowed(key, at);
    const char32_t lower = code | 0x20;
    if (lower >= 'a' && lower <= 'z') return lower;
    if (code != '\'' && code != U'\u2019') return code >= '0' && code <= '9' ? code : not_a_place;
  }
  return end_of_key;
}

}  // namespace alphametic::detail
