// Reads the words and signs of one relation or question.
#pragma once

#include "../layout/names.hpp"
#include "expression.hpp"
#include "word_end.hpp"

namespace alphametic::detail::reader {

// What is being read.
enum class clause : unsigned char { first, later, condition, question };

struct token_state {
  expression_state expression{};
  int at = 1;  // the next cell
  int line = 0;
  reader::clause clause = clause::first;
  star_habit stars = star_habit::unknown;
  bool has_factorial = false;
  bool is_bare_list = false;  // of words, which add up to the last
  int raised = nowhere;       // the latest exponent in raised digits
};

struct sign {
  operation op;
  int cells;  // 0 if there is no sign
};

template <on_demand = when_used>
constexpr sign infix_at(const cell* at) {
  const int with_equal = touches(at, mark::equal) ? 2 : 1;
  const int doubled = touches(at, at->kind) ? 2 : 1;
  switch (at->kind) {
    case mark::plus:
      return {operation::add, 1};
    case mark::minus:
      return {operation::subtract, 1};
    case mark::times:
      return {operation::multiply, 1};
    case mark::star:
      return {doubled == 2 ? operation::power : operation::multiply, doubled};
    case mark::slash:
      return {doubled == 2 ? operation::floor_divide : operation::divide, doubled};
    case mark::colon:
      return {operation::divide, at[1].kind == mark::line_break ? 0 : 1};
    case mark::percent:
      return {operation::modulo, 1};
    case mark::caret:
      return {operation::power, 1};
    case mark::equal:
      return {operation::equal, doubled};
    case mark::less:
      return {with_equal == 2 ? operation::less_equal : operation::less, with_equal};
    case mark::greater:
      return {with_equal == 2 ? operation::greater_equal : operation::greater, with_equal};
    case mark::bang:
      return {operation::not_equal, with_equal == 2 ? 2 : 0};
    case mark::not_equal:
      return {operation::not_equal, 1};
    case mark::less_equal:
      return {operation::less_equal, 1};
    case mark::greater_equal:
      return {operation::greater_equal, 1};
    case mark::ampersand:
      return {operation::both, doubled == 2 ? 2 : 0};
    case mark::bar:
      return {operation::either, doubled == 2 ? 2 : 0};
    default:
      break;
  }
  const bool is_times = is_x(*at) && (is_lone(at) || at[1].kind == mark::numeral || (at->is_small && !at[1].is_small));
  return {operation::multiply, is_times ? 1 : 0};
}

template <on_demand = when_used>
struct token_reader {
  const context& in;
  token_state& now;
  expression<> built;

  [[nodiscard]] constexpr const cell* next() const { return in.text.cells + now.at; }
  constexpr void move_to(const cell* at) { now.at = static_cast<int>(at - in.text.cells); }

  constexpr void take_operand() {
    const cell* const at = next();
    if (at->kind == mark::minus || at->kind == mark::root) {
      built.prefix(at->kind == mark::root ? operation::exact_root : operation::negate, at->position);
    } else if (at->kind == mark::open) {
      built.open(grouping, at->position);
    } else if (finder().may_fill(*at) && !(at->kind == mark::star && starts_word_apart(at))) {
      return take_word_or_call();
    } else if (at->kind == mark::close && built.function() != grouping && at[-1].kind == mark::open) {
      in.out.fail(cause::wrong_argument_count, at->position);
    } else {
      const bool is_known = infix_at(at).cells > 0 || at->kind == mark::close || at->kind == mark::comma;
      refuse(is_known ? cause::missing_word : cause::unexpected_character);
    }
    ++now.at;
  }

  constexpr void take_operator() {
    const cell* const at = next();
    const sign found = infix_at(at);
    if (at->kind == mark::bang && (found.cells == 0 || ends_factorial(at))) return take_factorial();
    if (found.op == operation::power || at->kind == mark::raised_digit) {
      if (now.expression.operand == now.raised) in.out.fail(cause::ambiguous_power, at->position);
      if (at->kind == mark::raised_digit) return take_raised_digits();
    }
    if (found.cells > 0) return take_infix(found.op, at + found.cells);
    if (at->kind == mark::open && (at[-1].kind == mark::numeral || at[-1].kind == mark::close) && !at->after_space) {
      return take_infix(operation::multiply, at);
    }
    if (built.function() == operation::truth) in.letters_seen = {};
    if (at->kind == mark::close) {
      built.close(at->position);
    } else if (at->kind == mark::comma && built.function() != grouping) {
      built.end_argument(at->position);
    } else {
      refuse(starts_operand(at->kind) ? cause::missing_operator : cause::unexpected_character);
    }
    ++now.at;
  }

