// Writes relations as formulas, with the parentheses that they need and no others.
#pragma once

#include "source.hpp"

namespace alphametic::detail {

// In the order of the enumeration.
inline constexpr const char* operation_signs[] = {"",    "",     "-",   " + ",  " - ", " * ",  " / ",    " % ",    "^",
                                                  " = ", " != ", " < ", " <= ", " > ", " >= ", "prime(", "square("};

constexpr const char* sign_of(operation op) { return operation_signs[static_cast<int>(op)]; }

constexpr int tightness(operation op) { return op <= operation::slice ? 6 : precedence[static_cast<int>(op)]; }

// `least` is the tightness below which the expression needs parentheses.
constexpr void add_expression(twin_line& line, const print_source& puzzle, int root, int least) {
  // A long sum leans to the left, so that side is a loop. Recursion on the other is bounded by the limit on nesting.
  struct link {
    int index;
    bool is_enclosed;
  };
  vector<link> spine;
  for (int index = root;; index = puzzle.nodes[index].left) {
    const operation op = puzzle.nodes[index].op;
    spine.push_back({index, tightness(op) < least});
    if (tightness(op) < least) line.add("(");
    if (op <= operation::negate) break;
    least = tightness(op) + (op == operation::power ? 1 : 0);
  }
  for (int i = spine.size - 1; i >= 0; --i) {
    const node& at = puzzle.nodes[spine[i].index];
    line.add(sign_of(at.op));
    if (at.op <= operation::slice) {
      add_word(line, puzzle, spine[i].index);
    } else if (at.op == operation::negate) {
      add_expression(line, puzzle, at.left, tightness(operation::power));
    } else {
      add_expression(line, puzzle, at.right,
                     at.op == operation::power ? tightness(operation::negate) : tightness(at.op) + 1);
    }
    if (spine[i].is_enclosed) line.add(")");
  }
}

// A relation that goes on a chain leaves out its left side.
constexpr void add_relation(twin_line& line, const print_source& puzzle, const node& relation, bool starts_line) {
  const bool is_test = relation.op >= operation::prime;
  if (starts_line && !is_test) add_expression(line, puzzle, relation.left, 0);
  line.add(sign_of(relation.op));
  add_expression(line, puzzle, is_test ? relation.left : relation.right, 0);
  if (is_test) line.add(")");
}

// Adds a line for each relation or chain of them, from node `first` on.
constexpr void add_relations(vector<twin_line>& lines, const print_source& puzzle, int first) {
  int last_side = nowhere;
  for (int index = first; index < puzzle.nodes.size; ++index) {
    const node& relation = puzzle.nodes[index];
    if (relation.op < operation::equal) continue;
    if (relation.left != last_side) lines.push_back({});
    add_relation(lines[lines.size - 1], puzzle, relation, relation.left != last_side);
    last_side = relation.op >= operation::prime ? nowhere : relation.right;
  }
}

// What a drawing comes to. Its last relation is factor * multiplier = total, or that plus a remainder = dividend.
constexpr twin_line outcome_of_drawing(const print_source& puzzle) {
  const node& whole = puzzle.nodes[puzzle.figure_end() - 1];
  const figure_state& built = puzzle.read_as.layout.built;
  const bool divides = puzzle.form() == text_form::division;
  twin_line line;
  add_word(line, puzzle, divides ? whole.right : built.factor);
  line.add(divides ? " / " : " * ");
  add_word(line, puzzle, divides ? built.factor : built.multiplier);
  line.add(" = ");
  add_word(line, puzzle, divides ? built.multiplier : whole.right);
  const node& left_side = puzzle.nodes[whole.left];
  if (left_side.op == operation::add && !built.ends_in_zero) {
    line.add(" rem ");
    add_word(line, puzzle, left_side.right);
  }
  return line;
}

// The whole puzzle on one line, in digits.
constexpr stencil one_line_of(const print_source& puzzle) {
  const bool is_drawing = puzzle.form() == text_form::multiplication || puzzle.form() == text_form::division;
  vector<twin_line> lines;
  if (is_drawing) lines.push_back(outcome_of_drawing(puzzle));
  add_relations(lines, puzzle, is_drawing ? puzzle.figure_end() : 0);
  stencil whole;
  for (const twin_line& line : lines) {
    if (whole.width() > 0) whole.add("; ");
    whole.add(line.digits);
  }
  return whole;
}

}  // namespace alphametic::detail
