// Works out a long multiplication or a long division. Numbers are text, with one character for each digit.
#pragma once

#include "../../print/draw.hpp"

namespace alphametic::detail {

// Adds `word` times `by` to digits that are stored from the units up, starting `shift` places from the right.
constexpr void add_multiple(vector<int>& sum, text_view word, int by, int shift, int base) {
  const int length = static_cast<int>(word.size());
  for (int place = 0, carry = 0; place < length || carry > 0; ++place) {
    while (sum.size <= shift + place) sum.push_back(0);
    if (place < length) carry += by * digit_named(static_cast<unsigned char>(word.data()[length - 1 - place]));
    carry += sum[shift + place];
    sum[shift + place] = carry % base;
    carry /= base;
  }
}

// Without its last `shift` places. Empty for 0.
constexpr printed_text written_from(const vector<int>& sum, int shift) {
  printed_text word;
  for (int place = sum.size - 1; place >= shift; --place) {
    if (sum[place] != 0 || !word.empty()) word += name_of_digit(sum[place]);
  }
  return word;
}

// For a division these are the divisor and the quotient. A digit 0 of the multiplier has no row.
constexpr sketch work_out(text_form form, text_view factor, text_view multiplier, int base, text_view remainder = {}) {
  const bool is_division = form == text_form::division;
  sketch made{form};
  made.factor += factor;
  made.multiplier += multiplier;
  vector<int> sum;
  add_multiple(sum, remainder, 1, 0, base);
  vector<sketch_row> upward;
  const int length = static_cast<int>(multiplier.size());
  for (int shift = 0; shift < length; ++shift) {
    const int by = digit_named(static_cast<unsigned char>(multiplier.data()[length - 1 - shift]));
    if (by == 0) continue;
    vector<int> product;
    add_multiple(product, factor, by, 0, base);
    sketch_row row{written_from(product, 0), shift};
    // What a division leaves after a row is what the later rows and the remainder add up to.
    if (is_division) row.difference = written_from(sum, upward.size == 0 ? 0 : upward[upward.size - 1].shift);
    upward.push_back(moved(row));
    add_multiple(sum, factor, by, shift, base);
  }
  for (int index = 0; index < upward.size; ++index)
    made.rows.push_back(moved(upward[is_division ? upward.size - 1 - index : index]));
  made.total = written_from(sum, 0);
  return made;
}

}  // namespace alphametic::detail
