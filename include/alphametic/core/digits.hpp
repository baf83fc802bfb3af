// The number types of the library, and the limits on a puzzle.
#pragma once

#include "compiler.hpp"

namespace alphametic {

inline constexpr int max_base = 36;
inline constexpr int max_text_bytes = 64 * 1024;
inline constexpr int max_word_places = 256;
// Under rules::repeats; otherwise the base is the limit.
inline constexpr int max_letters = 256;
inline constexpr int max_wildcards = 1024;
inline constexpr int max_nesting = 64;

namespace detail {

using size_type = decltype(sizeof 0);
using int64 = long long;
using uint64 = unsigned long long;

using digit = unsigned char;
// A set of digits: bit d stands for digit d.
using digit_mask = uint64;

// Each letter and each wildcard is one variable.
inline constexpr int max_variables = max_letters + max_wildcards;

// The digit that `character` names, '0' to '9' then 'a' to 'z' in either case; -1 for any other.
constexpr int digit_named(char32_t character) {
  const int code = static_cast<int>(character);
  const int lower = code | 0x20;
  return code >= '0' && code <= '9' ? code - '0' : lower >= 'a' && lower <= 'z' ? lower - 'a' + 10 : -1;
}

constexpr char name_of_digit(int value) { return static_cast<char>(value < 10 ? '0' + value : 'a' + value - 10); }

}  // namespace detail
}  // namespace alphametic
