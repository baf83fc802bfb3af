// Turns bytes into cells and lines. It drops space, blank lines, quotes, the > of an e-mail and what cannot be seen.
#pragma once

#include "../costs.hpp"
#include "../draft.hpp"
#include "../encoding.hpp"
#include "habits.hpp"
#include "names.hpp"

namespace alphametic::detail::reader {

template <on_demand Use>
struct scan_state {
  int at = 0;  // the next byte
  int cell_count = 0;
  int line_count = 0;
  line<Use> current{};
  text_facts facts{};
  int column = 0;
  int wide_column = 0;
  bool after_space = false;
  bool has_line_of_dots = false;
  bool has_condition = false;
  bool is_cited = false;  // as in an e-mail, where each line starts with >
  int first_quote = nowhere;
  bool has_open_quote = false;
  bool has_quotes_in_prose = false;  // those need no partner, and may be one
};

template <on_demand Use>
struct scanner {
  using cell = reader::cell<Use>;
  using glyph = deferred_glyph<Use>;

  late<text_view, Use> text;
  cell* cells;
  line<Use>* lines;
  scan_state<Use>& now;
  late<draft, Use>& out;

  constexpr bool is_done() const { return now.at > size(); }

  constexpr int step() {
    if (now.cell_count == 0) {
      cells[0] = {};
      cells[now.cell_count++].kind = mark::line_break;
    }
    const int plain_bytes = take_plain_run();
    const int start = now.at;
    const glyph next = glyph_at<Use>(text.chars, start, size());
    now.at = next.kind == mark::none ? start + 1 : next.end;
    if (next.kind == mark::none || next.kind == mark::line_break) {
      end_line(start);
    } else if (next.kind == mark::malformed || next.kind == mark::control) {
      refuse(next, start);
    } else if (next.kind != mark::invisible) {
      take(next, start);
    }
    return cost::ascii_glyph * (plain_bytes + 1) + cost::other_glyph * (now.at - start - 1);
  }

 private:
  constexpr int size() const { return static_cast<int>(text.length); }

  // Nearly all of a text is ASCII that means what it says, so this loop takes a run of that with no questions asked.
  // It stops short of a byte that an accent may follow.
  constexpr int take_plain_run() {
    constexpr int longest_run = 32;
    const int start = now.at;
    const int stop = size() - start > longest_run ? start + longest_run : size() - 1;
    const auto* const chars = text.chars;
    int at = start;
    for (; at < stop && ((chars[at] | chars[at + 1]) & 0x80) == 0; ++at) {
      const bool is_capital = chars[at] >= 'A' && chars[at] <= 'Z';
      const auto code = static_cast<char32_t>(is_capital ? chars[at] | 0x20 : chars[at]);
      const auto kind = is_capital ? mark::letter : code == ' ' ? mark::space : ascii_mark<Use>(code);
      if (code < ' ' || kind == mark::control || kind == mark::quote || kind == mark::apostrophe) break;
      if (code == '>' && now.current.first == 0) break;
      ++now.column;
      ++now.wide_column;
      if (code != ' ') append({kind, code, at + 1, 1}, at, kind == mark::letter && !is_capital);
      now.after_space = code == ' ';
    }
    now.at = at;
    return at - start;
  }

  constexpr void refuse(const glyph& next, int start) {
    const cause here = next.kind == mark::malformed ? cause::not_utf8 : cause::unexpected_character;
    const auto reason = encoding_fault<Use>(text, next.code == 0 ? cause::binary_text : here);
    out.fail(reason, reason == here ? start : nowhere);
  }

  constexpr void take(glyph next, int start) {
    const bool follows_place = is_place(cells[now.cell_count - 1].kind);
    move_past(next);
    if (next.kind == mark::apostrophe && follows_place && !now.after_space) {
      if (is_place(glyph_at<Use>(text.chars, next.end, size()).kind)) return;  // it is within a word
      if (now.first_quote == nowhere) return add(next, start);                 // it closes nothing
    }
    // The long vowel mark starts no word, and is what a Japanese keyboard gives for a dash.
    if (next.code == U'\u30FC' && !follows_place) next.kind = mark::minus;
    if (next.kind == mark::greater && now.current.first == 0) {
      now.is_cited |= now.line_count == 0 || is_title(cells, lines[now.line_count - 1]);
      if (now.is_cited) next.kind = mark::space;
    }
    // A run of raised dots is a rule.
    cell& before = cells[now.cell_count - 1];
    if (next.code == U'\u00B7' && before.code == next.code) before.kind = next.kind = mark::stroke;
    if (next.kind == mark::quote || next.kind == mark::apostrophe) {
      if (now.first_quote == nowhere) now.first_quote = start;
      ++now.current.quotes;
      now.current.is_fenced |= now.current.quotes == 3 && now.current.first == 0 && next.code == '`';
    } else if (next.kind != mark::space) {
      return add(next, start);
    }
    now.after_space = true;
  }

