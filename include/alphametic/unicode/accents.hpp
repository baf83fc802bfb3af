// Gives every spelling of an accented letter the same code: composed or not, its accents in any order.
#pragma once

#include "unicode.hpp"

namespace alphametic::detail {

struct accented_letter {
  static constexpr int max_accents = 6;
  char32_t base = 0;
  int count = 0;
  char32_t accents[max_accents]{};  // in Unicode's canonical order
};

constexpr void add_accent(accented_letter& spelling, char32_t accent) {
  const int order = facts_of(accent).order;
  int slot = spelling.count++;
  for (; slot > 0 && facts_of(spelling.accents[slot - 1]).order > order; --slot) {
    spelling.accents[slot] = spelling.accents[slot - 1];
  }
  spelling.accents[slot] = accent;
}

// A composed letter holds three accents at most.
constexpr void decompose(accented_letter& spelling, char32_t folded) {
  const char32_t* const row = row_for(decompositions, folded);
  if (row[0] == folded) {
    decompose(spelling, row[1] >> 16);
    add_accent(spelling, row[1] & 0xFFFF);
  } else {
    spelling.base = folded;
  }
}

// Accents that Unicode does not compose, two at most, are packed above the letter. 0 if there are more.
constexpr char32_t compose(const accented_letter& spelling) {
  char32_t letter = spelling.base;
  char32_t loose = 0;
  int blocked_order = -1;
  for (int i = 0; i < spelling.count; ++i) {
    const char32_t accent = spelling.accents[i];
    const char32_t* const row = row_for(compositions, letter << 16 | accent);
    if (row[0] == (letter << 16 | accent) && (loose == 0 || facts_of(accent).order != blocked_order)) {
      letter = row[1];
    } else {
      if (loose >> 7 != 0) return 0;
      loose = loose << 7 | (accent < 0x370 ? accent - 0x2FF : accent - 0x3099 + 0x71);
      blocked_order = facts_of(accent).order;
    }
  }
  return loose == 0 ? letter : 1U << 30 | loose << 16 | letter;
}

// The letter `folded` with the accents that follow it from byte `at` on.
constexpr code_point with_accents(char32_t folded, const char* chars, int at, int size) {
  accented_letter spelling;
  code_point whole{folded, at};
  while (whole.end < size && folded <= 0xFFFF && spelling.count < accented_letter::max_accents) {
    const code_point next = decode(chars, whole.end, size);
    if (next.code < 0x300 || facts_of(next.code).type != character_class::accent) break;
    if (spelling.base == 0) decompose(spelling, folded);
    add_accent(spelling, fold(next.code));
    const char32_t composed = compose(spelling);
    if (composed == 0) break;
    whole = {composed, next.end};
  }
  return whole;
}

}  // namespace alphametic::detail
