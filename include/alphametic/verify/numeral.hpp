// A whole number of any size as text.
#pragma once

#include "../core/numeral.hpp"
#include "natural.hpp"

namespace alphametic::detail {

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

}  // namespace alphametic::detail
