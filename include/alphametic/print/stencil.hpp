// Text with holes for digits. A puzzle is laid out once, and each of its solutions only fills the holes.
#pragma once

#include "../puzzle/view.hpp"
#include "text.hpp"

namespace alphametic::detail {

class stencil {
 public:
  // `width` is the columns that it takes on a terminal.
  constexpr void add(text_view piece, int width) { chars_ += piece, width_ += width; }
  constexpr void add(text_view ascii) { add(ascii, static_cast<int>(ascii.length)); }
  constexpr void add(const stencil& other) {
    for (const hole& gap : other.holes_) holes_.push_back({length() + gap.offset, gap.variable});
    add(other.chars_, other.width_);
  }
  constexpr void add_digit(symbol place) {
    if (place >= first_variable) holes_.push_back({length(), place - first_variable});
    repeat(place >= first_variable ? '?' : name_of_digit(place), 1);
  }
  constexpr void repeat(char character, int count) { chars_.repeat(character, count), width_ += count > 0 ? count : 0; }
  constexpr void pad_to(int column) { repeat(' ', column - width_); }
  constexpr void end_line() { chars_ += '\n', width_ = 0; }

  // Of the last line.
  [[nodiscard]] constexpr int width() const { return width_; }

  [[nodiscard]] constexpr printed_text filled(const digit* digits) const {
    printed_text whole = chars_;
    for (const hole& gap : holes_) whole[gap.offset] = name_of_digit(digits[gap.variable]);
    return whole;
  }

 private:
  struct hole {
    int offset;
    int variable;
  };

  [[nodiscard]] constexpr int length() const { return static_cast<int>(chars_.size()); }

  printed_text chars_;
  vector<hole> holes_;
  int width_ = 0;
};

// One line of a puzzle, as it is set and as it is solved.
struct twin_line {
  stencil letters;
  stencil digits;

  constexpr void add(text_view piece, int width) { letters.add(piece, width), digits.add(piece, width); }
  constexpr void add(text_view ascii) { letters.add(ascii), digits.add(ascii); }
};

}  // namespace alphametic::detail
