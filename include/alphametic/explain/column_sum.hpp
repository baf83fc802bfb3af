// A sum or a difference, laid out in columns as on paper.
#pragma once

#include "../puzzle/view.hpp"
#include "step.hpp"

namespace alphametic::detail::reasoning {

struct sum_word {
  int first = 0;  // index of its most significant place
  int length = 0;
  bool right_of_equals = false;
  bool subtracted = false;
  // Once the subtracted words have changed sides, the side with more words has the addends.
  bool addend = false;
};

// How often a variable stands in a column, above and below the line.
struct column_entry {
  int variable = 0;
  int above = 0;
  int below = 0;
};

struct column {
  vector<column_entry> entries;
  int shown_above = 0;  // the sums of the shown digits
  int shown_below = 0;
  int places_above = 0;
  int places_below = 0;
};

struct known_digit {
  int variable = 0;
  int value = 0;

  friend constexpr bool operator==(const known_digit&, const known_digit&) = default;
};

struct column_sum {
  int base = 10;
  bool exclusive = false;
  int variable_count = 0;
  int letter_count = 0;
  digit_mask allowed = 0;
  digit_mask shown = 0;  // those that rules::exclusive forbids
  vector<symbol> places;
  vector<sum_word> words;
  vector<column> columns;  // column 1 is at index 0
  vector<unknown_kind> kinds;
  vector<bool> never_zero;
  vector<known_digit> known;

  // The unknown that is the carry out of a column. Those out of column 0 and out of the last column are 0.
  [[nodiscard]] constexpr int carry(int column_number) const { return variable_count + column_number; }
};

}  // namespace alphametic::detail::reasoning
