// Numbers of any size as text, and back.
#pragma once

#include "../core/numeral.hpp"
#include "../core/text_view.hpp"
#include "rational.hpp"

namespace alphametic::detail {

// Splits the number into halves, which keeps the recursion shallow.
template <growing_text Text, on_demand Use>
constexpr void append_whole(Text& out, const exact::natural<Use>& number, int base, int least_places = 1) {
  if (number.size <= 2) {
    constexpr int most_places = 64;
    for (; least_places > most_places; --least_places) out.push_back('0');
    return append_whole(out, two_limbs(number, 0), base, least_places);
  }
  const int places = bit_length(number) / 2 / ALPHAMETIC_HIGHEST_BIT(static_cast<uint64>(2 * base - 1));
  const exact::natural<Use> unit =
      power(exact::natural<Use>::of(static_cast<uint64>(base)), static_cast<uint64>(places));
  const exact::natural<Use> upper = quotient(number, unit);
  append_whole(out, upper, base, least_places - places);
  append_whole(out, distance(number, product(upper, unit)), base, places);
}

template <growing_text Text, on_demand Use>
constexpr void append_rational(Text& out, const exact::rational<Use>& x, int base) {
  if (x.sign < 0) out.push_back('-');
  append_whole(out, x.top, base);
  if (is_one(x.bottom)) return;
  out.push_back('/');
  append_whole(out, x.bottom, base);
}

// Reads what append_rational() wrote in base 10.
template <on_demand Use>
constexpr exact::rational<Use> rational_in(text_view text) {
  exact::rational<Use> x{1, {}, {}};
  exact::natural<Use>* part = &x.top;
  for (const char* at = text.chars; at != text.chars + text.length; ++at) {
    if (*at == '-') x.sign = -1;
    if (*at == '/') part = &x.bottom;
    if (*at >= '0') scale_and_add(*part, 10, exact::magnitude(*at - '0'));
  }
  if (part == &x.top) x.bottom.push_back(1);
  return x;
}

}  // namespace alphametic::detail
