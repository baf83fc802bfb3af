// Reads lines of formulas: where each relation starts and ends, and the words that lead from one to the next.
#pragma once

#include "margin.hpp"
#include "tokens.hpp"

namespace alphametic::detail::reader {

template <on_demand Use>
struct formula_reader : token_reader<Use> {
  using mark = deferred_enum<Use, detail::mark>;

  using base = token_reader<Use>;
  using base::cells, base::lines, base::facts, base::fail, base::out, base::seen, base::ends_relation, base::function;
  using base::complete_all, base::state_relation, base::now, base::stack, base::next, base::move_to, base::infix_at;
  using base::take_operand, base::take_operator, base::take_infix;

  constexpr bool is_done() const { return now.at > now.stop; }

  constexpr int step() {
    const bool is_between = now.begin == nowhere;
    if (now.at == now.stop) {
      finish();
    } else if (next()->kind == mark::line_break) {
      end_line();
    } else if (now.is_passing_question) {
      pass_question(next());
    } else if (now.at != lines[now.line].first || is_question() || !takes_margin(lines[now.line])) {
      take_token(next());
    }
    return is_between ? cost::statement : cost::token;
  }

 private:
  constexpr bool is_question() const { return now.clause == clause::question; }
  constexpr bool has_operand() const { return now.operand != nowhere; }
  constexpr bool has_relations() const { return out.statement_count + out.drawing.node_count > 0; }
  constexpr bool is_whole() const {
    return now.parentheses == 0 && has_operand() && (now.bare_words > 0 || ends_relation());
  }

  // Whether anything was passed over at the start of a line.
  constexpr bool takes_margin(const line& whole) {
    const margin<Use> before{*this, whole};
    const cell* const first = next();
    const int size = whole.stop - whole.first;
    const bool is_between = now.begin == nowhere;
    const bool is_ruled =
        is_rule(whole, facts.rows_have_dots) || (size == whole.strokes && is_between && has_relations());
    const bool is_heading = is_between && is_title(cells, whole) && !(whole.compares && has_relations());
    if (is_heading && whole.compares) now.doubtful_title = first->position;
    if (before.is_comment() || is_heading || (is_ruled && is_between)) {
      now.at = whole.stop;
    } else if (is_ruled && (size > 2 || first->kind != mark::equal)) {
      fail(cause::misplaced_line, first);
    } else if (is_between) {
      fail(before.foreign_form(), first);
      move_to(before.end());
    }
    return next() != first;
  }

  // A line break ends a whole relation. One that still lacks a word, a parenthesis or its comparison goes on.
  constexpr void end_line() {
    if (is_whole() && !is_question()) end_statement();
    now.is_passing_question = false;
    ++now.at;
    ++now.line;
  }

  constexpr void take_token(const cell* at) {
    const bool is_full_stop =
        at->kind == mark::period && (has_operand() ? ends_line(at) || (!at->after_space && at[1].kind != mark::period)
                                                   : ends_line(at) && now.begin == nowhere);
    if (is_full_stop || at->kind == mark::semicolon || (at->kind == mark::comma && function() == grouping)) {
      take_separator(at);
    } else if (has_operand()) {
      take_operator_or_keyword(at);
    } else if (now.waiting_count == 1 && at[-1].kind == mark::open && at[1].is_small && is_keyword<Use>(at) &&
               has_relations()) {
      move_to(past_name<Use>(at, keywords));
    } else if (now.waiting_count > 0 || is_question() || !takes_lead_in(at)) {
      if (now.begin == nowhere) start_statement(at);
      take_operand();
    }
  }

  constexpr void take_separator(const cell* at) {
    const bool is_within_word = at->kind == mark::period ? is_place(at[1].kind)
                                                         : at->kind == mark::comma && at[-1].kind == mark::numeral &&
                                                               at[1].kind == mark::numeral;
    if (is_within_word && !at->after_space && !at[1].after_space) fail(cause::separator_in_number, at);
    if (!is_question()) end_statement();
    if (is_question() && !ends_line(at)) fail(cause::bad_question, at);
    ++now.at;
  }

  constexpr void take_operator_or_keyword(const cell* at) {
    if (at->kind == mark::letter && ends_relation()) {
      if (past_name<Use>(at, "or ") != nullptr) return take_infix(operation::either, at + 2);
      if (past_name<Use>(at, "and ") != nullptr) return take_infix(operation::both, at + 3);
      if (is_whole() && past_name<Use>(at, keywords) != nullptr) return end_statement();
    }
    // A condition in parentheses, to the end of the line.
    const bool is_aside =
        at->kind == mark::open && at->after_space && is_any(cells[lines[now.line].stop - 1].kind, ").");
    if (is_aside && is_whole() && at[-1].kind != mark::numeral) return end_statement();
    const bool is_remark =
        (at->kind == mark::question && ends_line(at)) ||
        (at->kind == mark::hash && at[1].after_space && is_place(at[1].kind)) ||
        (starts_note<Use>(at) &&
         (at->kind == mark::arrow || (at[3].is_small && at[4].is_small && !lines[now.line].has_small_letters)));
    if (is_remark && at->after_space && (is_whole() || is_question())) return move_to(cells + lines[now.line].stop);
    if (!now.is_bare_list || !is_place(at->kind)) return take_operator();
    ++now.bare_words;
    take_infix(operation::add, at);
  }

