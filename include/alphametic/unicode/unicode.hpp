// What Unicode says about one code point.
#pragma once

#include "character_tables.hpp"
#include "utf8.hpp"

namespace alphametic::detail {

enum class character_class : unsigned char {
  other,  // digits, punctuation, symbols, controls and unassigned code points
  letter,
  accent,  // a mark of Latin, Greek, Cyrillic or kana: part of the letter before it
  sign,    // a mark of another script, such as a vowel sign: a letter of its own, but only after another
  space,
  invisible,
  stray_mark,
  malformed,
};

struct character_facts {
  character_class type;
  int width;  // columns on a terminal
  int order;  // marks mean the same in any sequence that keeps those of equal order in turn; none moves past a 0
};

template <on_demand Use = when_used>
constexpr character_facts facts_of(deferred_code<Use> code) {
  if (code == malformed_code) return {character_class::malformed, 1, 0};
  const auto facts = static_cast<late<int, Use>>(*range_for<Use>(character_ranges, code) & fact_mask);
  return {static_cast<character_class>(facts >> 8), facts >> 6 & 3, facts & 63};
}

// One code point for all cases and widths of a character, and for its duplicates.
template <on_demand Use = when_used>
constexpr char32_t fold(deferred_code<Use> code) {
  const auto narrow = code >= U'\uFF01' && code <= U'\uFF5E' ? code - U'\uFF01' + '!' : code;
  if (narrow < 0x80) return narrow >= 'A' && narrow <= 'Z' ? narrow - 'A' + 'a' : narrow;
  return mapped<Use>(folding_runs, narrow);
}

// The one code point that stands for two folded ones, or 0.
template <on_demand Use>
constexpr char32_t composed(deferred_code<Use> first, deferred_code<Use> second) {
  // Hangul syllables are numbered by their consonant, then their vowel, then their final consonant if any.
  constexpr char32_t consonants = 19;
  constexpr char32_t vowels = 21;
  constexpr char32_t finals = 28;
  const auto consonant = first - U'\u1100';
  const auto vowel = second - U'\u1161';
  if (consonant < consonants && vowel < vowels) return U'\uAC00' + (consonant * vowels + vowel) * finals;
  const auto syllable = first - U'\uAC00';
  const auto last = second - U'\u11A8' + 1;
  if (syllable < consonants * vowels * finals && syllable % finals == 0 && last > 0 && last < finals)
    return first + last;

  for (const auto* row = row_for<Use>(compositions, first); row[0] == first; row -= compositions.row_size) {
    if (row[1] == second) return row[2];
    if (row == compositions.cells) break;
  }
  return 0;
}

}  // namespace alphametic::detail
