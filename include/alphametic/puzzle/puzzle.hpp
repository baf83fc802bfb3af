// A puzzle once it has been read: words and the relations between them, with no trace of how it was typed.
#pragma once

#include "../core/rules.hpp"

namespace alphametic::detail {

// What stands in one place of a word. Below `first_variable` it is that shown digit; from there on it
// is variable `symbol - first_variable`. Letters and wildcards are numbered together, as they appear.
using symbol = short;
inline constexpr int first_variable = max_base;

enum class operation : unsigned char {
  word,   // as the setter wrote it: the leading-zero rule applies
  slice,  // places that the reader cut from a word or made up, to state what a drawing means
  negate,
  add,
  subtract,
  multiply,
  divide,
  modulo,
  power,
  // From here on a node is a relation: it must hold, and is the operand of nothing.
  equal,
  not_equal,
  less,
  less_equal,
  greater,
  greater_equal,
  prime,
  square,
};

// Operands come before the nodes that use them, and every expression serves some relation. Only the
// sides of relations are shared, as B is in A < B < C; below them the nodes form a tree.
struct node {
  operation op;
  int left;      // word, slice: index of the most significant place; otherwise the first or only operand
  int right;     // word, slice: number of places; otherwise the second operand
  int position;  // byte offset in the text
};

struct letter {
  char32_t folded;  // the same for every spelling and case of the letter
  int variable;
  int position;  // byte offset of its first spelling
};

// The part of a puzzle whose size does not depend on the text.
struct puzzle_outline {
  alphametic::rules rules{};
  int node_count = 0;
  int place_count = 0;
  int variable_count = 0;
  int letter_count = 0;
  letter letters[max_base]{};  // as they appear
  digit_mask shown = 0;        // the shown digits that count for rules::exclusive
};

// Borrows its storage, which is a constexpr variable for a literal and the heap for run-time text.
struct puzzle : puzzle_outline {
  const node* nodes = nullptr;
  const symbol* places = nullptr;
};

}  // namespace alphametic::detail