  // Words such as "where" and "find", at the start of a statement. Before the first they could be bare words.
  constexpr bool takes_lead_in(const cell* at) {
    const bool follows = has_relations() || now.begin != nowhere;
    const cell* const name_end = at->kind == mark::letter ? past_name<Use>(at, keywords) : nullptr;
    if (name_end == nullptr) {
      // The only ? of a text, alone on the right of a later sentence or line, asks for the left side.
      const bool asks = facts.question_marks == 1 && has_relations() && now.begin == nowhere &&
                        at[-1].kind != mark::semicolon && ends_in_asking(at);
      if (asks) start_question();
      return asks;
    }
    // In small letters these two are never numbers.
    const bool is_sure = follows && at->is_small && past_name<Use>(at, "where find ") != nullptr;
    if (!is_sure && (!is_keyword<Use>(at) || !(follows || (lines[now.line].compares && !words_at(at).end_statement))))
      return false;
    const cell* const past = touches(name_end - 1, mark::colon) ? name_end + 1 : name_end;
    if (past_name<Use>(at, "or ") != nullptr) {
      if (out.statement_count == 0 || now.begin != nowhere) fail(cause::missing_relation, at);
      if (out.has_failed()) return true;
      now.begin = out.lines[out.drawing.line_count + --out.statement_count].begin;
      take_infix(operation::either, past);
      return true;
    }
    if (now.begin != nowhere) record_statement();  // it ended in "and"
    move_to(past);
    const bool asks = past_name<Use>(at, "then ") != nullptr && !is_keyword<Use>(past) && ends_in_asking(past);
    now.is_promised = !asks && past_name<Use>(at, asking_keywords) == nullptr;
    if (!now.is_promised) {
      start_question();
    } else if (follows && past_name<Use>(at, "and then solve ") == nullptr) {
      now.clause = clause::condition;
      if (now.puzzle_nodes == nowhere) now.puzzle_nodes = out.node_count;
    }
    return true;
  }

  // Whether the statement that starts here ends in "= ?".
  static constexpr bool ends_in_asking(const cell* first) {
    const cell* at = first;
    while (at - first < max_word_places && !is_comparison_sign(at->kind) && !is_any(at->kind, "\n;")) ++at;
    return at->kind == mark::equal && at[1].kind == mark::question &&
           (is_any(at[2].kind, "\n.,") || (at[2].after_space && is_keyword<Use>(at + 2)));
  }

  constexpr void start_question() {
    if (now.question.first != 0) fail(cause::bad_question, next());
    if (const cell* const past = past_name<Use>(next(), "the~value~of value~of ")) move_to(past);
    now.question = {now.at, 0};
    now.question_line = now.line;
    now.is_passing_question = true;
  }

  constexpr void pass_question(const cell* at) {
    const bool follows_value = now.question.count > 0 && (is_place(at[-1].kind) || is_any(at[-1].kind, "),"));
    if (at->kind == mark::equal && at[1].kind == mark::question) {
      now.is_passing_question = false;
      return move_to(at + 2);
    }
    now.is_passing_question =
        at->kind != mark::semicolon &&
        !(follows_value && at->after_space && is_keyword<Use>(at) && past_name<Use>(at, "or and ") == nullptr);
    if (now.is_passing_question) ++now.at;
    now.question.count += now.is_passing_question ? 1 : at[-1].kind == mark::comma ? -1 : 0;
  }

  // Words that follow one another with nothing between them.
  struct word_run {
    int count = 0;
    const cell* times = nullptr;  // one of them that could be a times sign
    bool end_statement = true;
  };

  static constexpr word_run words_at(const cell* first) {
    word_run run;
    const cell* at = first;
    for (; is_place(at->kind); ++at) {
      if (at - first > 2 * max_word_places) return run;
      if (at == first || at->after_space) ++run.count;
      if (at != first && at->after_space && infix_at(at) != nullptr && (is_place(at[1].kind) || ends_line(at)))
        run.times = at;
    }
    run.end_statement = is_any(at->kind, "\n;,") || (is_any(at->kind, ".!") && ends_line(at));
    return run;
  }

  constexpr void start_statement(const cell* at) {
    now.begin = at->position;
    now.is_promised = false;
    now.first_node = out.node_count;
    seen = {};
    const word_run run = words_at(at);
    const bool is_list = run.count > 1 && run.end_statement && !has_relations() && !is_question();
    now.is_bare_list = is_list && run.times == nullptr;
    if (is_list && run.times != nullptr && !facts.compares) fail(cause::ambiguous_x, run.times);
    if (!is_list && run.count > 2 && run.times == nullptr && lines[now.line].is_wordy && at[1].is_small) {
      fail(cause::sentence_text, at);
    }
  }

  constexpr void end_statement() {
    if (!has_operand())
      return fail(now.begin != nowhere || now.is_promised ? cause::missing_word : cause::none, next());
    if (now.bare_words == 1) out.fail(cause::missing_operator, out.nodes[now.operand].position);
    if (now.bare_words > 1) stack[0].op = operation::equal;
    complete_all();
    state_relation(next());
    record_statement();
  }

  constexpr void record_statement() {
    out.lines[out.drawing.line_count + out.statement_count++] = {now.begin, now.begin, next()[-1].end};
    if (now.clause == clause::first) now.clause = clause::later;
    now.begin = nowhere;
    now.bare_words = 0;
    now.is_bare_list = false;
  }

  constexpr void finish() {
    now.is_promised |= is_question();
    if (is_question() && has_operand()) {
      complete_all();
      out.question = now.operand;
      if (is_relation(out.nodes[out.question].op)) out.fail(cause::bad_question, now.begin);
    } else {
      end_statement();
    }
    if (!has_relations())
      out.fail(now.doubtful_title == nowhere ? cause::empty_puzzle : cause::ambiguous_title, now.doubtful_title);
    ++now.at;
  }
};

}  // namespace alphametic::detail::reader
