// Splits a word list, as people save it, into lines of words, numbers and entries that are neither.
#pragma once

#include <string_view>

#include "../../core/vector.hpp"
#include "../../read/glyph.hpp"

namespace alphametic::detail {

inline constexpr int64 max_word_value = 1'000'000'000'000'000;

enum class entry_kind : unsigned char { word, number, other };

struct entry {
  entry_kind kind;
  std::string_view typed;
  int64 value;  // of a number
};

// What the glyphs between two separators come to.
class entry_spelling {
 public:
  constexpr void add(const glyph& next) {
    if (next.kind == mark::invisible) return;
    if (first_ == mark::none) first_ = next.kind;
    if (next.kind == mark::letter) {
      ++letters_;
    } else if (next.kind == mark::apostrophe) {
      ++apostrophes_;
    } else if (next.kind == mark::period) {
      ++periods_;
    } else if (next.kind != mark::numeral || !add_digit(static_cast<int>(next.code - '0'))) {
      ++others_;
    }
    last_ = next.kind;
  }

  [[nodiscard]] constexpr entry_kind kind() const {
    const bool is_quoted = apostrophes_ == 2 && first_ == mark::apostrophe && last_ == mark::apostrophe;
    if (others_ > 0 || (apostrophes_ > 0 && !is_quoted)) return entry_kind::other;
    if (digits_ == 0 && letters_ > 0 && letters_ <= max_word_places && periods_ == (ends_in_period() ? 1 : 0))
      return entry_kind::word;
    return letters_ == 0 && digits_ > 0 && periods_ <= 1 ? entry_kind::number : entry_kind::other;
  }
  [[nodiscard]] constexpr bool ends_in_period() const { return last_ == mark::period; }
  [[nodiscard]] constexpr int64 value() const { return value_; }

 private:
  int letters_ = 0, digits_ = 0, apostrophes_ = 0, periods_ = 0, others_ = 0;
  mark first_ = mark::none;
  mark last_ = mark::none;
  int64 value_ = 0;

  // False if the entry is then no whole number within the limit. 1.0 is one, but 1.000 could be a thousand.
  constexpr bool add_digit(int value) {
    ++digits_;
    if (periods_ > 0) return value == 0 && last_ == mark::period;
    if (value_ <= max_word_value) value_ = 10 * value_ + value;
    return value_ <= max_word_value;
  }
};

class entry_scanner {
 public:
  vector<entry> line;  // without its comment and numbering; a title has no entries
  int line_number = 0;
  bool is_utf8 = true;

  constexpr explicit entry_scanner(text_view list) : list_(list) { step(); }

  // False at the end, and at a line that is not UTF-8.
  constexpr bool next_line() {
    if (now_.kind == mark::none) return false;
    ++line_number;
    line.size = 0;
    bool is_title = false;
    while (!is_line_over() && now_.kind != mark::hash) {
      if (!is_padding()) is_title = now_.kind == mark::colon;
      if (is_separator() || now_.kind == mark::invisible) {
        step();
      } else {
        take_entry();
      }
    }
    while (!is_line_over()) step();
    if (is_title) line.size = 0;
    step();
    return is_utf8;
  }

 private:
  text_view list_;
  int at_ = 0;  // where `now_` begins
  glyph now_{};

  constexpr void step() {
    at_ = now_.end;
    const int size = static_cast<int>(list_.length);
    now_ = glyph_at(list_.chars, at_, size);
    if (now_.kind != mark::malformed && (at_ == size || list_.chars[at_] != '\0')) return;
    is_utf8 = false;
    now_.kind = mark::none;
  }

  [[nodiscard]] constexpr bool is_line_over() const { return now_.kind == mark::line_break || now_.kind == mark::none; }

  // Spreadsheets quote a line, and pad it with commas or semicolons.
  [[nodiscard]] constexpr bool is_padding() const {
    return now_.kind == mark::space || now_.kind == mark::comma || now_.kind == mark::semicolon ||
           now_.kind == mark::quote || now_.kind == mark::invisible;
  }

  [[nodiscard]] constexpr bool is_separator() const {
    if (now_.kind == mark::letter) return false;
    if (is_line_over()) return true;
    for (const char* sign = " ,;\"=:|()[]{}"; *sign != '\0'; ++sign)
      if (static_cast<char>(now_.kind) == *sign) return true;
    return false;
  }

  constexpr void take_entry() {
    const int begin = at_;
    entry_spelling spelling;
    for (; !is_separator(); step()) spelling.add(now_);
    const entry_kind kind = spelling.kind();
    const bool is_numbering =
        kind == entry_kind::number && line.size == 0 && (spelling.ends_in_period() || now_.kind == mark::close);
    if (!is_numbering) line.push_back({kind, {list_.chars + begin, list_.chars + at_}, spelling.value()});
  }
};

}  // namespace alphametic::detail
