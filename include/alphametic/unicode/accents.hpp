// Gives every spelling of an accented letter the same code: composed or not, its accents in any order.
#pragma once

#include "unicode.hpp"

namespace alphametic::detail {

// Two accents that Unicode does not compose can be packed above a letter of 16 bits, as numbers of 7 bits from 1 up.
inline constexpr char32_t packed_flag = 1U << 30;
inline constexpr char32_t largest_accented = 0xFFFF;
inline constexpr int accent_bits = 7;
inline constexpr char32_t first_kana_accent = U'\u3099';
inline constexpr char32_t number_of_kana_accent = 0x71;

template <on_demand Use>
class accented_letter {
  using code_type = deferred_code<Use>;

 public:
  constexpr explicit accented_letter(char32_t folded) : base_(folded) {
    const code_type* const row = row_for<Use>(decompositions, folded);
    if (row[0] != folded) return;
    *this = accented_letter(row[1] >> 16);
    add(row[1] & largest_accented);
  }

  // Needs a code() other than 0.
  constexpr void add(char32_t accent) {
    const int order = facts_of<Use>(accent).order;
    int slot = count_++;
    for (; slot > 0 && facts_of<Use>(accents_[slot - 1]).order > order; --slot) accents_[slot] = accents_[slot - 1];
    accents_[slot] = accent;
  }

  // 0 if more than two accents do not compose.
  constexpr char32_t code() const {
    code_type letter = base_;
    code_type loose = 0;
    int blocked_order = -1;
    for (int i = 0; i < count_; ++i) {
      const int order = facts_of<Use>(accents_[i]).order;
      if (const char32_t both = composed<Use>(letter, accents_[i]); both != 0 && order != blocked_order) {
        letter = both;
        continue;
      }
      if (loose >> accent_bits != 0) return 0;
      loose = loose << accent_bits | number_of(accents_[i]);
      blocked_order = order;
    }
    return loose == 0 ? letter : packed_flag | loose << 16 | letter;
  }

 private:
  static constexpr char32_t number_of(code_type accent) {
    return accent < first_kana_accent ? accent - U'\u0300' + 1 : accent - first_kana_accent + number_of_kana_accent;
  }

  char32_t base_;
  int count_ = 0;
  code_type accents_[6]{};  // in canonical order: three that compose, two that do not, and one too many
};

// The letter `folded` with the accents that follow it from byte `at` on.
template <on_demand Use>
constexpr code_point with_accents(char32_t folded, const char* chars, int at, int size) {
  late<code_point, Use> whole{folded, at};
  if (folded > largest_accented || facts_of<Use>(folded).order != 0) return whole;
  accented_letter<Use> spelling(folded);
  while (whole.end < size) {
    const auto next = decode(chars, whole.end, size);
    if (facts_of<Use>(next.code).type != character_class::accent) break;
    spelling.add(fold<Use>(next.code));
    const char32_t code = spelling.code();
    if (code == 0) break;
    whole = {code, next.end};
  }
  return whole;
}

}  // namespace alphametic::detail
