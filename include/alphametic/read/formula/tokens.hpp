// Reads the words and signs of one relation or question.
#pragma once

#include "expression.hpp"
#include "word_end.hpp"

namespace alphametic::detail::reader {

struct sign {
  const char* marks;  // the characters of one or two
  operation op;
};

// The most common come first, each after any longer one that starts with it.
inline constexpr sign infix_signs[] = {
    {"+", operation::add},           {"==", operation::equal},         {"=", operation::equal},
    {"**", operation::power},        {"*", operation::multiply},       {"-", operation::subtract},
    {"^", operation::power},         {"<>", operation::not_equal},     {"<=", operation::less_equal},
    {"<", operation::less},          {">=", operation::greater_equal}, {">", operation::greater},
    {"//", operation::floor_divide}, {"/", operation::divide},         {"%", operation::modulo},
    {"!=", operation::not_equal},    {"&&", operation::both},          {"||", operation::either},
    {"x", operation::multiply},      {"n", operation::not_equal},      {"l", operation::less_equal},
    {"g", operation::greater_equal}};

template <on_demand Use>
struct token_reader : expression<Use> {
  using cell = reader::cell<Use>;
  using sign = late<reader::sign, Use>;
  using operation = late<detail::operation, Use>;

  using base = expression<Use>;
  using base::cells, base::lines, base::fail, base::doubt, base::known_letter, base::add_word, base::limit_leading_zero;
  using base::ends_in_question_mark, base::out, base::seen, base::ends_relation, base::function, base::open;
  using base::prefix, base::infix, base::apply, base::end_argument, base::close, base::now;

  constexpr const cell* next() const { return cells + now.at; }
  constexpr void move_to(const cell* at) { now.at = static_cast<int>(at - cells); }

  // Where an operator is due, an x is one if it stands alone or stands out. A colon divides, unless it is set as in
  // prose.
  static constexpr const sign* infix_at(const cell* at) {
    const bool is_times = is_x(*at) && (is_lone(at) || at[1].kind == mark::numeral || at[1].kind == mark::open ||
                                        (at->is_small && !at[1].is_small));
    const bool divides = at->kind == mark::colon && at->after_space == at[1].after_space && !ends_line(at);
    const auto first = static_cast<char>(is_times ? mark::times : divides ? mark::slash : at->kind);
    for (const sign& each : infix_signs) {
      if (each.marks[0] == first && (each.marks[1] == '\0' || touches(at, mark{each.marks[1]}))) return &each;
    }
    return nullptr;
  }

  constexpr void take_operand() {
    const cell* const at = next();
    const word_finder<Use> finder{*this, lines[now.line], now.stars};
    // "A + * B" lacks a word, unless the places of this line are spaced.
    const bool is_apart =
        at->kind == mark::star && at[1].after_space && is_place(at[1].kind) && !is_x(at[1]) && !finder.whole.is_spaced;
    if (finder.may_fill(at) && !is_apart) return take_word_or_call(at + finder.length(at, !now.is_bare_list));
    if (at->kind == mark::root && at[1].kind == mark::open) {
      open(operation::exact_root, at);
      ++now.at;
    } else if (at->kind == mark::minus || at->kind == mark::root) {
      prefix(at->kind == mark::root ? operation::exact_root : operation::negate, at);
    } else if (at->kind == mark::open) {
      open(grouping, at);
    } else if (at->kind == mark::close && function() != grouping && at[-1].kind == mark::open) {
      fail(cause::wrong_argument_count, at);
    } else {
      fail(infix_at(at) != nullptr || is_any(at->kind, "),") ? cause::missing_word : cause::unexpected_character, at);
    }
    ++now.at;
  }

