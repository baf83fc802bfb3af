// Which digit of the multiplier a partial product belongs to, when it reaches the right edge and so does not show it.
#pragma once

#include "drawing.hpp"
#include "word.hpp"

namespace alphametic::detail {

// The folded code of a letter; 0 for a digit or a wildcard.
constexpr char32_t letter_at(reading& in, symbol place) {
  in.steps -= 4 * max_base;
  for (int i = 0; i < in.outline.letter_count; ++i) {
    if (first_variable + in.outline.letters[i].variable == place) return in.outline.letters[i].folded;
  }
  return 0;
}

constexpr symbol last_place_of(const reading& in, int word) {
  return in.places[in.nodes[word].left + length_of(in, word) - 1];
}

// Rows run from the first digit of the multiplier if the first is shifted that far, or is longer than the last
// and may end in a zero.
constexpr void note_order_of_rows(reading& in, int first_row, int shift) {
  const figure& drawing = in.layout.figure;
  figure_state& built = in.layout.built;
  const bool ends_flush = drawing.partial_products > 1 && drawing.last_partial.edge == drawing.anchor.edge;
  built.descends = shift > 0 && shift == length_of(in, built.multiplier) - 1;
  built.shows_zeros = shift == 0 && ends_flush;
  if (!built.shows_zeros) return;
  const symbol ending = last_place_of(in, first_row);
  const char32_t last_letter = letter_at(in, ending);
  built.descends = length_of(in, first_row) > drawing.last_partial.places && (ending == 0 || ending >= first_variable);
  // A wildcard does not show whether the row has a trailing zero or the last one has lost its shift.
  if (built.descends && ending != 0 && last_letter == 0) {
    fail(in, cause::ambiguous_partial_product, in.layout.line.row.begin);
  }
  // The row of the first digit ends in a zero.
  const char32_t zero = built.descends ? last_letter : drawing.last_partial.last_code;
  built.zero_letter = known_letter(in, zero);
}

enum class row_need : unsigned char { none, perhaps, sure };

// Whether the digit of the multiplier whose turn is `turn` has a row, in a drawing that leaves out those of zeros.
constexpr row_need need_of(reading& in, int turn) {
  const figure_state& built = in.layout.built;
  const int index = built.descends ? turn : length_of(in, built.multiplier) - 1 - turn;
  const symbol place = in.places[in.nodes[built.multiplier].left + index];
  in.steps -= 20;
  if (place == 0 || place == built.zero_letter) return row_need::none;
  const bool is_other_letter = built.zero_letter != 0 && letter_at(in, place) != 0;
  const bool leads = place == in.places[in.nodes[built.multiplier].left];
  return leads || place < first_variable || is_other_letter ? row_need::sure : row_need::perhaps;
}

// Whether the first row could end in the zero that the multiplier would end in.
constexpr bool may_end_in_same_zero(reading& in, int row) {
  const figure& drawing = in.layout.figure;
  if (drawing.partial_products == 1 && length_of(in, row) != drawing.anchor.places) return false;  // it is the total
  const symbol ours = last_place_of(in, row);
  const symbol theirs = last_place_of(in, in.layout.built.multiplier);
  if (ours < first_variable) return ours == 0;
  return ours == theirs || letter_at(in, ours) == 0 || letter_at(in, theirs) == 0;
}

// A digit is passed over if it is a known zero, or if the digits after it need all the rows that are left.
constexpr int trailing_zeros_of(reading& in, int row) {
  const figure_state& built = in.layout.built;
  if (built.descends && !built.shows_zeros) return 0;
  const int length = length_of(in, built.multiplier);
  const int rows_left = in.layout.figure.partial_products - (built.rows - 2);
  const bool is_first = built.rows == 2;
  int turn = built.digits_taken;
  if (length - turn > rows_left) {
    int sure = 0;
    int perhaps = 0;
    for (int later = turn; later < length; ++later) {
      const row_need need = need_of(in, later);
      sure += need == row_need::sure ? 1 : 0, perhaps += need == row_need::perhaps ? 1 : 0;
    }
    const bool passes_unknowns = sure >= rows_left && (!is_first || may_end_in_same_zero(in, row));
    for (row_need need{}; length - turn > rows_left && (need = need_of(in, turn)) != row_need::sure; ++turn) {
      if (need == row_need::none || passes_unknowns) continue;
      // Unless that cannot be, the first row belongs to the first digit in turn.
      if (!is_first && sure + perhaps > rows_left) fail(in, cause::ambiguous_partial_product, in.layout.line.row.begin);
      break;
    }
  }
  return built.descends && turn < length ? length - 1 - turn : turn;
}

}  // namespace alphametic::detail
