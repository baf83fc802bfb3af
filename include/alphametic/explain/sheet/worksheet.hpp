// A puzzle as a person sees it on paper: sums in columns, products, and a few conditions beside them.
#pragma once

#include "../../core/vector.hpp"
#include "../../print/text.hpp"
#include "../../puzzle/view.hpp"
#include "../step.hpp"

namespace alphametic::detail::reasoning {

constexpr int64 magnitude(int64 value) { return value < 0 ? -value : value; }

// Stands for an unknown in a set of them. Past 64 they share bits, so a set may only be used to skip work.
constexpr uint64 bit_of(int unknown) { return uint64{1} << (unknown & 63); }

// One number of a statement.
struct operand {
  int first = 0;  // index of its most significant place
  int length = 0;
  int range = nowhere;  // the unknown that is its whole value, if it has one

  // The rest is for sums.
  int factor = 1;  // negative if it is subtracted
  int shift = 0;   // the column of its last place, less one
  bool right_of_equals = false;
  // Once the subtracted words have changed sides, the side with more words has the addends.
  bool is_addend = false;
};

struct weighted {
  int unknown = 0;
  int weight = 0;
};

// addends + carry in - total - base * carry out = 0, with equal letters merged and the heaviest term first.
struct column {
  vector<weighted> terms;
  int shown = 0;
  uint64 watched = 0;  // its unknowns
};

enum class shape : unsigned char {
  sum,
  product,     // operands 0 times 1, plus any remainder in 3, make 2
  less,        // operand 0 is below 1
  at_most,     // ... or equal to it
  same_digit,  // two operands of one place
  condition,   // any other relation
};

// A relation as a puzzle of its own, so that the verifier can judge it. Its variables are the statement's unknowns.
struct side_condition {
  vector<node> nodes;
  vector<symbol> places;
  int origin = nowhere;  // its node in the whole puzzle
  printed_text quoted;
};

struct statement {
  reasoning::shape shape = shape::sum;
  vector<operand> operands;
  vector<column> columns;  // of a sum; column 1 is at index 0
  int first_carry = 0;
  side_condition condition;
  vector<int> variables;
  uint64 watched = 0;  // its variables, and any whole number
  // Its numbers fit a machine integer, so a step may argue from their sizes.
  bool is_measurable = false;
  // It is what a drawing comes to, which the rows say in full.
  bool is_summary = false;
  bool is_division = false;  // a product that was written as one
  bool is_in_drawing = false;

  // The unknown that is the carry out of a column. Those out of column 0 and out of the last column are 0.
  [[nodiscard]] constexpr int carry(int column_number) const { return first_carry + column_number; }
};

struct unknown_facts {
  unknown_kind kind = unknown_kind::wildcard;
  value_set start{};       // what goes without saying
  digit_mask allowed = 0;  // what the rules leave a variable
  bool starts_word = false;
  // A wildcard that a division brings down is the one above it. Any other unknown is itself.
  int same_as = 0;
};

// One row of a drawing, to show what its hidden digits are called.
struct picture_row {
  operand number;
  bool has_rule_above = false;
};

struct worksheet {
  // What is not explained, to follow "This kind of puzzle is not explained: ". If it is set, nothing else has meaning.
  const char* refusal = nullptr;

  int base = 10;
  bool letters_differ = true;
  bool exclusive = false;
  digit_mask usable = 0;  // by rules::digits
  digit_mask shown = 0;   // the digits that rules::exclusive forbids
  int variable_count = 0;
  int letter_count = 0;
  text_form form = text_form::formulas;
  bool has_product = false;
  int sum_count = 0;
  // It adds so many words that one column says little.
  bool is_crowded = false;

  vector<symbol> places;
  vector<unknown_facts> unknowns;
  vector<statement> statements;
  vector<known_digit> known;
  vector<picture_row> picture;

  // What stands in a column of a number, counted from 0 at its right. Past its ends that is the digit 0.
  [[nodiscard]] constexpr symbol place(const operand& number, int from_right) const {
    if (from_right < 0 || from_right >= number.length) return 0;
    return places.items[number.first + number.length - 1 - from_right];
  }

  [[nodiscard]] constexpr bool kinds_differ(unknown_kind one, unknown_kind other) const {
    if (one == unknown_kind::letter && other == unknown_kind::letter) return letters_differ;
    return exclusive && ((one == unknown_kind::letter && other == unknown_kind::wildcard) ||
                         (one == unknown_kind::wildcard && other == unknown_kind::letter));
  }

  [[nodiscard]] constexpr bool must_differ(int one, int other) const {
    return one != other && kinds_differ(unknowns.items[one].kind, unknowns.items[other].kind);
  }
};

}  // namespace alphametic::detail::reasoning
