// Measures one line: whether it is a rule, a row of a figure or a formula, and in which columns its places stand.
#pragma once

#include "reading.hpp"

namespace alphametic::detail {

// A tab moves so far that rows only line up if they would with tab stops of any width.
inline constexpr int tab_stop = 4096;

constexpr int doubt_of(const glyph& place) {
  return place.code == 'x'          ? doubt_x
         : place.kind == mark::star ? doubt_star
         : place.kind == mark::hash ? doubt_hash
                                    : 0;
}

constexpr bool fills_place(mark kind) {
  return is_place(kind) || kind == mark::star || kind == mark::hash || kind == mark::ligature;
}

// Columns that a glyph of a figure takes. Every place has at least one, though it be a vowel sign.
constexpr int columns_of(const glyph& shown, bool is_wide) {
  return is_wide && shown.code >= 0x80 && shown.kind != mark::letter && shown.kind != mark::space ? 2
         : shown.width > 0                                                                        ? shown.width
                                                                                                  : 1;
}

// Some of its letters are spaced and some are not.
constexpr bool is_ragged(const span& word) { return word.first_spaced ? word.joined : word.spaced; }

constexpr void measure_place(line_shape& line, span& word, const glyph& place, int at) {
  const int doubt = doubt_of(place);
  const int gap = line.column - word.edge;
  const bool could_be_times = doubt == doubt_star || (doubt == doubt_x && (line.after_space || word.places == 0));
  if (word.places == 0) {
    word.begin = at, word.first_edge = line.column, word.first_doubt = doubt;
  } else if (word.places == 1) {
    word.second = at, word.first_gap = gap, word.first_spaced = line.after_space;
  } else {
    word.uneven |= word.gap != 0 && word.gap != gap;
    word.gap = gap, (line.after_space ? word.spaced : word.joined) = true;
  }
  if (word.places++ > 0) {
    word.later_doubts |= doubt;
    word.side_by_side |= line.after_space && !could_be_times && !word.ends_in_doubt;
  }
  word.edge = line.column, word.end = place.end, word.ends_in_doubt = could_be_times, word.last_code = place.code;
}

constexpr void scan_place(line_shape& line, const glyph& place, int at) {
  span& word = line.divider == mark::open ? line.quotient : line.row;
  const bool could_be_times = (doubt_of(place) & (doubt_x | doubt_star)) != 0;
  const bool ends_joined_word = line.after_space && (word.joined || (word.places == 2 && !word.first_spaced));
  if (line.trail != mark::none) {
    line.irregular = true;
  } else if (could_be_times && (word.places == 0 ? line.strokes > 1 : ends_joined_word && !line.hashed)) {
    line.trail = mark::times;
  } else {
    if (line.strokes > 0) {
      line.irregular |= line.strokes > 1 || line.lead != mark::none || line.last == mark::stroke;
      line.lead = line.last, line.strokes = 0;
    }
    line.has_wide |= place.width == 2;
    measure_place(line, word, place, at);
  }
}

constexpr void scan_sign(line_shape& line, const glyph& sign) {
  const bool is_stroke = sign.kind == mark::minus || sign.kind == mark::equal || sign.kind == mark::stroke;
  if (is_stroke && line.row.places == 1 && line.row.ends_in_doubt && line.trail != mark::none) {
    line.row = {}, line.lead = mark::times, line.trail = mark::none;  // x -----
    line.strokes = line.runs = line.run_length = 1, line.stroke = sign.code;
  }
  if (is_stroke && line.row.places == 0) {
    if (line.after_space || sign.code != line.stroke) {
      if (++line.runs == 2) line.opens_with_dash = line.run_length == 1 && line.last == mark::minus;
      line.run_length = 0;
    }
    ++line.strokes, ++line.run_length, line.stroke = sign.code;
    return;
  }
  mark& slot = line.row.places == 0 && line.strokes == 0 ? line.lead : line.trail;
  line.irregular |= slot != mark::none || sign.kind == mark::stroke;
  slot = sign.kind;
}

// What stood before the divider was a divisor or a list number.
constexpr void divide_line(line_shape& line, mark divider) {
  line.irregular |= line.divider != mark::none || line.row.places == 0 || line.lead != line.trail;
  line.numbered |= line.only_digits && line.row.places > 0 && divider != mark::bar && !line.row.first_spaced;
  line.divisor = line.row, line.row = {}, line.divider = divider, line.only_digits = false;
}

constexpr void scan_content(line_shape& line, const glyph& next, int at) {
  const mark kind = next.kind;
  const bool follows_apostrophe = line.closing_quotes == 1 && !line.after_space && is_place(kind);
  line.irregular |= line.final_mark != nowhere || (line.closing_quotes > 0 && !follows_apostrophe);
  line.final_mark = nowhere, line.closing_quotes = 0, line.may_be_numbered = false;
  if (line.begin == nowhere) line.begin = at, line.hashed = kind == mark::hash;
  if (line.numbered && line.body == nowhere) line.body = at;
  if (fills_place(kind)) {
    scan_place(line, next, at);
  } else if (kind == mark::close || kind == mark::bar) {
    divide_line(line, kind);
  } else if (kind == mark::open && line.divider == mark::close && line.row.places > 0) {
    line.divider = kind;
  } else if (kind == mark::plus || kind == mark::minus || kind == mark::times || kind == mark::slash ||
             kind == mark::equal || kind == mark::stroke) {
    scan_sign(line, next);
  } else {
    line.irregular = true;
  }
  line.compares |= kind == mark::equal || kind == mark::less || kind == mark::greater || kind == mark::not_equal ||
                   kind == mark::less_equal || kind == mark::greater_equal;
  line.only_digits &= kind == mark::numeral, line.last = kind, line.end = next.end, line.after_space = false;
}

constexpr void scan_space(line_shape& line, const glyph& space) {
  if (line.may_be_numbered && line.only_digits) {
    divide_line(line, mark::period);
    line.final_mark = nowhere;
  }
  line.after_space = true;
  if (space.code != '\t') return;
  line.has_tabs = true;
  if (line.column % tab_stop > 4 && line.late_tab == nowhere) line.late_tab = space.end - 1;
  line.column += tab_stop - line.column % tab_stop;
}

constexpr void scan_glyph(line_shape& line, const glyph& next, int at, bool is_wide) {
  if (next.kind == mark::invisible) return;
  line.column += columns_of(next, is_wide);
  if (next.kind == mark::space) return scan_space(line, next);
  const bool is_before_content = line.begin == nowhere || (line.numbered && line.body == nowhere);
  if (next.kind == mark::quote || next.kind == mark::apostrophe) {
    ++(is_before_content ? line.opening_quotes : line.closing_quotes);
    (is_before_content ? line.opening_quote : line.closing_quote) = at;
  } else if ((next.kind == mark::period || next.kind == mark::bang) && line.final_mark == nowhere &&
             (line.begin != nowhere || line.opening_quotes > 0)) {
    line.final_mark = at;
    line.may_be_numbered = line.only_digits && next.kind == mark::period && line.begin != nowhere;
  } else if (next.kind == mark::close && line.row.places == 0 && (line.lead != mark::none || line.strokes == 1)) {
    line.end = next.end;  // the bracket of "+) MORE", as stacks are set in East Asia
  } else if (next.code == U'\u30FC' && line.row.places == 0) {
    // The long vowel mark starts no word, and is what a Japanese keyboard gives for a dash.
    scan_content(line, {mark::stroke, next.code, next.end, next.width}, at);
  } else {
    scan_content(line, next, at);
  }
}

constexpr line_kind kind_of(const line_shape& line) {
  if (line.begin == nowhere) return line_kind::blank;
  const bool is_row = !line.irregular && line.row.places > 0;
  if (line.hashed && (!is_row || is_ragged(line.row) || is_ragged(line.divisor))) return line_kind::comment;
  if (line.last == mark::colon) return line_kind::title;
  if (is_row) return line_kind::row;
  return !line.irregular && line.strokes > 0 && line.divider == mark::none ? line_kind::rule : line_kind::formula;
}

constexpr void finish_line(line_shape& line) {
  if (line.divider == mark::period && line.body == nowhere) {
    line.row = line.divisor, line.divisor = {}, line.divider = mark::none, line.numbered = false;  // only "12."
  }
  line.irregular |= line.divider == mark::open && line.quotient.places == 0;
  line.kind = kind_of(line);
  if (line.kind != line_kind::rule) return;
  const bool has_dash = line.opens_with_dash || (line.run_length == 1 && line.last == mark::minus);
  if (line.runs == 2 && line.strokes > 2 && has_dash) line.lead = mark::minus;
  if (line.lead == mark::none) line.lead = line.trail;
}

}  // namespace alphametic::detail