  // A tab moves so far that rows only line up if they would with tab stops of any width.
  constexpr void move_past(const glyph& next) {
    constexpr int tab_stop = 4096;
    constexpr int off_the_page = 1 << 29;
    const bool is_narrow = next.code < 0x80 && next.width == 1;
    now.column += is_narrow ? 1 : columns_of<Use>(next, false);
    now.wide_column += is_narrow ? 1 : columns_of<Use>(next, true);
    if (next.code != '\t') return;
    // After four columns, stops of 4 and of 8 part ways.
    if (now.column % tab_stop > 4 && now.column < off_the_page) now.column += off_the_page;
    now.wide_column = now.column += tab_stop - now.column % tab_stop;
    now.facts.has_tabs = true;
  }

  constexpr void add(const glyph& next, int start) {
    append(next, start, is_small_letter<Use>(next, text.chars, start, size()));
    now.after_space = false;
  }

  constexpr void append(const glyph& next, int start, bool is_small) {
    const int index = now.cell_count++;
    cells[index] = {next.kind, now.after_space, is_small,   next.width == 2, next.code,
                    start,     next.end,        now.column, now.wide_column};

    if (now.current.first == 0) {
      now.current.first = index;
    } else {
      note_cell(now.current, cells, index - 1);
    }
  }

  constexpr void end_line(int start) {
    line<Use>& whole = now.current;
    bool is_prose = false;
    if (whole.first != 0) {
      now.after_space = false;
      add({mark::line_break, 0, start, 0}, start);
      whole.stop = now.cell_count - 1;
      if (whole.habits.hiding_stars == 2 && whole.compares) drop_bold(whole);
      is_prose = is_title(cells, whole) || is_hashed(cells, whole);
      // The language of a code block is as good as a title, and so is "Example 2".
      const cell* const first = cells + whole.first;
      const cell* const past = whole.is_fenced  ? past_name(first, "text txt plain plaintext ")
                               : whole.is_wordy ? past_named_label(first)
                                                : first;
      if (past == cells + whole.stop) cells[whole.stop - 1].kind = mark::colon;
      if (!is_title(cells, whole)) note_line(whole);
      lines[now.line_count++] = whole;
    }
    (is_prose ? now.has_quotes_in_prose : now.has_open_quote) ^= whole.quotes % 2 != 0;
    whole = {};
    whole.start = now.at;
    now.column = now.wide_column = 0;
    now.after_space = false;
    if (is_done() && now.has_open_quote && !now.has_quotes_in_prose) out.fail(cause::unmatched_quote, now.first_quote);
  }

  // Markdown's **bold**, around a formula that has no other use for stars.
  constexpr void drop_bold(line<Use>& whole) {
    cell* const stop = cells + whole.stop;
    cell* const opening = cells + (past_list_label(cells + whole.first) - cells);
    if (opening->kind != mark::star || !touches(opening, mark::star) || !touches(opening + 1, mark::letter) ||
        stop[-2].kind != mark::star || stop[-1].kind != mark::star)
      return;
    for (cell* at = opening; at != stop - 4; ++at) *at = at[2];
    opening->after_space = true;
    stop[-4] = *stop;
    now.cell_count -= 4;
    whole.stop -= 4;
    whole.colon = whole.habits.hiding_stars = whole.stray = 0;
  }

  constexpr void note_line(const line<Use>& whole) {
    auto& facts = now.facts;
    facts.has_boxes |= whole.has_boxes;
    // A condition never changes how the text before it is read.
    now.has_condition |= now.line_count > 0 && past_name(cells + whole.first, "where ") != nullptr;
    if (now.has_condition) return;
    if (now.line_count > 0 && is_rule(lines[now.line_count - 1], true)) facts.last_rule = now.line_count - 1;
    facts.formulas.hides_with_hash |= whole.compares && whole.habits.hides_with_hash;
    if (is_hashed(cells, whole) && whole.has_letters) return;
    facts.question_marks += whole.question_marks;
    if (whole.compares) {
      facts.compares = true;
      facts.formulas.hiding_stars += whole.habits.hiding_stars;
      facts.formulas.hides_with_dots |= whole.habits.hides_with_dots;
    }
    if (is_rule(whole, false)) {
      now.has_line_of_dots |= whole.strokes <= 1;
    } else if (whole.stop - whole.first > 1) {
      facts.rows_have_dots |= whole.habits.hides_with_dots;
    }
    // Where strokes make the rules, dots do not.
    facts.rows_have_dots |= now.has_line_of_dots && facts.last_rule != nowhere;
  }
};

}  // namespace alphametic::detail::reader
