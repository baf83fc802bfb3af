// Where the reader of formulas is, and what it has not yet finished.
#pragma once

#include "../layout/cell.hpp"

namespace alphametic::detail::reader {

enum class clause : unsigned char { first, later, condition, question };

// Whether the stars that stand between two places are operators, places, all one or the other, or some of each.
enum class star_habit : unsigned char { unknown, operators, places, alike, mixed };

template <on_demand Use>
struct formula_state {
  int at = 1;  // the next cell
  int line = 0;
  int stop = 0;  // the cell to stop at
  reader::clause clause = clause::first;
  star_habit stars = star_habit::unknown;
  bool has_factorial = false;
  bool has_small_letters = false;  // in the words so far

  // The expression at hand
  int operand = nowhere;  // what has just been read, unless an operand is due
  int waiting_count = 0;
  int parentheses = 0;
  int powers = 0;
  int signs = 0;
  int raised = nowhere;  // the latest exponent in raised digits

  // The statement at hand
  int begin = nowhere;        // byte offset
  int first_node = 0;         // of the relations that an `or` would take as its left side
  bool is_promised = false;   // a keyword has announced it
  bool is_bare_list = false;  // of words, which add up to the last
  int bare_words = 0;         // that have followed another

  int doubtful_title = nowhere;  // one that compares: with no puzzle after it, it may be the puzzle
  int puzzle_nodes = nowhere;    // how many came before the first condition

  // A question is passed over, and read once all letters are known.
  span question{};
  int question_line = 0;
  bool is_passing_question = false;
};

}  // namespace alphametic::detail::reader
