// Reads lines of formulas: where each statement starts and ends.
#pragma once

#include "lead_ins.hpp"
#include "margin.hpp"

namespace alphametic::detail::reader {

template <on_demand Use>
struct formula_reader : lead_in_reader<Use> {
  using cell = reader::cell<Use>;

  using base = lead_in_reader<Use>;
  using base::cells, base::lines, base::facts, base::fail, base::out, base::seen, base::ends_relation, base::function;
  using base::complete_all, base::state_relation, base::now, base::stack, base::next, base::move_to;
  using base::take_operand, base::take_operator, base::take_infix, base::is_question, base::has_relations;
  using base::takes_lead_in, base::pass_question, base::words_at, base::record_statement, base::doubt;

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
  constexpr bool has_operand() const { return now.operand != nowhere; }
  constexpr bool is_whole() const {
    return now.parentheses == 0 && has_operand() && (now.bare_words > 0 || ends_relation());
  }

  // Whether anything was passed over at the start of a line.
  constexpr bool takes_margin(const line<Use>& whole) {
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
    } else if (now.waiting_count == 1 && at[-1].kind == mark::open && at[1].is_small && is_keyword(at) &&
               has_relations()) {
      move_to(past_name(at, keywords));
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
      if (past_name(at, "or ") != nullptr) return take_infix(operation::either, at + 2);
      if (past_name(at, "and ") != nullptr) return take_infix(operation::both, at + 3);
      if (is_whole() && past_name(at, keywords) != nullptr) return end_statement();
    }
    // A condition in parentheses, to the end of the line.
    const bool is_aside =
        at->kind == mark::open && at->after_space && is_any(cells[lines[now.line].stop - 1].kind, ").");
    if (is_aside && is_whole() && at[-1].kind != mark::numeral) return end_statement();
    if (at->after_space && (is_whole() || is_question()) && starts_remark(at))
      return move_to(cells + lines[now.line].stop);
    if (!now.is_bare_list || !is_place(at->kind)) return take_operator();
    ++now.bare_words;
    take_infix(operation::add, at);
  }

  // What could also be an operator starts one only before prose, in a puzzle of capitals.
  constexpr bool starts_remark(const cell* at) const {
    if (at->kind == mark::arrow || (at->kind == mark::question && ends_line(at))) return true;
    if (at->kind == mark::hash) return at[1].after_space && is_place(at[1].kind);
    if (now.has_small_letters || !starts_note(at)) return false;
    if (at->kind == mark::slash) return starts_prose(at + 2) && doubt(cause::ambiguous_slashes, at);
    return !at[1].after_space && at[2].kind != mark::line_break && at[3].is_small && at[4].is_small;
  }

  // As "easy", "Easy" and "A note" do, but not "abs(B)" or "A or B < C".
  static constexpr bool starts_prose(const cell* first) {
    if (!first[1].is_small) return false;
    if (first[1].after_space) return !is_x(first[1]) && past_name(first + 1, keywords) == nullptr;
    const cell* last = first + 1;
    while (last - first < max_word_places && last[1].is_small && !last[1].after_space) ++last;
    return last[1].after_space || !starts_operand(last[1].kind);
  }

  constexpr void start_statement(const cell* at) {
    now.begin = at->position;
    now.is_promised = false;
    now.first_node = out.node_count;
    seen = {};
    const auto run = words_at(at);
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
