// The reader: from text as people type it to a puzzle.
#pragma once

#include "../core/meter.hpp"
#include "lines.hpp"

namespace alphametic::detail {

constexpr void start_reading(reading& in, text_view text) {
  const cause fault =
      text.length > max_text_bytes ? encoding_fault(text, cause::text_too_long) : fault_in(in.outline.rules);
  if (fault != cause::none) return fail(in, fault, nowhere);
  int end = in.size;
  if (end > 0 && in.chars[end - 1] == '\n') --end;
  in.phase = reading_phase::trial, in.stop = in.layout.line.end = in.layout.content_end = end;
}

constexpr void finish_reading(reading& in) {
  end_relation(in, in.layout.content_end);
  if (in.layout.open_quotes > in.layout.optional_quotes) fail(in, cause::unmatched_quote, in.layout.first_quote);
  if (in.formula.relations == 0) {
    const int title = in.layout.doubtful_title;
    fail(in, title == nowhere ? cause::empty_puzzle : cause::ambiguous_title, title);
  }
  if (in.outline.node_count == 3 && in.failure.cause == cause::none) refuse_unspaced_times(in);
  if (in.word.question_marks == 1 && in.word.doubtful_question != nowhere) {
    fail(in, cause::ambiguous_question_mark, in.word.doubtful_question);
  }
  if (in.outline.question == nowhere) in.outline.question_start = in.outline.node_count;
  in.done = in.failure.cause == cause::none;
}

// Most texts are one plain formula. Any other fails the trial, at its first line break if not before, and is read
// again with its layout in mind.
constexpr void try_plain_formula(reading& in) {
  read_formula(in);
  if (in.at < in.stop) return;
  if (in.failure.cause == cause::none) end_formula_line(in);
  if (in.failure.cause == cause::none) finish_reading(in);
  if (in.done) return;
  in.trial_cause = in.failure.cause, in.trial_fault = in.fault;
  in.outline = {.rules = in.outline.rules}, in.word = {}, in.formula = {};
  in.failure = {}, in.phase = reading_phase::survey;
  start_line(in, 0);
}

// One line with nothing around its formula would only fail again as it did in the trial.
constexpr void finish_survey(reading& in) {
  const line_shape& line = in.layout.line;
  const bool is_bare_formula = (line.kind == line_kind::formula || line.kind == line_kind::row) && !line.hashed &&
                               !line.numbered && line.divider != mark::open && line.opening_quotes == 0;
  if (is_bare_formula && line.start == 0 && line.end == in.layout.content_end) {
    return fail(in, in.trial_cause, in.trial_fault);
  }
  in.layout.next_line = 0, in.phase = reading_phase::lines;
  start_line(in, 0);
}

constexpr void read_next_line(reading& in) {
  if (in.failure.cause != cause::none) return;
  if (in.layout.next_line == in.size) return finish_reading(in);
  in.phase = reading_phase::lines;
  start_line(in, in.layout.next_line);
}

// Columns count the characters that can be seen.
constexpr void locate_fault(reading& in) {
  error& failure = in.failure;
  if (in.phase != reading_phase::locate) {
    failure = error_from(failure.cause), in.phase = reading_phase::locate, in.at = 0;
    if (in.fault != nowhere) failure.line = failure.column = 1;
  }
  while (in.at < in.fault) {
    if (in.steps < 0) return;
    if (in.chars[in.at] >= ' ' && in.at + 1 < in.size && ((in.chars[in.at] | in.chars[in.at + 1]) & 0x80) == 0) {
      ++failure.column, ++in.at, in.steps -= 8;
      continue;
    }
    const glyph next = look(in, in.at);
    if (next.kind == mark::line_break) ++failure.line, failure.column = 0;
    failure.column += next.kind == mark::invisible ? 0 : 1, in.at = next.end;
  }
  if (in.fault != nowhere && in.fault < in.size) {
    const char32_t code = decode(in.chars, in.fault, in.size).code;
    if (code != malformed_code && code != '\n' && code != '\r') failure.character = code;
  }
  in.done = true;
}

// Works on the current phase until it ends or the steps run out.
constexpr void advance(reading& in) {
  if (in.failure.cause != cause::none) return locate_fault(in);
  if (in.phase == reading_phase::trial) return try_plain_formula(in);
  if (in.phase == reading_phase::survey) {
    if (survey_text(in)) finish_survey(in);
  } else if (in.phase == reading_phase::lines) {
    if (!scan_line(in)) return;
    begin_line(in);
    if (in.phase == reading_phase::lines) read_next_line(in);
  } else if (in.phase == reading_phase::row) {
    if (read_row_words(in)) finish_row(in), read_next_line(in);
  } else {
    read_formula(in);
    if (in.at >= in.stop && in.failure.cause == cause::none) finish_formula_line(in), read_next_line(in);
  }
}

// `reading::outline.rules` must be set, and the arrays as large as node_capacity() and place_capacity() say.
// Returns when the reading is done or the steps have run out; then call it again with the same text and contents.
constexpr void read(text_view text, reading& in, const puzzle_arrays& arrays, meter& work) {
  in.chars = text.chars, in.size = static_cast<int>(text.length), in.steps = work.left;
  in.nodes = arrays.nodes, in.stack = arrays.nodes + node_capacity(text.length), in.places = arrays.places;
  in.allowed = arrays.allowed, in.rows = arrays.rows;
  if (in.phase == reading_phase::start) start_reading(in, text);
  while (!in.done && in.steps >= 0) advance(in);
  work.left = in.steps - 100;
}

}  // namespace alphametic::detail
