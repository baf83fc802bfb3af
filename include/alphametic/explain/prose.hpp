// Lets sentences be written to a printed_text as to a stream.
#pragma once

#include "../print/text.hpp"

namespace alphametic::detail::reasoning {

constexpr printed_text& operator<<(printed_text& out, text_view more) { return out += more; }

template <class Integer>
  requires requires(Integer number) { number % 10; }
constexpr printed_text& operator<<(printed_text& out, Integer number) {
  if (number < 0) out += '-', number = -number;
  if (number > 9) out << number / 10;
  return out += name_of_digit(static_cast<int>(number % 10));
}

}  // namespace alphametic::detail::reasoning
