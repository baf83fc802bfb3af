// What follows from the rule that letters differ.
#pragma once

#include "move.hpp"

namespace alphametic::detail::reasoning {

constexpr bool is_open_letter(const board& known, int variable) {
  return known.sheet->unknowns.items[variable].kind == unknown_kind::letter && !known.knows(variable);
}

// The letters that are not known, and can have no digit but these.
constexpr vector<int> letters_within(const board& known, digit_mask digits) {
  vector<int> letters;
  for (int i = 0; i < known.sheet->variable_count; ++i) {
    if (is_open_letter(known, i) && (known.open[i].mask() & ~digits) == 0) letters.push_back(i);
  }
  return letters;
}

// If so many letters need so many digits between them, no other letter can have those.
constexpr void by_shared_digits(const board& known, const value_set& shared, findings& out) {
  const int spare = shared.size() - letters_within(known, shared.mask()).size;
  if (spare < 0) out.contradict();
  for (int i = 0; i < known.sheet->variable_count && spare == 0; ++i) {
    const value_set rest = known.open[i].without(shared.mask());
    if (is_open_letter(known, i) && !rest.empty()) out.keep(i, rest);
  }
}

// With as many letters as digits, every digit needs a letter.
constexpr bool uses_every_digit(const worksheet& sheet) {
  return sheet.letters_differ && sheet.letter_count == ALPHAMETIC_BIT_COUNT(sheet.usable & ~sheet.shown);
}

constexpr void by_only_letter(const board& known, int value, findings& out) {
  int holder = nowhere;
  for (int i = 0; i < known.sheet->variable_count; ++i) {
    if (known.sheet->unknowns.items[i].kind != unknown_kind::letter || !known.open.items[i].contains(value)) continue;
    if (holder != nowhere) return;
    holder = i;
  }
  holder == nowhere ? out.contradict() : out.keep(holder, {value, value});
}

}  // namespace alphametic::detail::reasoning
