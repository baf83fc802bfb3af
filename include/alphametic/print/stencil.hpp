// Text with holes for digits. A puzzle is laid out once, and each of its solutions only fills the holes.
#pragma once

#include "../puzzle/view.hpp"
#include "text.hpp"

namespace alphametic::detail {

class stencil {
 public:
  // `width` is the columns that it takes on a terminal.
  constexpr void add(text_view piece, int width) {
    chars_ += piece;
    width_ += width;
  }
  constexpr void add(text_view ascii) { add(ascii, static_cast<int>(ascii.length)); }
  constexpr void add(const stencil& other) {
    for (const hole& gap : other.holes_) holes_.push_back({chars_.size() + gap.offset, gap.variable});
    add(other.chars_, other.width_);
  }
  constexpr void add_digit(symbol place) {
    if (place >= first_variable) holes_.push_back({chars_.size(), place - first_variable});
    repeat(place >= first_variable ? '?' : name_of_digit(place), 1);
  }
  constexpr void repeat(char character, int count) {
    chars_.repeat(character, count);
    if (count > 0) width_ += count;
  }
  constexpr void pad_to(int column) { repeat(' ', column - width_); }
  constexpr void add_line(const stencil& line) {
    add(line);
    chars_ += '\n';
    width_ = 0;
  }

  // Of the last line.
  [[nodiscard]] constexpr int width() const { return width_; }
  [[nodiscard]] constexpr const printed_text& unfilled() const { return chars_; }

  template <class Text>
  constexpr void append_to(Text& out, const digit* digits) const {
    const size_type start = out.size();
    out += std::string_view(chars_);
    for (const hole& gap : holes_) out[start + gap.offset] = name_of_digit(digits[gap.variable]);
  }
  [[nodiscard]] constexpr printed_text filled(const digit* digits) const {
    printed_text whole;
    append_to(whole, digits);
    return whole;
  }

 private:
  struct hole {
    size_type offset;
    int variable;
  };

  printed_text chars_;
  vector<hole> holes_;
  int width_ = 0;
};

// One character of a puzzle as it is shown.
struct shown_character {
  text_view chars;
  int width = 1;
  int place = nowhere;  // the symbol, if it is a place of a word
};

// One line of a puzzle, as it is set and as it is solved.
struct twin_line {
  stencil letters;
  stencil digits;

  constexpr void add(text_view ascii) {
    letters.add(ascii);
    digits.add(ascii);
  }
  constexpr void add(const shown_character& shown) {
    letters.add(shown.chars, shown.width);
    if (shown.place == nowhere) return digits.add(shown.chars, shown.width);
    digits.add_digit(static_cast<symbol>(shown.place));
  }
  // So that it ends at that column on both sides.
  constexpr void add_ending_at(int column, const shown_character& shown) {
    // A vowel sign takes no column, and has to stay next to its letter.
    if (shown.width > 0) letters.pad_to(column - shown.width);
    digits.pad_to(column - (shown.place == nowhere ? shown.width : 1));
    add(shown);
  }
};

}  // namespace alphametic::detail
