// Numbers as text. Nothing else in the library writes one.
#pragma once

#include "natural.hpp"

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

// Splits the number into halves, which keeps the recursion shallow.
template <growing_text Text>
constexpr void append_whole(Text& out, const exact::natural& number, int base, int least_places = 1) {
  if (number.size <= 2) {
    constexpr int most_places = 64;
    for (; least_places > most_places; --least_places) out.push_back('0');
    return append_whole(out, exact::two_limbs(number, 0), base, least_places);
  }
  const int places = exact::bit_length(number) / 2 / ALPHAMETIC_HIGHEST_BIT(static_cast<uint64>(2 * base - 1));
  const exact::natural unit = exact::power(exact::natural_from(static_cast<uint64>(base)), static_cast<uint64>(places));
  const exact::natural upper = exact::quotient(number, unit);
  append_whole(out, upper, base, least_places - places);
  append_whole(out, exact::difference(number, exact::product(upper, unit)), base, places);
}

}  // namespace detail
}  // namespace alphametic
