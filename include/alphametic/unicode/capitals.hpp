// Writes each letter in one way, however it was typed: composed, and as a capital if its script has them.
#pragma once

#include "accents.hpp"
#include "capital_table.hpp"
#include "encode.hpp"

namespace alphametic::detail {

// `code` is that of a character.
template <growing_text Text>
constexpr void append_capital(Text& out, char32_t code) {
  if (code >= 'a' && code <= 'z') return out.push_back(static_cast<char>(code - 'a' + 'A'));
  if (code < packed_flag) return append_utf8(out, mapped(capital_runs, code));
  append_capital(out, code & largest_accented);
  for (int shift = 16 + accent_bits; shift >= 16; shift -= accent_bits) {
    const char32_t number = code >> shift & ((1U << accent_bits) - 1);
    if (number == 0) continue;
    append_utf8(out, number < number_of_kana_accent ? number - 1 + U'\u0300'
                                                    : number - number_of_kana_accent + first_kana_accent);
  }
}

}  // namespace alphametic::detail
