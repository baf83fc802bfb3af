// Reads lines of formulas: where each relation starts and ends, and the words that lead from one to the next.
#pragma once

#include "margin.hpp"
#include "tokens.hpp"

namespace alphametic::detail::reader {

struct formula_state {
  token_state tokens{};
  int stop = 0;                  // the cell to stop at
  int begin = nowhere;           // the byte where the statement at hand began
  bool is_promised = false;      // a keyword has announced one
  int bare_words = 0;            // that have followed another word
  int doubtful_title = nowhere;  // one that compares: with no puzzle after it, it may be the puzzle
  int puzzle_nodes = nowhere;    // how many came before the first condition
  // A question is passed over, and read once all letters are known.
  span question{};
  int question_line = 0;
  bool is_passing_question = false;
};

template <on_demand = when_used>
struct formula_reader {
  const context& in;
  formula_state& now;
  token_reader<> tokens;

  [[nodiscard]] constexpr bool is_done() const { return now.tokens.at > now.stop; }

  constexpr int step() {
    const tally before{in.out.node_count, in.out.place_count};
    const int start = now.tokens.at;
    const bool is_between = now.begin == nowhere;
    if (start == now.stop) {
      finish();
    } else if (next()->kind == mark::line_break) {
      end_line();
    } else if (now.is_passing_question) {
      pass_question();
    } else if (start != this_line().first || is_question() || !takes_margin()) {
      take_token();
    }
    return before.cost_until(in.out) + (is_between ? cost::line : 0);
  }

 private:
  [[nodiscard]] constexpr const cell* next() const { return tokens.next(); }
  [[nodiscard]] constexpr const line& this_line() const { return in.text.lines[now.tokens.line]; }
  [[nodiscard]] constexpr bool is_question() const { return now.tokens.clause == clause::question; }
  [[nodiscard]] constexpr bool has_operand() const { return now.tokens.expression.operand != nowhere; }
  [[nodiscard]] constexpr bool has_relations() const {
    return in.out.statement_count > 0 || in.out.drawing.node_count > 0;
  }

  [[nodiscard]] constexpr bool is_whole() const {
    return now.tokens.expression.parentheses == 0 && has_operand() &&
           (now.bare_words > 0 || tokens.built.ends_relation());
  }

  // Whether anything was passed over at the start of a line.
  constexpr bool takes_margin() {
    const line& whole = this_line();
    const cell* const first = next();
    const cell* const stop = in.text.cells + whole.stop;
    const bool is_between = now.begin == nowhere;
    const bool is_ruled = is_rule(whole, in.text.facts.rows_have_dots) ||
                          (stop == first + 1 && is_between && has_relations() && whole.strokes == 1);
    const bool is_heading = is_between && is_title(in.text.cells, whole) && !(whole.compares && has_relations());
    const bool names_language = whole.is_fenced && past_name(first, "text txt plain plaintext ") == stop;
    if (is_heading && whole.compares) now.doubtful_title = first->position;
    if (is_heading && has_relations() && past_name(first, condition_words) != nullptr) start_conditions();
    if (is_comment(in.text, whole) || is_heading || names_language || (is_ruled && is_between)) {
      tokens.move_to(stop);
    } else if (is_ruled && (stop != first + 2 || first->kind != mark::equal)) {
      in.out.fail(cause::misplaced_line, first->position);
    } else if (foreign_form(in.text.cells, whole) != cause::none) {
      in.out.fail(foreign_form(in.text.cells, whole), first->position);
    } else if (is_between) {
      tokens.move_to(past_margin(in, whole));
    }
    return next() != first;
  }

  // A line break ends a whole relation. One that still lacks a word, a parenthesis or its comparison goes on.
  constexpr void end_line() {
    if (is_whole() && !is_question()) end_statement();
    now.is_passing_question = false;
    ++now.tokens.at;
    ++now.tokens.line;
  }

  constexpr void take_token() {
    const cell* const at = next();
    if (is_separator(at)) {
      const bool splits_number = at->kind != mark::semicolon && !at->after_space && !at[1].after_space &&
                                 is_place(at[-1].kind) && is_place(at[1].kind);
      if (splits_number &&
          (at->kind == mark::period || (at[-1].kind == mark::numeral && at[1].kind == mark::numeral))) {
        in.out.fail(cause::separator_in_number, at->position);
      }
      if (is_question() && at[1].kind != mark::line_break) in.out.fail(cause::bad_question, at->position);
      if (!is_question() && (now.begin != nowhere || at->kind != mark::comma)) end_statement();
      ++now.tokens.at;
    } else if (has_operand()) {
      take_operator();
    } else if (now.tokens.expression.waiting_count > 0 || is_question() || !takes_lead_in()) {
      if (now.begin == nowhere) start_statement();
      tokens.take_operand();
    }
  }

  [[nodiscard]] constexpr bool is_separator(const cell* at) const {
    if (at->kind == mark::comma) return tokens.built.function() == grouping;
    if (at->kind != mark::period) return at->kind == mark::semicolon;
    const bool is_final = at[1].kind == mark::line_break && (has_operand() || now.begin == nowhere);
    return is_final || (has_operand() && !at->after_space && at[1].kind != mark::period);
  }

