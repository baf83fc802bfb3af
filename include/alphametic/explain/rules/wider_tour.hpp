// The rules that look at more than one column, or at all the letters. They are for when the others settle nothing.
#pragma once

#include "tour.hpp"

namespace alphametic::detail::reasoning {

// Two columns are worth joining when two unknown letters cancel, and two at most remain.
template <tour_visitor Visitor>
constexpr void try_column_pairs(const board& known, rulebook& rules, Visitor& visitor, int index) {
  struct letter_signs {
    uint64 above = 0;
    uint64 below = 0;
  };
  const statement& sum = known.sheet->statements[index];
  tour rounds(known, rules, visitor);
  vector<letter_signs> signs(known.sheet->variable_count <= 64 ? sum.columns.size : 0);
  for (int i = 0; i < signs.size && !visitor.is_done(); ++i) {
    letter_signs& one = signs.items[i];
    for (const weighted& next : sum.columns.items[i].terms) {
      if (next.unknown >= known.sheet->variable_count || known.knows(next.unknown)) continue;
      (next.weight > 0 ? one.above : one.below) |= bit_of(next.unknown);
    }
    rules.work.spend(2 * cost::glance * (2 + i + sum.columns.items[i].terms.size));
    for (int j = 0; j < i; ++j) {
      const letter_signs& other = signs.items[j];
      if (ALPHAMETIC_BIT_COUNT(one.above | one.below | other.above | other.below) > 4) continue;
      const int opposed = ALPHAMETIC_BIT_COUNT((one.above & other.below) | (one.below & other.above));
      const int alike = ALPHAMETIC_BIT_COUNT((one.above & other.above) | (one.below & other.below));
      if (opposed >= 2) rounds.try_equation(index, {joining::plus, j + 1, i + 1}, 60);
      if (alike >= 2) rounds.try_equation(index, {joining::minus, j + 1, i + 1}, 60);
    }
  }
}

// A digit that one letter at most can have, or a set of digits that as many letters need.
template <tour_visitor Visitor>
constexpr void try_counting_digits(const board& known, rulebook& rules, Visitor& visitor) {
  const worksheet& sheet = *known.sheet;
  digit_mask open[max_base]{};
  int count = 0;
  digit_mask once = 0;
  digit_mask twice = 0;
  for (int i = 0; i < sheet.variable_count; ++i) {
    if (sheet.unknowns.items[i].kind != unknown_kind::letter) continue;
    const digit_mask digits = known.open.items[i].mask();
    twice |= known.knows(i) ? digits : once & digits;
    once |= digits;
    if (!known.knows(i)) open[count++] = digits;
  }
  rules.work.spend(cost::glance * (4 * sheet.variable_count + count * count));
  tour rounds(known, rules, visitor);
  for (digit_mask rare = uses_every_digit(sheet) ? sheet.usable & ~sheet.shown & ~twice : 0; rare != 0;
       rare &= rare - 1) {
    const int value = ALPHAMETIC_LOWEST_BIT(rare);
    rounds.attempt({.why = reason::only_letter, .about = {value, value}}, 40);
  }
  for (int i = 0; i < count; ++i) {
    int spare = ALPHAMETIC_BIT_COUNT(open[i]);
    for (int j = 0; j < count; ++j) spare -= (open[j] & ~open[i]) == 0 ? 1 : 0;
    const bool leaves_others = ALPHAMETIC_BIT_COUNT(open[i]) < count;
    if (spare < 0 || (spare == 0 && leaves_others)) {
      rounds.attempt({.why = reason::shared_digits, .about = value_set::of(open[i])}, 50);
    }
  }
}

template <tour_visitor Visitor>
constexpr void try_wider_rules(const board& known, rulebook& rules, Visitor& visitor) {
  const worksheet& sheet = *known.sheet;
  // Their steps name the carries, which is clear only if there is one sum.
  for (int index = 0; index < sheet.statements.size && sheet.sum_count == 1 && !sheet.has_product; ++index) {
    if (sheet.statements[index].shape == shape::sum) try_column_pairs(known, rules, visitor, index);
  }
  if (sheet.letters_differ && !visitor.is_content()) try_counting_digits(known, rules, visitor);
}

// Two columns together are still two-digit arithmetic.
inline constexpr int widest_plain_span = 2;

// The longest runs of columns between known carries. Their numbers are large, so they are the last resort.
template <tour_visitor Visitor>
constexpr void try_spans(const board& known, rulebook& rules, Visitor& visitor, bool may_be_wide) {
  const worksheet& sheet = *known.sheet;
  const int widest = places_below(int64{1} << 40, sheet.base);  // so that no sum of weights overflows
  tour rounds(known, rules, visitor);
  for (int index = 0; index < sheet.statements.size && sheet.sum_count == 1 && !sheet.has_product; ++index) {
    const statement& sum = sheet.statements[index];
    for (int last = sum.columns.size; last > 1;) {
      int first = last;
      while (last - first + 1 < widest && !known.knows(sum.carry(first - 1))) --first;
      const bool is_wide = last - first >= widest_plain_span;
      if (first < last && (may_be_wide || !is_wide)) rounds.try_equation(index, {joining::span, first, last}, 200);
      last = first - 1;
    }
  }
}

// Tries more products than a reader would like to.
template <tour_visitor Visitor>
constexpr void try_heavy_products(const board& known, rulebook& rules, Visitor& visitor) {
  tour rounds(known, rules, visitor);
  for (int index = 0; index < known.sheet->statements.size; ++index) {
    if (known.sheet->statements[index].shape == shape::product) rounds.try_last_digits(index, true);
  }
}

}  // namespace alphametic::detail::reasoning
