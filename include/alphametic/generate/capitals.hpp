// Writes each letter in one way, however it was typed: composed, and as a capital if its script has them.
#pragma once

#include "../print/text.hpp"
#include "../unicode/unicode.hpp"

namespace alphametic::detail {

constexpr void add_utf8(printed_text& out, char32_t code) {
  const int following = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  const char32_t lead = following == 0 ? 0 : 0xFF80U >> following;
  out += static_cast<char>(lead | code >> 6 * following);
  for (int i = following; i-- > 0;) out += static_cast<char>(0x80 | (code >> 6 * i & 0x3F));
}

// The micro sign, two small Greek letters and half-width kana fold to other letters without being their capitals.
constexpr bool is_mere_variant(char32_t code) {
  return code == 0xB5 || code == 0x1FD3 || code == 0x1FE3 || code >> 8 == 0xFF;
}

// The lowest code point that folds to `folded`, or that one itself.
constexpr char32_t capital_of(char32_t folded) {
  const char32_t* run = folding_runs.cells;
  for (int row = 0; row < folding_runs.rows; ++row, run += folding_runs.row_size) {
    const char32_t capital = (run[0] >> 11) + (folded - run[1]);
    if (folded - run[1] <= (run[0] >> 1 & 0x3FF) && fold(capital) == folded && capital != folded &&
        !is_mere_variant(capital))
      return capital;
  }
  return folded;
}

// Remembers recent capitals, as a list has few letters and each takes a pass over the table.
class capital_writer {
 public:
  // `code` is that of a glyph: compose() packs above the letter the accents that Unicode does not compose.
  constexpr void write(printed_text& out, char32_t code) {
    if (code < 0x80) return void(out += static_cast<char>(code - 'a' + 'A'));
    const bool is_packed = code >> 30 != 0;
    const char32_t letter = is_packed ? code & 0xFFFF : code;
    pairing& known = recent[letter % 128];
    if (known.folded != letter) known = {letter, capital_of(letter)};
    add_utf8(out, known.capital);
    for (int shift = 23; is_packed && shift >= 16; shift -= 7)
      if (const char32_t accent = code >> shift & 0x7F; accent != 0)
        add_utf8(out, accent < 0x71 ? accent + 0x2FF : accent - 0x71 + 0x3099);
  }

 private:
  struct pairing {
    char32_t folded, capital;
  };
  pairing recent[128]{};
};

}  // namespace alphametic::detail
