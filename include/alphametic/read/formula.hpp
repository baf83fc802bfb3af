// Reads one line of formulas, glyph by glyph.
#pragma once

#include "expression.hpp"
#include "word.hpp"

namespace alphametic::detail {

// Whether the next glyph is `second`, as in <= or **. If so, it becomes part of `first`.
constexpr bool joins(reading& in, glyph& first, mark second) {
  const glyph next = peek(in, first.end);
  if (next.kind != second || next.end > in.stop) return false;
  first.end = next.end;
  return true;
}

// Reads `keyword` and its parenthesis, if they stand at the cursor.
constexpr bool take_test(reading& in, const char* keyword, operation test) {
  glyph next{mark::none, 0, in.at, 0};
  for (; *keyword != '\0'; ++keyword) {
    next = peek(in, next.end);
    if (next.code != static_cast<char32_t>(*keyword)) return false;
  }
  next = peek(in, next.end);
  for (int spaces = 0; next.kind == mark::space && spaces < 16; ++spaces) next = peek(in, next.end);
  if (next.kind != mark::open) return false;
  push_prefix(in, test, in.formula.parentheses);
  in.at = next.end;
  return true;
}

// A word where an operator is due: a times sign if it is a lone x, or else one of a list of bare words.
constexpr bool take_times_x(reading& in, const glyph& first) {
  formula_state& formula = in.formula;
  if (first.code == 'x' && !is_place(peek(in, first.end).kind)) {
    formula.lone_x = in.at;
    push_binary(in, operation::multiply);
    return true;
  }
  if (formula.operated || formula.relations > 0) fail(in, cause::missing_operator, in.at);
  if (formula.bare_words++ == 0) formula.first_bare_word = in.at;
  push_binary(in, operation::add);
  return false;
}

constexpr bool take_keyword(reading& in, const char* keyword) {
  int at = in.at;
  for (; *keyword != '\0'; ++keyword) {
    if (at == in.stop || (in.chars[at++] | 0x20) != *keyword) return false;
  }
  in.at = at;
  return true;
}

constexpr void start_question(reading& in) {
  in.formula.asks = true;
  in.outline.question_start = in.outline.node_count;
}

constexpr void take_place(reading& in, const glyph& place) {
  if (in.word.first_place == nowhere) {
    if (in.formula.operand == nowhere) {
      if (take_test(in, "prime", operation::prime) || take_test(in, "square", operation::square) ||
          take_test(in, "cube", operation::cube) || take_test(in, "triangular", operation::triangular) ||
          take_test(in, "even", operation::even) || take_test(in, "odd", operation::odd) ||
          take_test(in, "not", operation::opposite) || take_test(in, "count", operation::truth) ||
          take_test(in, "distinct", operation::distinct) || take_test(in, "abs", operation::absolute) ||
          take_test(in, "gcd", operation::common_divisor) || take_test(in, "sqrt", operation::exact_root) ||
          take_test(in, "isqrt", operation::floor_root))
        return;
      if (in.formula.pending == 0 && in.formula.relations > 0 && take_keyword(in, "where ")) return;
      if (in.formula.pending == 0 && in.formula.relations > 0 && take_keyword(in, "find ")) return start_question(in);
    } else if (in.formula.compared && take_keyword(in, "or ")) {
      return push_binary(in, operation::either);
    } else if (in.formula.compared && take_keyword(in, "and ")) {
      return push_binary(in, operation::both);
    } else if (in.formula.compared && take_keyword(in, "where ")) {
      return end_relation(in, in.at);
    } else if (in.formula.compared && take_keyword(in, "find ")) {
      end_relation(in, in.at);
      return start_question(in);
    } else if (take_times_x(in, place)) {
      in.at = place.end;
      return;
    }
    open_word(in);
  }
  add_place(in, place);
  in.at = place.end;
}

// A run of raised digits is an exponent.
constexpr void take_raised_digits(reading& in, glyph& last) {
  push_binary(in, operation::power);
  open_word(in);
  add_place(in, last);
  for (glyph next = look(in, last.end); next.kind == mark::raised_digit && in.stop > 0; next = look(in, last.end)) {
    add_place(in, last = next);
  }
  in.formula.operand = close_word(in);
  in.formula.raised = in.formula.operand;
}

constexpr void take_power(reading& in, glyph& sign) {
  const formula_state& formula = in.formula;
  if (formula.operand != nowhere && formula.operand == formula.raised) return fail(in, cause::ambiguous_power, in.at);
  sign.kind == mark::raised_digit ? take_raised_digits(in, sign) : push_binary(in, operation::power);
}

constexpr void take_operator(reading& in, glyph& sign) {
  formula_state& formula = in.formula;
  switch (sign.kind) {
    case mark::plus:
      return push_binary(in, operation::add);
    case mark::minus:
      return formula.operand == nowhere ? push_prefix(in, operation::negate, formula.negations)
                                        : push_binary(in, operation::subtract);
    case mark::star:
      return joins(in, sign, mark::star) ? take_power(in, sign) : push_binary(in, operation::multiply);
    case mark::times:
      return push_binary(in, operation::multiply);
    case mark::slash:
      return push_binary(in, joins(in, sign, mark::slash) ? operation::floor_divide : operation::divide);
    case mark::percent:
      return push_binary(in, operation::modulo);
    case mark::caret:
    case mark::raised_digit:
      return take_power(in, sign);
    case mark::equal:
      joins(in, sign, mark::equal);
      return push_comparison(in, operation::equal);
    case mark::less:
      return push_comparison(in, joins(in, sign, mark::equal) ? operation::less_equal : operation::less);
    case mark::greater:
      return push_comparison(in, joins(in, sign, mark::equal) ? operation::greater_equal : operation::greater);
    case mark::not_equal:
      return push_comparison(in, operation::not_equal);
    case mark::less_equal:
      return push_comparison(in, operation::less_equal);
    case mark::greater_equal:
      return push_comparison(in, operation::greater_equal);
    case mark::open:
      return formula.operand == nowhere ? push_prefix(in, grouping, formula.parentheses)
                                        : fail(in, cause::missing_operator, in.at);
    case mark::close:
      return close_parenthesis(in);
    default:
      if (sign.kind == mark::bang && joins(in, sign, mark::equal)) return push_comparison(in, operation::not_equal);
      if (sign.kind == mark::bar && joins(in, sign, mark::bar)) return push_binary(in, operation::either);
      if (sign.kind == mark::bang && formula.operand != nowhere &&
          (sign.end < in.stop || in.nodes[formula.operand].right == 1))
        return apply(in, operation::factorial, 0, in.at);
      return fail(in, cause::unexpected_character, in.at);
  }
}

constexpr bool splits_number(reading& in, const glyph& separator) {
  return in.word.first_place != nowhere && in.places[in.outline.place_count - 1] < first_variable &&
         peek(in, separator.end).kind == mark::numeral;
}

// Any glyph that is no part of a word.
constexpr void take_sign(reading& in, glyph& sign) {
  formula_state& formula = in.formula;
  const mark kind = sign.kind;
  if ((kind == mark::comma || kind == mark::period) && splits_number(in, sign)) {
    return fail(in, cause::separator_in_number, in.at);
  }
  if (in.word.first_place != nowhere) formula.operand = close_word(in);
  if (kind == mark::space) return;
  if (kind == mark::comma && formula.parentheses > 0) {
    end_argument(in);
    formula.operand = nowhere;
    return;
  }
  if (kind == mark::semicolon || kind == mark::comma) return end_relation(in, in.at);
  if (kind == mark::ampersand && joins(in, sign, mark::ampersand)) {
    return push_binary(in, operation::both);
  }
  take_operator(in, sign);
  if (formula.bare_words > 0) fail(in, cause::missing_operator, formula.first_bare_word);
  formula.operated = true;
}

constexpr void take_glyph(reading& in) {
  glyph next = look(in, in.at);
  in.steps -= 40;
  if (is_place(next.kind) || next.kind == mark::ligature) return take_place(in, next);
  const bool is_ignored =
      next.kind == mark::invisible ||
      (next.kind == mark::apostrophe && in.word.first_place != nowhere && is_place(peek(in, next.end).kind));
  if (!is_ignored) take_sign(in, next);
  in.at = next.end;
}

// Whether an ASCII word that is no keyword starts at the cursor.
constexpr bool starts_plain_word(const reading& in) {
  if (in.at + 1 >= in.stop) return false;
  const int first = in.chars[in.at] | 0x20;
  const int second = in.chars[in.at + 1] | 0x20;
  int end = in.at;
  while (end < in.stop && end < in.at + 11 && in.chars[end] >= 'A') ++end;
  return first >= 'a' && first <= 'z' && (second & 0x80) == 0 && in.formula.relations == 0 &&
         (end == in.stop || in.chars[end] != '(');
}

// Reads up to `in.stop`, or until the steps run out. Plain words, spaces and plus signs take a short cut.
constexpr void read_formula(reading& in) {
  formula_state& formula = in.formula;
  while (in.at < in.stop && in.steps >= 0) {
    if (in.word.first_place == nowhere && formula.operand == nowhere && starts_plain_word(in)) open_word(in);
    if (in.word.first_place != nowhere) add_ascii_letters(in);
    if (in.at >= in.stop) return;
    const char next = in.chars[in.at];
    if (next == ' ' || (next == '+' && formula.operated)) {
      if (in.word.first_place != nowhere) formula.operand = close_word(in);
      if (next == '+') push_binary(in, operation::add);
      ++in.at, in.steps -= 40;
    } else {
      take_glyph(in);
    }
  }
}

// For two words that are only compared: in ABxC = DE, a small x among capitals may be the operator that is absent.
constexpr void refuse_unspaced_times(reading& in) {
  for (int i = 0; i < 2 && in.nodes[1].op == operation::word && in.nodes[2].op == operation::equal; ++i) {
    const node& word = in.nodes[i];
    if (word.right <= in.nodes[1 - i].right) continue;  // a product is shorter than its factors and their sign
    in.steps -= 8 * word.right;
    for (int at = word.position + 1; at < word.position + word.right - 1; ++at) {
      const bool stands_out = (in.chars[at - 1] & 0xFF) < 'a' && (in.chars[at + 1] & 0xFF) < 'a';
      if (in.chars[at] == 'x' && stands_out) fail(in, cause::ambiguous_x, at);
    }
  }
}

// A line break ends a whole relation. One that still lacks a word, a parenthesis or its comparison goes on.
constexpr void end_formula_line(reading& in) {
  formula_state& formula = in.formula;
  if (in.word.first_place != nowhere) formula.operand = close_word(in);
  note_final_question(in);
  const bool is_whole = formula.compared || formula.bare_words > 0;
  if (is_whole && formula.operand != nowhere && formula.parentheses == 0) end_relation(in, in.stop);
}

}  // namespace alphametic::detail
