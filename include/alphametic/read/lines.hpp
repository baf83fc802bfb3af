// Hands each line of a surveyed text to the reader of formulas, of stacks or of drawings.
#pragma once

#include "division.hpp"
#include "formula.hpp"
#include "multiplication.hpp"
#include "survey.hpp"

namespace alphametic::detail {

constexpr void count_quotes(reading& in) {
  layout_state& layout = in.layout;
  const line_shape& line = layout.line;
  const bool is_prose = line.kind == line_kind::title || line.kind == line_kind::comment;
  const bool only_closes = line.kind == line_kind::blank && layout.open_quotes > 0;
  if (layout.open_quotes == 0) layout.first_quote = line.opening_quote;
  layout.open_quotes += (only_closes ? -line.opening_quotes : line.opening_quotes) - line.closing_quotes;
  if (is_prose) {
    if (layout.open_quotes < 0) layout.open_quotes = 0;
    layout.optional_quotes += line.opening_quotes;
  }
  if (layout.open_quotes < 0) fail(in, cause::unmatched_quote, only_closes ? line.opening_quote : line.closing_quote);
}

constexpr bool is_within_relation(const formula_state& formula) {
  return formula.pending > 0 || formula.operand != nowhere;
}

constexpr void begin_formula_line(reading& in) {
  const line_shape& line = in.layout.line;
  const bool is_within = is_within_relation(in.formula);
  if (line.kind == line_kind::blank || line.hashed) return;
  // A line such as "where:" may come between relations, but one that compares is no title.
  if (line.kind == line_kind::title && !is_within && (in.formula.relations == 0 || !line.compares)) {
    if (line.compares) in.layout.doubtful_title = line.begin;
    return;
  }
  if (line.kind == line_kind::rule && !is_within) {
    if (line.strokes > 1 || in.layout.figure.form != text_form::formulas) return;
  } else if (line.kind == line_kind::rule && line.strokes > (line.last == mark::equal ? 2 : 1)) {
    return fail(in, cause::misplaced_line, line.begin);
  }
  in.at = line.body != nowhere && !is_within ? line.body : line.begin;
  in.stop = in.layout.content_end = line.end, in.phase = reading_phase::formula;
}

// As in Markdown's ```text.
constexpr bool may_name_language(const reading& in, const line_shape& line) {
  const char* const content = in.chars + line.begin;
  return line.opening_quotes == 3 && content[-1] == '`' && content[0] >= 'a' && content[0] <= 'z';
}

constexpr void begin_figure_line(reading& in) {
  const line_shape& line = in.layout.line;
  const figure& found = in.layout.figure;
  figure_state& built = in.layout.built;
  if (line.kind == line_kind::blank || (line.kind == line_kind::comment && found.form == text_form::stack)) return;
  if (is_rule(line, found.form)) {
    if (built.rows == 0 || built.after_rule) return;
    if (built.has_total && line.lead != mark::none) fail(in, cause::ambiguous_sign, line.begin);
    ++built.rules, built.after_rule = true;
    return;
  }
  const bool is_last = line.start == found.last_row;
  const bool has_stray_bracket = has_bracket(line) && !line.numbered && found.form != text_form::division;
  if (line.kind != line_kind::row || has_stray_bracket ||
      (is_last && line.trail != mark::none && found.form != text_form::division)) {
    return fail(in, line.hashed ? cause::ambiguous_hash : cause::misplaced_line, line.begin);
  }
  if (may_name_language(in, line)) return fail(in, cause::ambiguous_fence, line.begin);
  if (line.final_mark != nowhere && !is_last) return fail(in, cause::unexpected_character, line.final_mark);
  if (found.form == text_form::stack && !prepare_stack_row(in)) return;
  if (found.form == text_form::multiplication) prepare_multiplication_row(in);
  if (is_ragged(line.row) && built.rows == 0) fail(in, cause::ambiguous_spacing, line.row.begin);
  built.words_read = found.form == text_form::division ? 0 : 1, built.shown_before_row = in.outline.shown;
  in.phase = reading_phase::row;
}

constexpr void begin_line(reading& in) {
  const line_shape& line = in.layout.line;
  const figure& found = in.layout.figure;
  count_quotes(in);
  if (found.form == text_form::formulas || line.start > found.last_row) {
    begin_formula_line(in);
  } else if (line.start >= found.first_row) {
    begin_figure_line(in);
  }
}

constexpr void finish_formula_line(reading& in) {
  end_formula_line(in);
  const int final_mark = in.layout.line.final_mark;
  if (final_mark != nowhere && is_within_relation(in.formula)) {
    end_relation(in, final_mark);  // the mark ends it, ready or not
  }
}

// Whether the words of the row are read; if not, the steps have run out or the reading has failed.
constexpr bool read_row_words(reading& in) {
  const line_shape& line = in.layout.line;
  figure_state& built = in.layout.built;
  for (; built.words_read < 3; ++built.words_read) {
    const span& word = built.words_read == 0 ? line.divisor : built.words_read == 1 ? line.row : line.quotient;
    if (word.places == 0) continue;
    if (in.word.first_place == nowhere) in.at = word.begin, open_word(in);
    while (in.at < word.end) {
      if (in.steps < 0 || in.failure.cause != cause::none) return false;
      const glyph next = look(in, in.at);
      if (fills_place(next.kind)) add_place(in, next), in.steps -= 30;
      in.at = next.end;
    }
    built.words[built.words_read] = close_word(in);
  }
  return in.failure.cause == cause::none;
}

constexpr void finish_row(reading& in) {
  const figure& found = in.layout.figure;
  figure_state& built = in.layout.built;
  if (found.form == text_form::stack) state_stack_row(in, built.words[1]);
  if (found.form == text_form::multiplication) state_multiplication_row(in, built.words[1]);
  if (found.form == text_form::division) state_division_row(in);
  ++built.rows, built.after_rule = false, in.steps -= 300;
  if (in.layout.line.start != found.last_row) return;
  in.formula.relations = 1, built.node_count = in.outline.node_count;
  drawing& drawn = in.outline.drawing;
  drawn.form = found.form;
  drawn.node_count = built.node_count;
  if (found.form != text_form::stack) {
    drawn.factor = built.factor;
    drawn.multiplier = built.multiplier;
    drawn.total = found.form == text_form::division ? built.dividend : built.words[1];
  }
  if (found.form == text_form::stack) note_final_question(in);
}

}  // namespace alphametic::detail