  constexpr void take_operator() {
    const cell* const at = next();
    if (at->kind == mark::letter && tokens.built.ends_relation()) {
      if (const cell* const past = past_name(at, "or ")) return tokens.take_infix(operation::either, past);
      if (const cell* const past = past_name(at, "and ")) return tokens.take_infix(operation::both, past);
      if (is_whole() && (past_name(at, condition_words) != nullptr || past_name(at, "find then ") != nullptr)) {
        return end_statement();
      }
    }
    const bool ends_line = (at->kind == mark::question && at[1].kind == mark::line_break) || at->kind == mark::arrow ||
                           (at->kind == mark::hash && at[1].after_space && at[1].kind == mark::letter);
    if (ends_line && (is_whole() || is_question()) && at->after_space)
      return tokens.move_to(in.text.cells + this_line().stop);
    if (now.tokens.is_bare_list && is_place(at->kind) && infix_at(at).cells == 0) {
      ++now.bare_words;
      return tokens.take_infix(operation::add, at);
    }
    tokens.take_operator();
  }

  // Words such as "where" and "find", at the start of a statement. Before the first they could be bare words.
  constexpr bool takes_lead_in() {
    const cell* const at = next();
    const bool follows = has_relations() || now.begin != nowhere;
    if (at->kind != mark::letter || (!follows && (!this_line().compares || run_at(at).ends_relation))) return false;
    // In small letters these two are never numbers.
    const cell* const sure = follows && at->is_small ? past_name(at, "where find ") : nullptr;
    const cell* past = sure != nullptr && sure->kind != mark::colon ? sure : past_keyword(at, "where find or ");
    if (past == nullptr) past = past_keyword(at, condition_words);
    if (past == nullptr) past = past_keyword(at, joining_words);
    if (past == nullptr) return false;
    if (past_name(at, "or ") != nullptr) {
      reopen_statement();
      tokens.take_infix(operation::either, past);
      return true;
    }
    if (now.begin != nowhere) record_statement();  // it ended in "and"
    now.is_promised = true;
    if (follows && past_name(at, condition_words) != nullptr) start_conditions();
    tokens.move_to(past);
    if (past_name(at, "find ") != nullptr) start_question();
    return true;
  }

  constexpr void start_conditions() {
    now.tokens.clause = clause::condition;
    if (now.puzzle_nodes == nowhere) now.puzzle_nodes = in.out.node_count;
  }

  constexpr void start_question() {
    if (now.question.first != 0) in.out.fail(cause::bad_question, next()->position);
    for (int i = 0; i < 3; ++i) {
      if (const cell* const past = past_keyword(next(), "the value of ")) tokens.move_to(past);
    }
    now.question = {now.tokens.at, 0};
    now.question_line = now.tokens.line;
    now.is_passing_question = true;
    now.is_promised = false;
  }

  constexpr void pass_question() {
    const cell* const at = next();
    const bool may_be_keyword = at->after_space && now.question.count > 0 &&
                                (is_place(at[-1].kind) || at[-1].kind == mark::close || at[-1].kind == mark::comma);
    if (at->kind == mark::semicolon || (may_be_keyword && past_keyword(at, condition_words) != nullptr)) {
      now.is_passing_question = false;
      if (at[-1].kind == mark::comma) --now.question.count;
      return;
    }
    ++now.question.count;
    ++now.tokens.at;
  }

  constexpr void start_statement() {
    now.begin = next()->position;
    now.is_promised = false;
    now.tokens.expression.first_node = in.out.node_count;
    in.letters_seen = {};
    const word_run run = run_at(next());
    const bool is_list = run.words > 1 && run.ends_relation && !has_relations() && !is_question();
    now.tokens.is_bare_list = is_list && run.x == nullptr;
    if (is_list && run.x != nullptr && !in.text.facts.compares) in.out.fail(cause::ambiguous_x, run.x->position);
    if (run.words > 2 && !is_list && run.x == nullptr && this_line().is_wordy && next()[1].is_small) {
      in.out.fail(cause::sentence_text, now.begin);
    }
  }

  // For an "or" that starts a line.
  constexpr void reopen_statement() {
    if (in.out.statement_count == 0 || now.begin != nowhere)
      return in.out.fail(cause::missing_relation, next()->position);
    now.begin = in.out.lines[in.out.drawing.line_count + --in.out.statement_count].begin;
  }

  constexpr void end_statement() {
    const int position = next()->position;
    if (!has_operand()) {
      if (now.begin != nowhere || now.is_promised) in.out.fail(cause::missing_word, position);
      return;
    }
    if (now.bare_words == 1) return in.out.fail(cause::missing_operator, in.out.nodes[in.out.node_count - 1].position);
    if (now.bare_words > 1) tokens.built.stack[0].op = operation::equal;
    tokens.built.finish();
    tokens.built.state_relation(position);
    record_statement();
  }

  constexpr void record_statement() {
    in.out.lines[in.out.drawing.line_count + in.out.statement_count++] = {now.begin, now.begin, next()[-1].end};
    if (now.tokens.clause == clause::first) now.tokens.clause = clause::later;
    now.begin = nowhere;
    now.bare_words = 0;
    now.tokens.is_bare_list = false;
  }

  constexpr void finish() {
    if (!is_question()) {
      end_statement();
      if (!has_relations()) {
        in.out.fail(now.doubtful_title == nowhere ? cause::empty_puzzle : cause::ambiguous_title, now.doubtful_title);
      }
    } else if (has_operand()) {
      tokens.built.finish();
      in.out.question = now.tokens.expression.operand;
      if (is_relation(in.out.nodes[in.out.question].op)) in.out.fail(cause::bad_question, now.begin);
    } else {
      in.out.fail(cause::missing_word, next()->position);
    }
    ++now.tokens.at;
  }
};

}  // namespace alphametic::detail::reader
