// Reads the words that lead from one statement to the next, and passes over a question until its letters are known.
#pragma once

#include "tokens.hpp"

namespace alphametic::detail::reader {

template <on_demand Use>
struct lead_in_reader : token_reader<Use> {
  using cell = reader::cell<Use>;

  using base = token_reader<Use>;
  using base::lines, base::facts, base::fail, base::out, base::now, base::next, base::move_to, base::infix_at;
  using base::take_infix;

  constexpr bool is_question() const { return now.clause == clause::question; }
  constexpr bool has_relations() const { return out.statement_count + out.drawing.node_count > 0; }

  // Words such as "where" and "find", at the start of a statement. Before the first they could be bare words.
  constexpr bool takes_lead_in(const cell* at) {
    const bool follows = has_relations() || now.begin != nowhere;
    const cell* const name_end = at->kind == mark::letter ? past_name(at, keywords) : nullptr;
    if (name_end == nullptr) {
      // The only ? of a text, alone on the right of a later sentence or line, asks for the left side.
      const bool asks = facts.question_marks == 1 && has_relations() && now.begin == nowhere &&
                        at[-1].kind != mark::semicolon && ends_in_asking(at);
      if (asks) start_question();
      return asks;
    }
    // In small letters these two are never numbers.
    const bool is_sure = follows && at->is_small && past_name(at, "where find ") != nullptr;
    if (!is_sure && (!is_keyword(at) || !(follows || (lines[now.line].compares && !words_at(at).end_statement))))
      return false;
    const cell* const past = touches(name_end - 1, mark::colon) ? name_end + 1 : name_end;
    if (past_name(at, "or ") != nullptr) {
      if (out.statement_count == 0 || now.begin != nowhere) fail(cause::missing_relation, at);
      if (out.has_failed()) return true;
      now.begin = out.lines[out.drawing.line_count + --out.statement_count].begin;
      take_infix(operation::either, past);
      return true;
    }
    if (now.begin != nowhere) record_statement();  // it ended in "and"
    move_to(past);
    const bool asks = past_name(at, "then ") != nullptr && !is_keyword(past) && ends_in_asking(past);
    now.is_promised = !asks && past_name(at, asking_keywords) == nullptr;
    if (!now.is_promised) {
      start_question();
    } else if (follows && past_name(at, "and then solve ") == nullptr) {
      now.clause = clause::condition;
      if (now.puzzle_nodes == nowhere) now.puzzle_nodes = out.node_count;
    }
    return true;
  }

  // Whether the statement that starts here ends in "= ?".
  static constexpr bool ends_in_asking(const cell* first) {
    const cell* at = first;
    while (at - first < max_word_places && !is_any(at->kind, "=<>nlg\n;")) ++at;
    return at->kind == mark::equal && at[1].kind == mark::question &&
           (is_any(at[2].kind, "\n.,") || (at[2].after_space && is_keyword(at + 2)));
  }

  constexpr void start_question() {
    if (now.question.first != 0) fail(cause::bad_question, next());
    if (const cell* const past = past_name(next(), "the~value~of value~of ")) move_to(past);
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
    now.is_passing_question = at->kind != mark::semicolon && !(follows_value && at->after_space && is_keyword(at) &&
                                                               past_name(at, "or and ") == nullptr);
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

  constexpr void record_statement() {
    out.lines[out.drawing.line_count + out.statement_count++] = {now.begin, now.begin, next()[-1].end};
    if (now.clause == clause::first) now.clause = clause::later;
    now.begin = nowhere;
    now.bare_words = 0;
    now.is_bare_list = false;
  }
};

}  // namespace alphametic::detail::reader
