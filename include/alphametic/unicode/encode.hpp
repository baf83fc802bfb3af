// Code points as bytes.
#pragma once

#include "../core/numeral.hpp"

namespace alphametic::detail {

template <growing_text Text>
constexpr void append_utf8(Text& out, char32_t code) {
  const int following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  const char32_t lead = following == 0 ? 0 : 0xFF80U >> following;
  out.push_back(static_cast<char>(lead | code >> 6 * following));
  for (int i = following - 1; i >= 0; --i) out.push_back(static_cast<char>(0x80 | (code >> 6 * i & 0x3F)));
}

}  // namespace alphametic::detail