  constexpr void take_operator() {
    const cell* const at = next();
    const sign* const found = at->kind == mark::close ? nullptr : infix_at(at);
    if (at->kind == mark::bang && (found == nullptr || ends_factorial(at))) return take_factorial(at);
    if (now.operand == now.raised && found != nullptr && found->op == operation::power)
      fail(cause::ambiguous_power, at);
    if (at->kind == mark::raised_digit) return take_raised_digits(at);
    if (found != nullptr) return take_infix(found->op, at + (found->marks[1] == '\0' ? 1 : 2));
    if (touches(at - 1, mark::open) && (at[-1].kind == mark::numeral || at[-1].kind == mark::close)) {
      return take_infix(operation::multiply, at);
    }
    if (function() == operation::truth) seen = {};
    if (at->kind == mark::close) {
      close(at);
    } else if (at->kind == mark::comma) {
      end_argument(at);
    } else if (at->is_small && at[1].is_small && at[-1].kind == mark::letter && !at[-1].is_small) {
      fail(cause::sentence_text, at);
    } else {
      fail(starts_operand(at->kind)       ? cause::missing_operator
           : at->kind == mark::apostrophe ? cause::unmatched_quote
                                          : cause::unexpected_character,
           at);
    }
    ++now.at;
  }

  constexpr void take_infix(operation op, const cell* past) {
    if (op == operation::both || op == operation::either) seen = {};
    if (op == operation::both && now.clause == clause::first && now.parentheses == 0) now.clause = clause::later;
    infix(op, next());
    move_to(past);
  }

 private:
  constexpr void take_word_or_call(const cell* past) {
    const cell* const at = next();
    if (at->kind == mark::letter && is_any(past->kind, "(_")) {
      const call<Use> found = call_at(at);
      if (found.parenthesis != nullptr) {
        if (found.op == operation::truth) seen = {};
        open(found.op, at);
        return move_to(found.parenthesis + 1);
      }
      if (touches(past - 1, mark::open) || past_name(at, "is ") != nullptr) fail(cause::unknown_function, at);
    }
    const bool is_ellipsis = lines[now.line].dots == 3 && at->kind == mark::period && past == at + 3 &&
                             past[-1].kind == mark::period && at[-1].kind == mark::plus && past->kind == mark::plus;
    if (is_ellipsis) fail(cause::ambiguous_dot, at);
    span word{now.at, static_cast<int>(past - at)};
    if (now.clause == clause::question ? word.count > 1 && past[-1].kind == mark::question
                                       : ends_in_question_mark(word))
      --word.count;
    take_word(word);
    move_to(past);
  }

  constexpr void take_word(span word) {
    const bool asks = now.clause == clause::question;
    for (const cell* at = next(); at != next() + word.count; ++at) {
      now.has_small_letters |= at->is_small;
      if (asks && at->kind != mark::numeral && at->kind != mark::raised_digit && known_letter(at->code) == 0)
        fail(cause::letter_not_in_puzzle, at);
    }
    now.operand = add_word(word, now.clause == clause::first && now.powers == 0);
    if (!asks) limit_leading_zero(now.operand, now.clause == clause::condition);
  }

  constexpr void take_raised_digits(const cell* at) {
    int length = 1;
    while (length <= max_word_places && touches(at + length - 1, mark::raised_digit)) ++length;
    if (now.operand == now.raised) fail(cause::ambiguous_power, at);
    infix(operation::power, at);
    take_word({now.at, length});
    now.raised = now.operand;
    now.at += length;
  }

  // After another factorial, the != of A!+B!=CD may be two signs.
  constexpr bool ends_factorial(const cell* at) const {
    return touches(at + 1, mark::equal) ||
           (now.has_factorial && !at->after_space && !ends_relation() && doubt(cause::ambiguous_not_equal, at));
  }

  constexpr void take_factorial(const cell* at) {
    if (at[-1].kind == mark::bang) fail(cause::unexpected_character, at);
    ++now.at;
    const bool may_exclaim = ends_line(at) && !now.has_factorial && (now.is_bare_list || ends_relation());
    const bool has_no_number = now.is_bare_list || is_relation(out.nodes[now.operand].op) || at->after_space;
    if (may_exclaim && (has_no_number || (is_place(at[-1].kind) && doubt(cause::ambiguous_bang, at)))) return;
    now.has_factorial = true;
    apply(operation::factorial, nowhere, at->position);
  }
};

}  // namespace alphametic::detail::reader
