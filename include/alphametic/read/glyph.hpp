// One character as a person sees it, with all of its spellings brought to one.
#pragma once

#include "../unicode/accents.hpp"

namespace alphametic::detail {

// ASCII punctuation stands for itself. The other kinds borrow the codes of letters.
enum class mark : char {
  none = 0,
  letter = 'a',
  numeral = 'd',
  box = 'b',
  raised_digit = 'r',
  invisible = 'i',
  times = 'x',
  not_equal = 'n',
  less_equal = 'l',
  greater_equal = 'g',
  ligature = 'f',
  other = 'o',
  control = 'c',
  malformed = 'm',
  space = ' ',
  line_break = '\n',
  question = '?',
  plus = '+',
  minus = '-',
  star = '*',
  slash = '/',
  percent = '%',
  caret = '^',
  equal = '=',
  less = '<',
  greater = '>',
  bang = '!',
  ampersand = '&',
  comma = ',',
  semicolon = ';',
  period = '.',
  colon = ':',
  hash = '#',
  open = '(',
  close = ')',
  bar = '|',
  stroke = '_',
  apostrophe = '\'',
  quote = '"',
};

struct glyph {
  mark kind;
  char32_t code;  // folded; the ASCII digit for a raised one
  int end;        // byte offset of the next glyph
  int width;      // columns on a terminal
};

// Each character beyond ASCII that has a meaning, then its mark, or the digit that it raises.
inline constexpr const char32_t* other_spellings =
    U"\u00D7x\u00B7x\u22C5x\u2219x\u2715x\u2217*\u00F7/\u2215/\u2212-\u2013-\u2014-\u2010-\u2011-\u2012-"
    U"\u2260n\u2264l\u2266l\u2A7Dl\u2265g\u2267g\u2A7Eg\u25A1b\u2015_\u2500_\u2501_\u2550_\u203E_\u00AF_\u27CC|\u2502|"
    U"\u2019'\u02BC'\u2018'\u201C\"\u201D\"\u201E\"\u201A\"\u00AB\"\u00BB\"\u300C\"\u300D\"\u3002.\u3001,"
    U"\x85\n\u2028\n\u2029\n\u20700\u00B91\u00B22\u00B33\u20744\u20755\u20766\u20777\u20788\u20799";

constexpr mark ascii_mark(char32_t folded) {
  return folded >= 'a' && folded <= 'z'                       ? mark::letter
         : folded >= '0' && folded <= '9'                     ? mark::numeral
         : folded == '`'                                      ? mark::quote
         : folded >= ' ' && folded < 0x7F                     ? static_cast<mark>(folded)
         : folded == '\n' || folded == '\r'                   ? mark::line_break
         : folded == '\t' || folded == '\v' || folded == '\f' ? mark::space
                                                              : mark::control;
}

constexpr glyph glyph_beyond_ascii(code_point point) {
  if (point.code == malformed_code) return {mark::malformed, point.code, point.end, 1};
  const character_facts facts = facts_of(point.code);
  const char32_t code = fold(point.code);
  glyph found{code < 0x80 ? ascii_mark(code) : mark::other, code, point.end, facts.width};
  if (facts.type == character_class::letter && code != U'\u02BC') {
    // Text copied from a typeset page has these for ff, fi, fl, ffi, ffl and st.
    found.kind = code >= U'\uFB00' && code <= U'\uFB06' ? mark::ligature : mark::letter;
  } else if (facts.type == character_class::space || facts.type == character_class::invisible) {
    found.kind = facts.type == character_class::space ? mark::space : mark::invisible;
  } else {
    const char32_t* spelling = other_spellings;
    while (*spelling != 0 && *spelling != code) spelling += 2;
    if (*spelling != 0) found.kind = static_cast<mark>(spelling[1]);
    if (*spelling != 0 && spelling[1] >= '0' && spelling[1] <= '9')
      found.kind = mark::raised_digit, found.code = spelling[1];
  }
  return found;
}

// The glyph that starts at byte `at`; mark::none at the end of the text.
constexpr glyph glyph_at(const char* chars, int at, int size) {
  if (at >= size) return {mark::none, 0, size, 0};
  const char32_t byte = static_cast<unsigned char>(chars[at]);
  const char32_t code = byte >= 'A' && byte <= 'Z' ? byte | 0x20 : byte;
  glyph found = byte < 0x80 ? glyph{ascii_mark(code), code, at + 1, 1} : glyph_beyond_ascii(decode(chars, at, size));
  if (byte == '\r' && found.end < size && chars[found.end] == '\n') ++found.end;
  if (found.end == size) return found;
  // No accent starts with a lower byte.
  if (static_cast<unsigned char>(chars[found.end]) < 0xCC) return found;
  if (found.kind == mark::letter) {
    const code_point whole = with_accents(found.code, chars, found.end, size);
    found.code = whole.code, found.end = whole.end;
  } else if (found.kind == mark::equal && decode(chars, found.end, size).code == U'\u0338') {
    found.kind = mark::not_equal, found.end += 2;  // the sign, decomposed
  }
  return found;
}

// Whether a glyph fills one place of a word wherever it stands.
constexpr bool is_place(mark kind) {
  return kind == mark::letter || kind == mark::numeral || kind == mark::question || kind == mark::box;
}

}  // namespace alphametic::detail
