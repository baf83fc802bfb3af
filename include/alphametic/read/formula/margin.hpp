// What may stand before a formula on its line, and the lines that hold none.
#pragma once

#include "tokens.hpp"

namespace alphametic::detail::reader {

// A line that starts with # is a comment, unless # hides digits in this text.
constexpr bool is_comment(const scanned_text& text, const line& whole) {
  const cell* const first = text.cells + whole.first;
  if (first->kind != mark::hash) return false;
  const bool hides = text.facts.formulas.hides_with_hash || (whole.has_digits && !whole.has_letters);
  return !whole.compares || !hides || (first[1].after_space && is_place(first[1].kind) && !whole.is_spaced);
}

template <on_demand = when_used>
constexpr bool is_bullet(const context& in, const line& whole, const cell* at) {
  const mark kind = at->kind;
  if (kind == mark::bullet || kind == mark::arrow) return true;
  if (at[1].kind == mark::line_break || !starts_operand(at[1].kind)) return false;
  if (kind == mark::times) return at->code != U'\u00D7';
  if (!at[1].after_space) return false;
  if (kind == mark::minus) return !in.choose.doubt_habit(cause::ambiguous_bullet, at->position);
  if (kind != mark::star) return kind == mark::plus || kind == mark::greater;
  const bool may_be_place = (whole.is_spaced && is_lone(at + 1)) || (is_x(at[1]) && is_lone(at + 1));
  return !may_be_place || in.choose.doubt(cause::ambiguous_star, at->position);
}

// Past a bullet, a list label and a title. A colon after one word may also divide.
template <on_demand = when_used>
constexpr const cell* past_margin(const context& in, const line& whole) {
  const cell* const first = in.text.cells + whole.first;
  const cell* const at = past_list_label(is_bullet(in, whole, first) ? first + 1 : first);
  const cell* const colon = in.text.cells + whole.colon;
  if (colon < at || past_name(at, condition_words) == colon || past_name(at, "find ") == colon) return at;
  return whole.is_wordy || in.choose.doubt(cause::ambiguous_colon, colon->position) ? colon + 1 : at;
}

// A form that is not read, if the line shows one.
constexpr cause foreign_form(const cell* cells, const line& whole) {
  if (whole.has_backslash) return cause::latex_text;
  const mark first = cells[whole.first].kind;
  const bool is_html = first == mark::less && cells[whole.stop - 1].kind == mark::greater;
  return is_html || (first == mark::bar && whole.bars > 1) ? cause::table_text : cause::none;
}

// Words that follow one another with nothing between them.
struct word_run {
  int words;
  const cell* x;       // one between others that could be a times sign, or null
  bool ends_relation;  // no operator follows
};

template <on_demand = when_used>
constexpr word_run run_at(const cell* at) {
  word_run run{0, nullptr, true};
  const cell* end = at;
  for (; is_place(end->kind); ++end) {
    if (end - at > 2 * max_word_places) return run;
    if (end != at && !end->after_space) continue;
    ++run.words;
    if (end != at && is_x(*end) && (is_lone(end) || infix_at(end).cells > 0) && starts_operand(end[1].kind))
      run.x = end;
  }
  const mark next = end->kind;
  run.ends_relation = next == mark::line_break || next == mark::semicolon || next == mark::comma ||
                      ((next == mark::period || next == mark::bang) && end[1].kind == mark::line_break);
  return run;
}

}  // namespace alphametic::detail::reader
