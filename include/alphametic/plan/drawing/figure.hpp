// A long multiplication or a long division, as one kind of figure.
//
// Read from the bottom up, a division is a multiplication: it starts from the remainder, and adds one multiple of the
// divisor after another until it reaches the dividend. Its differences are the running sums, which a multiplication
// leaves out.
#pragma once

#include "../domains.hpp"
#include "bits.hpp"

namespace alphametic::detail::skeleton {

// A word as it stands in the figure. Columns count from the units, and the word is 0 outside its own.
template <on_demand Use>
struct numeral {
  const symbol* units = nullptr;
  int begin = 0;
  int end = 0;

  constexpr symbol at(int column) const { return column >= begin && column < end ? units[begin - column] : symbol{0}; }
};

// The factor times one digit of the multiplier.
template <on_demand Use>
struct row {
  symbol multiplier = 0;
  numeral<Use> product;
  numeral<Use> sum;  // of the remainder, this row and those before it; it has no units if it is not drawn
};

template <on_demand Use>
struct figure {
  int base = 0;
  bits digit_bits = 0;
  int width = 0;  // the columns of a multiple of the factor: one more than the factor has
  digit_mask every_digit = 0;
  bool is_division = false;
  bool letters_differ = false;
  bool wildcards_avoid_letters = false;
  bool is_impossible = false;  // a place has no digit left
  numeral<Use> factor;
  numeral<Use> remainder;
  list<row<Use>, Use> rows;       // from the units of the multiplier up
  list<digit_mask, Use> domains;  // by symbol
  list<int, Use> is_letter;       // by symbol
  list<int, Use> uses;            // by symbol: its places in the drawing
  list<int, Use> forced;          // the variables that have only one digit

  constexpr explicit figure(const late<puzzle_view, Use>& subject)
      : base(subject.rules.base),
        digit_bits(bits_in<Use>(base)),
        width(subject.nodes[subject.drawing.factor].right + 1),
        every_digit((digit_mask{1} << base) - 1),
        is_division(subject.drawing.form == text_form::division),
        letters_differ(!subject.rules.repeats),
        wildcards_avoid_letters(subject.rules.exclusive && subject.letter_count > 0),
        rows(subject.drawing.row_count),
        domains(first_variable + subject.variable_count),
        is_letter(domains.size),
        uses(domains.size) {
    for (int shown = 0; shown < base; ++shown) domains[shown] = digit_mask{1} << shown;
    find_domains(subject, domains.items + first_variable);
    for (int index = 0; index < subject.letter_count; ++index)
      is_letter[first_variable + subject.letters[index].variable] = 1;
    list<int, Use> has_role(subject.place_count);
    lay_out(subject, has_role);
    for (int index = 0; index < subject.drawing.node_count; ++index) {
      const auto& word = subject.nodes[index];
      if (word.op != operation::word) continue;
      for (int place = word.left; place < word.left + word.right; ++place) {
        const symbol filler = subject.places[place];
        ++uses.items[filler];
        // Such as a trailing zero, or a digit of the multiplier that has no row.
        if (has_role.items[place] == 0) domains.items[filler] &= 1;
        if (domains.items[filler] == 0) is_impossible = true;
      }
    }
    for (const auto& line : rows) bound_multiplier(line);
    for (int place = first_variable; place < domains.size; ++place) {
      if (domains.items[place] == 0) is_impossible = true;
      if (ALPHAMETIC_BIT_COUNT(domains.items[place]) == 1) forced.push_back(place);
    }
  }

  constexpr bits bits_of(symbol place) const { return bits_in<Use>(ALPHAMETIC_BIT_COUNT(domains.items[place])); }

 private:
  // A row that does not start with 0 is no multiple by 0. If it is longer than the factor, its first digit is a carry,
  // and so less than its multiplier.
  constexpr void bound_multiplier(const row<Use>& line) {
    const digit_mask leading = domains[line.product.at(line.product.end - 1)];
    if (leading == 0 || (leading & 1) != 0) return;
    const bool is_long = line.product.end - line.product.begin == width;
    domains[line.multiplier] &= line.multiplier < first_variable
                                    ? every_digit
                                    : ~digit_mask{1} << (is_long ? ALPHAMETIC_LOWEST_BIT(leading) : 0);
  }

  constexpr void lay_out(const late<puzzle_view, Use>& subject, list<int, Use>& has_role) {
    // Takes the places of a word from column `begin` on, as far as a value below base^limit can reach.
    const auto take = [&](int index, int begin, int limit) {
      if (index == nowhere) return numeral<Use>{};
      const auto& word = subject.nodes[index];
      const int units = word.left + word.right - 1;
      const int end = begin + word.right < limit ? begin + word.right : limit;
      for (int column = begin; column < end; ++column) has_role.items[units - (column - begin)] = 1;
      return numeral<Use>{subject.places + units, begin, end};
    };
    const auto& parts = subject.drawing;
    const auto& multiplier = subject.nodes[parts.multiplier];
    const int last = rows.size - 1;
    const bool descends = subject.rows[0].shift > subject.rows[last].shift;
    factor = take(parts.factor, 0, width);
    remainder = take(subject.rows[last].difference, 0, width - 1);
    for (int index = 0; index <= last; ++index) {
      const auto* const typed = subject.rows + (descends ? last - index : index);
      const int place = multiplier.left + multiplier.right - 1 - typed->shift;
      const int limit = typed->shift + width;
      has_role[place] = 1;
      rows[index].multiplier = subject.places[place];
      rows[index].product = take(typed->product, typed->shift, limit);
      if (index == last) {
        rows[index].sum = take(parts.total, 0, limit);
      } else if (is_division) {
        rows[index].sum = take(typed[-1].difference, typed->shift, limit);
      }
    }
  }
};

}  // namespace alphametic::detail::skeleton
