// One character as a puzzle uses it, with all of its spellings brought to one.
#pragma once

#include "../core/on_demand.hpp"
#include "../unicode/character.hpp"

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
  root = 'v',
  not_equal = 'n',
  less_equal = 'l',
  greater_equal = 'g',
  ligature = 'f',
  bullet = 'u',
  arrow = 'w',
  stray = 's',  // an accent or a vowel sign with no letter to sit on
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
  backslash = '\\',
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

template <on_demand Use>
using deferred_glyph = late<glyph, Use>;

// Each character beyond ASCII that has a meaning, then its mark, or the digit that it raises.
inline constexpr const char32_t* other_spellings =
    U"\u00D7x\u00B7x\u22C5x\u2219x\u2022x\u2715x\u2716x\u2A2Fx\u2217*\u00F7/\u2215/\u221Av"   // operators
    U"\u2212-\u2013-\u2014-\u2010-\u2011-\u2012-"                                             // dashes
    U"\u2260n\u2264l\u2266l\u2A7Dl\u2265g\u2267g\u2A7Eg"                                      // comparisons
    U"\u25A1b\u2610b\u25A2b\u25FBb\u2B1Cb"                                                    // boxes
    U"\u2015_\u2500_\u2501_\u2550_\u203E_\u00AF_\u23AF_\u2026_\u22EF_\u2504_\u2508_\u254C_"   // rules
    U"\u27CC|\u2502|\u2503|\u2223|\u250C|\u250F|\u256D|\u2514|\u251C|"                        // brackets
    U"\u25E6u\u2023u\u25AAu\u25CFu\u25BAu\u2190w\u2192w\u2193w\u21D0w\u21D2w\u27F5w\u27F6w"   // bullets, arrows
    U"\u2019'\u02BC'\u2018'\u201C\"\u201D\"\u201E\"\u201A\"\u00AB\"\u00BB\"\u300C\"\u300D\""  // quotes
    U"\u3002.\u3001,\x85\n\u2028\n\u2029\n"                                                   // punctuation
    U"\u20700\u00B91\u00B22\u00B33\u20744\u20755\u20766\u20777\u20788\u20799";                // raised digits

template <on_demand Use>
constexpr mark ascii_mark(deferred_code<Use> folded) {
  if (folded >= 'a' && folded <= 'z') return mark::letter;
  if (folded >= '0' && folded <= '9') return mark::numeral;
  if (folded == '`' || folded == '$') return mark::quote;
  if (folded == '~') return mark::stroke;
  if (folded >= ' ' && folded < 0x7F) return static_cast<mark>(folded);
  if (folded == '\n' || folded == '\r') return mark::line_break;
  return folded == '\t' || folded == '\v' || folded == '\f' ? mark::space : mark::control;
}

template <on_demand Use>
constexpr glyph glyph_of(const late<character, Use>& seen) {
  glyph found{mark::other, seen.code, seen.end, seen.width};
  if (seen.code < 0x80) return {ascii_mark<Use>(seen.code), seen.code, seen.end, seen.width};
  const auto type = seen.type;
  if (type == character_class::letter && seen.code != U'\u02BC') {
    // Text copied from a typeset page has these for ff, fi, fl, ffi, ffl and st.
    found.kind = seen.code >= U'\uFB00' && seen.code <= U'\uFB06' ? mark::ligature : mark::letter;
    return found;
  }
  if (type == character_class::space) found.kind = mark::space;
  if (type == character_class::invisible) found.kind = mark::invisible;
  if (type == character_class::stray_mark) found.kind = mark::stray;
  if (type == character_class::malformed) found.kind = mark::malformed;
  const deferred_code<Use>* spelling = other_spellings;
  while (*spelling != 0 && *spelling != seen.code) spelling += 2;
  if (*spelling == 0) return found;
  if (spelling[1] >= '0' && spelling[1] <= '9') return {mark::raised_digit, spelling[1], seen.end, seen.width};
  found.kind = static_cast<mark>(spelling[1]);
  return found;
}

// The glyph that starts at byte `at`; mark::none at the end of the text.
template <on_demand Use = when_used>
constexpr glyph glyph_at(const char* chars, int at, int size) {
  if (at >= size) return {mark::none, 0, size, 0};
  const deferred_code<Use> byte = static_cast<unsigned char>(chars[at]);
  const deferred_code<Use> next = at + 1 < size ? static_cast<unsigned char>(chars[at + 1]) : 0;
  if ((byte | next) >= 0x80) return glyph_of<Use>(character_at<Use>(chars, at, size));
  const char32_t code = byte >= 'A' && byte <= 'Z' ? byte | 0x20 : byte;
  return {ascii_mark<Use>(code), code, byte == '\r' && next == '\n' ? at + 2 : at + 1, 1};
}

// Of the glyph that starts at byte `at`. Only Latin, Greek and Cyrillic are asked about, and their small letters fold
// to themselves.
template <on_demand Use = when_used>
constexpr bool is_small_letter(const deferred_glyph<Use>& found, const char* chars, int at, int size) {
  return found.kind == mark::letter && found.code < 0x530 && decode(chars, at, size).code == found.code;
}

// Whether a glyph fills one place of a word wherever it stands.
constexpr bool is_place(mark kind) {
  switch (kind) {
    case mark::letter:
    case mark::numeral:
    case mark::question:
    case mark::box:
    case mark::ligature:
      return true;
    default:
      return false;
  }
}

// Whether it may, where it can be nothing else.
constexpr bool fills_place(mark kind) {
  switch (kind) {
    case mark::star:
    case mark::hash:
    case mark::period:
      return true;
    default:
      return is_place(kind);
  }
}

// Columns that a glyph of a figure takes. Every place has at least one, though it be a vowel sign.
template <on_demand Use = when_used>
constexpr int columns_of(const deferred_glyph<Use>& shown, bool is_wide) {
  if (is_wide && shown.code >= 0x80 && shown.kind != mark::letter && shown.kind != mark::space) return 2;
  return shown.width > 0 ? shown.width : 1;
}

}  // namespace alphametic::detail
