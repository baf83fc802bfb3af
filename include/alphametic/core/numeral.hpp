// A number as text. verify/numeral.hpp builds on it for numbers past 64 bits.
#pragma once

#include "digits.hpp"

namespace alphametic {

// std::string, or anything else that grows by a char at a time.
template <class Text>
concept growing_text = requires(Text& text) { text.push_back('0'); };

namespace detail {

// With zeros in front, if it has fewer than `least_places`.
template <growing_text Text>
constexpr void append_whole(Text& out, uint64 number, int base = 10, int least_places = 1) {
  const auto radix = static_cast<uint64>(base);
  if (number >= radix || least_places > 1) append_whole(out, number / radix, base, least_places - 1);
  out.push_back(name_of_digit(static_cast<int>(number % radix)));
}

}  // namespace detail
}  // namespace alphametic
