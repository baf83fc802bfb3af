// Splits a word list, as people save it, into lines of words, numbers and entries that are neither.
#pragma once

#include "../core/vector.hpp"
#include "../read/glyph.hpp"

namespace alphametic::detail {

inline constexpr int64 max_word_value = 1'000'000'000'000'000;

enum class entry_kind : unsigned char { word, number, other };

struct entry {
  entry_kind kind;
  int begin, end;  // byte offsets
  int64 value;     // of a number
};

class entry_scanner {
 public:
  vector<entry> line;  // without its comment and numbering; a title has no entries
  int line_number = 0;
  bool is_utf8 = true;

  constexpr explicit entry_scanner(text_view list) : chars(list.chars), size(static_cast<int>(list.length)) { step(); }

  // False at the end, and at a line that is not UTF-8.
  constexpr bool next_line() {
    if (now.kind == mark::none) return false;
    ++line_number, line.size = 0;
    bool is_title = false, in_comment = false;
    while (now.kind != mark::line_break && now.kind != mark::none) {
      in_comment = in_comment || now.kind == mark::hash;
      if (!in_comment && !is_blank() && now.kind != mark::quote) is_title = now.kind == mark::colon;
      in_comment || is_separator() || now.kind == mark::invisible ? step() : take_entry();
    }
    if (is_title) line.size = 0;
    step();
    return is_utf8;
  }

 private:
  // What the glyphs of one entry come to.
  struct census {
    int letters = 0, digits = 0, others = 0;
    int apostrophes = 0, periods = 0;
    mark last = mark::none;
    int64 value = 0;
  };

  const char* chars;
  int size;
  int at = 0;  // where `now` begins
  glyph now{mark::none, 0, 0, 0};

  constexpr void step() {
    now = glyph_at(chars, at = now.end, size);
    if (now.kind == mark::malformed || (at < size && chars[at] == '\0')) is_utf8 = false, now.kind = mark::none;
  }

  // Spreadsheets pad a line with commas or semicolons.
  [[nodiscard]] constexpr bool is_blank() const {
    return now.kind == mark::space || now.kind == mark::comma || now.kind == mark::semicolon ||
           now.kind == mark::invisible;
  }

  [[nodiscard]] constexpr bool is_separator() const {
    if (now.kind == mark::letter) return false;
    for (const char* sign = " \n,;\"=:|()[]{}"; *sign != '\0'; ++sign)
      if (static_cast<char>(now.kind) == *sign) return true;
    return now.kind == mark::none;
  }

  constexpr void count(census& seen) const {
    if (now.kind == mark::invisible) return;
    seen.last = now.kind;
    if (now.kind == mark::letter) return void(++seen.letters);
    if (now.kind == mark::apostrophe) return void(++seen.apostrophes);
    if (now.kind == mark::period) return void(++seen.periods);
    // After a period only 1.0 is a whole number; 1.000 could be a thousand.
    const bool is_fraction = seen.periods > 0 && (now.code != '0' || (at >= 3 && chars[at - 3] == '.'));
    if (now.kind != mark::numeral || is_fraction || seen.value > max_word_value) return void(++seen.others);
    ++seen.digits;
    if (seen.periods == 0) seen.value = 10 * seen.value + (now.code - '0');
  }

  constexpr void take_entry() {
    const int begin = at;
    const mark first = now.kind;
    census seen;
    for (; !is_separator(); step()) count(seen);

    const bool is_quoted = seen.apostrophes == 2 && first == mark::apostrophe && seen.last == mark::apostrophe;
    const bool is_clean = seen.others == 0 && (seen.apostrophes == 0 || is_quoted);
    const bool is_word = is_clean && seen.digits == 0 && seen.letters > 0 && seen.letters <= max_word_places &&
                         seen.periods == (seen.last == mark::period ? 1 : 0);
    const bool is_number =
        is_clean && seen.letters == 0 && seen.digits > 0 && seen.periods <= 1 && seen.value <= max_word_value;
    const bool is_numbering = is_number && line.size == 0 && (seen.last == mark::period || now.kind == mark::close);
    const entry_kind kind = is_word ? entry_kind::word : is_number ? entry_kind::number : entry_kind::other;
    if (!is_numbering) line.push_back({kind, begin, at, seen.value});
  }
};

}  // namespace alphametic::detail
