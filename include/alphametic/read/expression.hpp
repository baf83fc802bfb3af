// Builds expressions by precedence, on an explicit stack: an operator waits there until its right side is whole.
#pragma once

#include "reading.hpp"

namespace alphametic::detail {

// An open parenthesis waits on the stack too: as `prime`, as `square`, or as this when it only groups.
inline constexpr operation grouping = operation::word;

// How tightly each operation binds, in the order of the enumeration. A parenthesis is 0.
inline constexpr const char* precedence = "\0\0\4\2\2\3\3\3\5\1\1\1\1\1\1\0\0";
inline constexpr int comparison_precedence = 1;

// Completes the pending operators that bind at least as tightly as `least`.
constexpr void reduce(reading& in, int least) {
  formula_state& formula = in.formula;
  while (formula.pending > 0 && precedence[static_cast<int>(in.stack[-formula.pending].op)] >= least) {
    node& whole = in.nodes[in.outline.node_count] = in.stack[-formula.pending--];
    if (whole.op == operation::negate) {
      whole.left = formula.operand, --formula.negations;
    } else {
      whole.right = formula.operand, formula.powers -= whole.op == operation::power ? 1 : 0;
    }
    // The right side of a comparison stays at hand, for the next link of a chain.
    whole.must_hold = whole.op >= operation::equal;
    if (!whole.must_hold) formula.operand = in.outline.node_count;
    ++in.outline.node_count, in.steps -= 16;
  }
}

// Pushes a sign or a parenthesis; `depth` counts its kind.
constexpr void push_prefix(reading& in, operation op, int& depth) {
  if (++depth > max_nesting) fail(in, cause::nested_too_deeply, in.at);
  if (op == operation::negate && in.formula.powers > 1) fail(in, cause::fractional_exponent, in.at);
  in.stack[-++in.formula.pending] = {op, 0, 0, in.at, false};
  in.formula.operated = true;
}

constexpr void push_binary(reading& in, operation op) {
  formula_state& formula = in.formula;
  if (formula.operand == nowhere) return fail(in, cause::missing_word, in.at);
  if (formula.tested) return fail(in, cause::relation_as_number, in.at);
  // Powers group to the right, so a new one completes nothing.
  if (op != operation::power) {
    reduce(in, precedence[static_cast<int>(op)]);
  } else if (++formula.powers > max_nesting) {
    fail(in, cause::nested_too_deeply, in.at);
  }
  if (formula.powers > 0 && (op == operation::divide || (op == operation::subtract && formula.powers > 1))) {
    fail(in, cause::fractional_exponent, in.at);
  }
  in.stack[-++formula.pending] = {op, formula.operand, 0, in.at, false};
  formula.operand = nowhere;
}

constexpr void push_comparison(reading& in, operation op) {
  if (in.formula.parentheses > 0) return fail(in, cause::relation_as_number, in.at);
  push_binary(in, op);
  in.formula.compared = true;
}

constexpr void close_parenthesis(reading& in) {
  formula_state& formula = in.formula;
  if (formula.parentheses == 0) return fail(in, cause::unopened_parenthesis, in.at);
  if (formula.operand == nowhere) return fail(in, cause::missing_word, in.at);
  reduce(in, comparison_precedence);
  const node opening = in.stack[-formula.pending--];
  --formula.parentheses;
  if (opening.op == grouping) return;
  add_node(in, opening.op, formula.operand, 0, opening.position);
  formula.tested = formula.compared = true;
}

// Bare words have been added up as they came. The last one is their total instead.
constexpr void equate_bare_words(reading& in) {
  formula_state& formula = in.formula;
  if (formula.lone_x != nowhere) return fail(in, cause::ambiguous_x, formula.lone_x);
  if (formula.bare_words < 2) return fail(in, cause::missing_operator, formula.first_bare_word);
  in.stack[-formula.pending].op = operation::equal;
  formula.compared = true;
}

// Ends the relation at hand, if one has begun.
constexpr void end_relation(reading& in, int position) {
  formula_state& formula = in.formula;
  if (formula.operand == nowhere) {
    if (formula.pending > 0 || formula.promised) fail(in, cause::missing_word, position);
    return;
  }
  if (formula.bare_words > 0) equate_bare_words(in);
  reduce(in, comparison_precedence);
  if (formula.parentheses > 0) return fail(in, cause::unclosed_parenthesis, in.stack[-formula.pending].position);
  if (!formula.compared) {
    const bool could_be_bare = formula.lone_x != nowhere && !formula.operated && formula.relations == 0;
    return could_be_bare ? fail(in, cause::ambiguous_x, formula.lone_x) : fail(in, cause::missing_relation, position);
  }
  formula = {.relations = formula.relations + 1};
}

}  // namespace alphametic::detail
