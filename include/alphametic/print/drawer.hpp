// Draws a long multiplication, a long division or a square root, in a way that the reader reads back.
#pragma once

#include "../unicode/encode.hpp"
#include "../unicode/utf8.hpp"
#include "stencil.hpp"

namespace alphametic::detail::printing {

// The parts of a drawing are those of puzzle/view.hpp. A part that it lacks is an empty word.
template <class Word>
struct row_of {
  Word product{};
  int shift = 0;
  Word difference{};
};

template <class Word>
struct sketch_of {
  text_form form = text_form::multiplication;
  Word factor{};
  Word multiplier{};
  Word total{};
  vector<row_of<Word>> rows{};
};

using shown_word = vector<shown_character>;

// Works in cells, which it counts from the right edge. A cell is two columns wide if any letter is.
class drawer {
 public:
  constexpr explicit drawer(const sketch_of<shown_word>& parts) : parts_(parts) {}

  [[nodiscard]] constexpr vector<twin_line> lines() && {
    is_multiplication() ? draw_multiplication() : draw_division();
    return with_least_indent();
  }

 private:
  struct cell {
    int line;
    int from_right;
    shown_character shown;
  };

  const sketch_of<shown_word>& parts_;
  vector<cell> cells_;  // in reading order
  int line_ = 0;
  int pitch_ = 1;

  [[nodiscard]] constexpr bool is_multiplication() const { return parts_.form == text_form::multiplication; }
  [[nodiscard]] constexpr bool is_root() const { return parts_.form == text_form::square_root; }

  // The places under a root sign stand in pairs, and each digit of the root belongs to one pair.
  [[nodiscard]] constexpr int cell_of(int place) const { return is_root() ? place + place / 2 : place; }
  [[nodiscard]] constexpr int places_per_digit() const { return is_root() ? 2 : 1; }

  constexpr void put(int from_right, const shown_character& shown) {
    cells_.push_back({line_, from_right, shown});
    if (shown.width > pitch_) pitch_ = shown.width;
  }

  // `after` places are free to its right, and its own are `stride` apart.
  constexpr void put(const shown_word& word, int after, int stride = 1) {
    for (int i = 0; i < word.size; ++i) put(cell_of(after + (word.size - 1 - i) * stride), word[i]);
  }

  constexpr void add_row(const shown_word& word, int after, int stride = 1) {
    put(word, after, stride);
    ++line_;
  }

  // From the place with `after` others to its right, up to but not including the one with `end`.
  constexpr void add_rule(int after, int end) {
    for (int at = cell_of(end - 1); at >= cell_of(after); --at) put(at, {"-"});
    ++line_;
  }

  constexpr void draw_multiplication() {
    const int sign = (parts_.factor.size > parts_.multiplier.size ? parts_.factor.size : parts_.multiplier.size) + 1;
    const int width = parts_.total.size > sign ? parts_.total.size : sign + 1;
    add_row(parts_.factor, 0);
    put(sign, {"\xC3\x97"});  // the times sign
    add_row(parts_.multiplier, 0);
    add_rule(0, width);
    for (const row_of<shown_word>& row : parts_.rows) add_row(row.product, row.shift);
    if (parts_.rows.size > 0) add_rule(0, width);
    add_row(parts_.total, 0);
  }

  // A square root is worked in the same way.
  constexpr void draw_division() {
    const int places = parts_.total.size;
    add_row(parts_.multiplier, 0, places_per_digit());
    add_rule(0, places);
    put(parts_.factor, places + 1);
    put(cell_of(places - 1) + (is_root() ? 2 : 1), {is_root() ? "\xE2\x88\x9A" : ")"});
    add_row(parts_.total, 0);
    int top = places;  // of the number that the next product is taken from
    for (int i = 0; i < parts_.rows.size; ++i) {
      const row_of<shown_word>& row = parts_.rows[i];
      const int after = row.shift * places_per_digit();
      const int brought_to = i + 1 < parts_.rows.size ? parts_.rows[i + 1].shift * places_per_digit() : 0;
      add_row(row.product, after);
      add_rule(after, top > after + row.product.size ? top : after + row.product.size);
      if (row.difference.size == 0) put(cell_of(brought_to), {"0"});
      add_row(row.difference, brought_to);
      top = brought_to + row.difference.size;
    }
  }

  [[nodiscard]] constexpr vector<twin_line> with_least_indent() const {
    int leftmost = 0;
    for (const cell& one : cells_) leftmost = one.from_right > leftmost ? one.from_right : leftmost;
    vector<twin_line> drawn(line_);
    for (const cell& one : cells_) {
      const int column = (leftmost - one.from_right + 1) * pitch_;
      if (pitch_ == 1 || one.shown.width > 1) {
        drawn[one.line].add_ending_at(column, one.shown);
      } else {
        add_widened(drawn[one.line], column, one.shown);
      }
    }
    return drawn;
  }

  // Beside wide letters, ASCII takes its full-width form.
  static constexpr void add_widened(twin_line& line, int column, const shown_character& shown) {
    if (shown.chars == "-") return line.add_ending_at(column, {"--", 2});
    if (shown.chars.length > 1)
      return line.add_ending_at(column, {shown.chars, shown.place == nowhere ? 2 : 1, shown.place});
    printed_text wide;
    append_utf8(wide, static_cast<char32_t>(shown.chars.chars[0] - '!') + U'\uFF01');
    line.add_ending_at(column, {wide, 2, shown.place});
  }
};

}  // namespace alphametic::detail::printing
