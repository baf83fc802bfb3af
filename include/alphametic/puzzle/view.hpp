// A puzzle once it has been read: its words, the relations between them, and where each stood in the text.
#pragma once

#include "../core/rules.hpp"
#include "operation.hpp"

namespace alphametic::detail {

// In place of an index or a byte offset that there is none of.
inline constexpr int nowhere = -1;

// What stands in one place of a word. Below `first_variable` it is that shown digit; from there on it
// is variable `symbol - first_variable`. Letters and wildcards are numbered together, as they appear.
using symbol = short;
inline constexpr int first_variable = max_base;

// The words of distinct() come just before it, and are the operands of nothing.
// Operands come before the nodes that use them. Only the sides of comparisons are shared, as B is in A < B < C.
struct node {
  operation op;
  int left;        // word, slice, distinct: index of the most significant place; otherwise the first or only operand
  int right;       // word, slice, distinct: number of places; otherwise the second operand
  int position;    // byte offset in the text
  bool must_hold;  // it is a relation that the puzzle states, and not the operand of another node
  int end;         // word: byte offset past its last place
};

struct letter {
  char32_t folded;  // the same for every spelling and case of the letter
  int variable;
  int position;  // byte offsets of its first spelling
  int end;
};

// A stretch of one line of the text, as byte offsets.
struct text_line {
  int start;  // of the whole line
  int begin;
  int end;
};

enum class text_form : unsigned char { formulas, stack, multiplication, division, square_root };

// One row of a drawing that is the factor times one digit of the multiplier.
struct drawn_row {
  int product;     // the word or slice that holds it, without trailing zeros
  int shift;       // the places of the multiplier after that digit
  int difference;  // in a division: the word under it, with the digits brought down; nowhere if that is 0 and ends it
};

// The parts of a drawing, as nodes. Its relations say the same; these spare later stages from working it out again.
struct drawing {
  text_form form = text_form::formulas;
  int factor = nowhere;      // the multiplicand or the divisor
  int multiplier = nowhere;  // or the quotient, or the root; a digit of it with no row is 0
  int total = nowhere;       // the product, the dividend or the number under the root sign
  int row_count = 0;
  int node_count = 0;  // the nodes before this one state the stack or drawing, and the rest its side conditions
  // How many rows and rules it was drawn with. 0 if it was typed as a formula is, or does not line up.
  int line_count = 0;
  bool is_wide = false;  // it is set in full-width type, where a sign beyond ASCII takes two columns
};

// The part of a puzzle whose size does not depend on the text.
struct puzzle_outline {
  alphametic::rules rules{};
  int node_count = 0;
  int place_count = 0;
  int variable_count = 0;
  int letter_count = 0;
  int statement_count = 0;  // of those that puzzle_view::lines has
  digit_mask shown = 0;     // the shown digits that count for rules::exclusive
  detail::drawing drawing{};
  int question = nowhere;  // the node whose value is asked for
  int question_start = 0;  // the nodes from this one on are the question's; node_count if there is none
};

// Borrows its storage, which is a constexpr variable for a literal and the heap for run-time text.
struct puzzle_view : puzzle_outline {
  const node* nodes = nullptr;
  const symbol* places = nullptr;
  const letter* letters = nullptr;  // as they appear
  // By variable: the digits that the base, rules::digits, a wildcard's own limit and the leading-zero rule leave.
  const digit_mask* allowed = nullptr;
  const drawn_row* rows = nullptr;  // from the top down
  // The lines of the stack or drawing, without list numbers and labels; then each statement, unless that is all the
  // text.
  const text_line* lines = nullptr;
};

}  // namespace alphametic::detail