  constexpr void take_infix(operation op, const cell* past) {
    if (op == operation::both || op == operation::either) in.letters_seen = {};
    if (op == operation::both && now.clause == clause::first && now.expression.parentheses == 0)
      now.clause = clause::later;
    built.infix(op, next()->position);
    move_to(past);
  }

 private:
  [[nodiscard]] constexpr word_finder<> finder() const {
    return {in, in.text.lines[now.line], now.stars, !in.text.lines[now.line].compares};
  }

  constexpr void refuse(cause reason) const {
    in.out.fail(next()->kind == mark::apostrophe ? cause::unmatched_quote : reason, next()->position);
  }

  // "A + * B" lacks a word, unless the places of this line are spaced.
  [[nodiscard]] constexpr bool starts_word_apart(const cell* at) const {
    return at[1].after_space && is_place(at[1].kind) && !is_x(at[1]) && !in.text.lines[now.line].is_spaced;
  }

  constexpr void take_word_or_call() {
    const cell* const at = next();
    const int length = finder().length(at, !now.is_bare_list);
    const cell* const past = at + length;
    if (at->kind == mark::letter && (past->kind == mark::open || past->kind == mark::stroke)) {
      const call found = call_at(at);
      if (found.parenthesis != nullptr) {
        if (found.op == operation::truth) in.letters_seen = {};
        built.open(found.op, at->position);
        return move_to(found.parenthesis + 1);
      }
      if (!past->after_space && (past->kind == mark::open || past_name(at, "is ") != nullptr))
        refuse(cause::unknown_function);
    }
    const bool is_ellipsis = length == 3 && at->kind == mark::period && at[1].kind == mark::period &&
                             at[2].kind == mark::period && at[-1].kind == mark::plus && past->kind == mark::plus;
    if (is_ellipsis && in.text.lines[now.line].dots == 3) refuse(cause::ambiguous_dot);
    const bool asks = now.clause == clause::question ? length > 1 && past[-1].kind == mark::question
                                                     : ends_in_question_mark(in, {now.at, length});
    take_word({now.at, asks ? length - 1 : length});
    move_to(past);
  }

  constexpr void take_word(span cells) {
    draft& out = in.out;
    const int variables = out.variable_count;
    const int word = now.expression.operand =
        add_word(in, cells, now.clause == clause::first && now.expression.powers == 0);
    if (now.clause != clause::question) return limit_leading_zero(in, word, now.clause == clause::condition);
    // The puzzle has been read, so a letter too many is one that it lacks.
    if (out.variable_count > variables || out.fault.reason == cause::too_many_letters) {
      int i = 0;
      while (i < cells.count - 1 && in.text.cells[cells.first + i].position != out.fault.position &&
             out.places[out.nodes[word].left + i] < first_variable + variables) {
        ++i;
      }
      out.fault = {cause::letter_not_in_puzzle, in.text.cells[cells.first + i].position};
    }
  }

  constexpr void take_raised_digits() {
    const cell* const at = next();
    int length = 1;
    while (length <= max_word_places && touches(at + length - 1, mark::raised_digit)) ++length;
    built.infix(operation::power, at->position);
    take_word({now.at, length});
    now.raised = now.expression.operand;
    now.at += length;
  }

  // After another factorial, the != of A!+B!=CD may be two signs.
  [[nodiscard]] constexpr bool ends_factorial(const cell* at) const {
    if (touches(at + 1, mark::equal)) return true;
    return now.has_factorial && !at->after_space && !built.ends_relation() &&
           in.choose.doubt(cause::ambiguous_not_equal, at->position);
  }

  constexpr void take_factorial() {
    const cell* const at = next();
    if (at[-1].kind == mark::bang) refuse(cause::unexpected_character);
    ++now.at;
    const bool may_exclaim = at[1].kind == mark::line_break && !now.has_factorial && now.clause != clause::question &&
                             (now.is_bare_list || built.ends_relation());
    const bool has_no_number =
        now.is_bare_list || is_relation(in.out.nodes[now.expression.operand].op) || at->after_space;
    if (may_exclaim &&
        (has_no_number || (is_place(at[-1].kind) && in.choose.doubt(cause::ambiguous_bang, at->position))))
      return;
    now.has_factorial = true;
    built.apply(operation::factorial, nowhere, at->position);
  }
};

}  // namespace alphametic::detail::reader
