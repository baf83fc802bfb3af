// Looks over the first lines of a text for a stack or a drawing: which it is, where it ends and how it lines up.
#pragma once

#include "scan.hpp"

namespace alphametic::detail {

constexpr bool has_bracket(const line_shape& line) {
  return line.divider != mark::none && line.divider != mark::period;
}

// A lone - or = is a sign in a wrapped formula, except in a division, which underlines single digits.
constexpr bool is_rule(const line_shape& line, text_form form) {
  return line.kind == line_kind::rule && (line.strokes > 1 || line.last == mark::stroke || form == text_form::division);
}

constexpr void note_pitch(figure& found, int gap) {
  if (gap > 0 && (found.pitch == 0 || gap < found.pitch)) found.pitch = gap;
}

constexpr void note_total(figure& found, const line_shape& line, text_form form) {
  found.form = form, found.anchor = line.row, found.last_row = line.start, found.doubts |= line.row.first_doubt;
}

// Each of these returns whether the figure may go on.
constexpr bool survey_division_row(figure& found, const line_shape& line) {
  if (line.divider != mark::none || (line.trail != mark::none && line.trail != mark::minus)) return false;
  // A comment starts left of the dividend.
  if (!line.hashed || line.row.first_edge >= found.anchor.first_edge) found.last_row = line.start;
  return true;
}

constexpr bool survey_top_row(figure& found, survey_state& survey, const line_shape& line) {
  const span& row = line.row;
  if (line.hashed) return true;
  const bool is_first = found.top_rows++ == 0;
  const bool may_open_with_times = row.first_doubt == doubt_star || (row.first_doubt == doubt_x && row.first_spaced);
  const bool is_total = !is_first && (line.lead == mark::equal || survey.trail == mark::equal);
  if (is_first) found.first_row = line.start, found.doubts |= row.first_doubt;
  if (is_first && is_ragged(row) && row.side_by_side) survey.has_bare_words = true;
  survey.needs_stack |= row.side_by_side;
  survey.needs_stack |= !is_first && !survey.awaits_word && line.lead == mark::none && !may_open_with_times;
  survey.adds |=
      (line.lead != mark::none && line.lead != mark::times) || (line.trail != mark::none && line.trail != mark::times);
  survey.awaits_word = line.trail != mark::none || (row.ends_in_doubt && row.places > 1);
  found.common_sign = is_total ? mark::none : line.trail;
  survey.trail = line.trail, found.anchor = row, found.last_row = line.start;
  return !is_total;
}

constexpr bool survey_row_under_rule(figure& found, survey_state& survey, const line_shape& line) {
  if (survey.after_rule && survey.rules == 2 && !survey.adds && found.top_rows <= 2 && survey.multiplicand != nowhere) {
    note_total(found, line, text_form::multiplication);
    if (found.first_row == nowhere || survey.multiplicand < found.first_row) found.first_row = survey.multiplicand;
    return false;
  }
  if (survey.after_rule) note_total(found, line, text_form::stack);
  if (found.partial_products++ == 0 || line.row.edge < found.least_partial_edge) {
    found.least_partial_edge = line.row.edge;
  }
  found.last_partial = line.row;
  return true;
}

constexpr bool survey_row(figure& found, survey_state& survey, const line_shape& line) {
  found.has_tabs |= line.has_tabs;
  if (found.form == text_form::division) return survey_division_row(found, line);
  if (has_bracket(line) && (line.divider == mark::open || survey.previous_row != nowhere)) {
    if (found.first_row == nowhere) found.first_row = line.divider == mark::open ? line.start : survey.previous_row;
    note_total(found, line, text_form::division);
    return true;
  }
  if (has_bracket(line) && !line.numbered) return line.hashed;
  if (survey.first_row == nowhere) survey.first_row = line.start;
  if (survey.rules == 0) survey.multiplicand = survey.previous_row;
  if (!line.hashed) found.doubts |= line.row.later_doubts;
  if (!line.hashed)
    note_pitch(found, line.row.places > 2 || line.row.first_doubt != 0 ? line.row.gap : line.row.first_gap);
  const bool goes_on =
      survey.rules == 0 ? survey_top_row(found, survey, line) : survey_row_under_rule(found, survey, line);
  survey.previous_row = line.start, survey.after_rule = false;
  return goes_on;
}

constexpr bool survey_line(figure& found, survey_state& survey, const line_shape& line) {
  if (line.kind == line_kind::row) return survey_row(found, survey, line);
  if (is_rule(line, found.form)) {
    if (survey.previous_row == nowhere || survey.after_rule) return true;
    if (survey.rules++ == 0 && line.lead != mark::none) {
      survey.adds |= line.lead != mark::times;
      found.common_sign = line.lead;
    }
    survey.after_rule = true;
    return true;
  }
  // The line over a dividend of one digit is a single stroke.
  if (line.kind == line_kind::rule) return survey.awaits_word = true;
  return line.kind == line_kind::blank || line.kind == line_kind::comment ||
         (line.kind == line_kind::title && found.first_row == nowhere);
}

// Rows with no rule line are a stack only if they cannot be a wrapped formula.
constexpr void conclude_survey(figure& found, const survey_state& survey) {
  if (found.form == text_form::formulas && survey.rules == 0 && survey.needs_stack && !survey.has_bare_words &&
      found.top_rows > 2) {
    found.form = text_form::stack, --found.top_rows;
  }
  if (found.form == text_form::stack) {
    found.first_row = survey.first_row;
  } else if (found.anchor.places > 1) {
    found.pitch = found.anchor.first_gap;
  }
  if (found.pitch == 0) found.pitch = found.is_wide ? 2 : 1;
}

// Whether the survey is complete; if not, the steps have run out or the reading has failed.
constexpr bool survey_text(reading& in) {
  layout_state& layout = in.layout;
  while (scan_line(in)) {
    if (layout.line.kind == line_kind::row && layout.line.has_wide && !layout.figure.is_wide) {
      layout = {.figure = {.is_wide = true}};  // the columns so far may be wrong
    } else if (!survey_line(layout.figure, layout.survey, layout.line) || layout.next_line == in.size) {
      conclude_survey(layout.figure, layout.survey);
      return true;
    }
    start_line(in, layout.next_line);
  }
  return false;
}

}  // namespace alphametic::detail
