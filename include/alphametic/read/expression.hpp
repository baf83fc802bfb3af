// Builds expressions by precedence, on an explicit stack: an operator waits there until its right side is whole.
#pragma once

#include "reading.hpp"

namespace alphametic::detail {

// An open parenthesis waits on the stack too: as `prime`, as `square`, or as this when it only groups.
inline constexpr operation grouping = operation::word;

constexpr int binding(const node& waiting) {
  const operation op = waiting.op;
  if (waiting.must_hold) return 0;  // a parenthesis
  if (op == operation::either || op == operation::both) return op == operation::either ? 1 : 2;
  if (is_comparison(op)) return 3;
  if (op == operation::add || op == operation::subtract) return 4;
  if (op == operation::negate || op == operation::exact_root) return 6;
  return op == operation::power ? 7 : 5;
}
inline constexpr int comparison_precedence = 1;
inline constexpr const char* precedence = "\0\0\4\2\2\3\3\3\5\1\1\1\1\1\1\0\0";

constexpr void apply(reading& in, operation op, int left, int position) {
  const int right = in.formula.operand;
  const bool is_logic = op == operation::both || op == operation::either || op == operation::opposite || op == operation::truth;
  const bool is_unary = operand_count(op) == 1;
  if (is_relation(in.nodes[right].op) != is_logic || (!is_unary && is_relation(in.nodes[left].op) != is_logic))
    fail(in, is_logic ? cause::missing_relation : cause::relation_as_number, position);
  in.nodes[in.outline.node_count] = {op, is_unary ? right : left, is_unary ? 0 : right, position, false, 0};
  in.formula.operand = in.outline.node_count++;
  in.steps -= 60;
}

// Completes the pending operators that bind at least as tightly as `least`.
constexpr void reduce(reading& in, int least) {
  formula_state& formula = in.formula;
  while (formula.pending > 0 && binding(in.stack[-formula.pending]) >= least) {
    const node whole = in.stack[-formula.pending--];
    if (operand_count(whole.op) == 1) --formula.negations;
    if (whole.op == operation::power) --formula.powers;
    apply(in, whole.op, whole.left, whole.position);
  }
}

// Pushes a sign or a parenthesis; `depth` counts its kind.
constexpr void push_prefix(reading& in, operation op, int& depth) {
  if (++depth > max_nesting) fail(in, cause::nested_too_deeply, in.at);
  if (op == operation::negate && in.formula.powers > 1) fail(in, cause::fractional_exponent, in.at);
  in.stack[-++in.formula.pending] = {op, nowhere, in.outline.place_count, in.at, &depth == &in.formula.parentheses, 0};
  in.formula.operated = true;
}

constexpr void push_binary(reading& in, operation op) {
  formula_state& formula = in.formula;
  if (formula.operand == nowhere) return fail(in, cause::missing_word, in.at);
  // Powers group to the right, so a new one completes nothing.
  if (op != operation::power) {
    reduce(in, binding({op, 0, 0, 0, false, 0}));
  } else if (++formula.powers > max_nesting) {
    fail(in, cause::nested_too_deeply, in.at);
  }
  if (formula.powers > 0 && (op == operation::divide || (op == operation::subtract && formula.powers > 1))) {
    fail(in, cause::fractional_exponent, in.at);
  }
  in.stack[-++formula.pending] = {op, formula.operand, 0, in.at, false, 0};
  formula.operand = nowhere;
}

constexpr void push_comparison(reading& in, operation op) {
  formula_state& formula = in.formula;
  if (formula.operand == nowhere) return fail(in, cause::missing_word, in.at);
  reduce(in, 4);
  if (formula.pending > 0 && binding(in.stack[-formula.pending]) == 3) {
    const int shared = formula.operand;
    reduce(in, 3);
    if (formula.pending == 0) {
      in.nodes[formula.operand].must_hold = true;
    } else {
      push_binary(in, operation::both);
    }
    formula.operand = shared;
  }
  push_binary(in, op);
  formula.compared = true;
}

constexpr void end_argument(reading& in) {
  formula_state& formula = in.formula;
  if (formula.operand == nowhere) return fail(in, cause::missing_word, in.at);
  reduce(in, comparison_precedence);
  node& opening = in.stack[-formula.pending];
  if (opening.op == operation::distinct) {
    opening.end = 0;
  } else if (opening.op == operation::truth) {
    apply(in, operation::truth, 0, opening.position);
    if (opening.left != nowhere) apply(in, operation::add, opening.left, opening.position);
  } else if (opening.op == operation::common_divisor) {
    if (opening.left != nowhere) apply(in, opening.op, opening.left, opening.position);
  } else if (opening.op != grouping) {
    apply(in, opening.op, 0, opening.position);
  }
  opening.left = formula.operand;
}

constexpr void close_parenthesis(reading& in) {
  formula_state& formula = in.formula;
  if (formula.parentheses == 0) return fail(in, cause::unopened_parenthesis, in.at);
  end_argument(in);
  const node opening = in.stack[-formula.pending--];
  --formula.parentheses;
  if (opening.op == operation::distinct) {
    formula.operand = add_node(in, opening.op, opening.right, in.outline.place_count - opening.right, opening.position);
    in.nodes[formula.operand].must_hold = false;
  }
  if (formula.operand != nowhere && is_relation(in.nodes[formula.operand].op)) formula.compared = true;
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
  if (formula.asks) {
    in.outline.question = formula.operand;
  } else if (is_relation(in.nodes[formula.operand].op)) {
    in.nodes[formula.operand].must_hold = true;
  } else {
    const bool could_be_bare = formula.lone_x != nowhere && !formula.operated && formula.relations == 0;
    return could_be_bare ? fail(in, cause::ambiguous_x, formula.lone_x) : fail(in, cause::missing_relation, position);
  }
  formula = {.relations = formula.relations + 1};
}

}  // namespace alphametic::detail
