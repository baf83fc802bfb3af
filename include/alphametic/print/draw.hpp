// Draws a puzzle that has been read, or one that is being made.
#pragma once

#include "../unicode/character.hpp"
#include "drawer.hpp"
#include "spelling.hpp"

namespace alphametic::detail::printing {

// The drawing of a puzzle, from its parts.
constexpr vector<twin_line> drawn_afresh(const spelt_puzzle& source) {
  const auto word = [&](int index) {
    shown_word shown(index == nowhere ? 0 : source[index].right);
    for (int i = 0; i < shown.size; ++i) shown[i] = source.shown(source.place_of(index, i), "*");
    return shown;
  };
  const drawing& given = source.view.drawing;
  sketch_of<shown_word> parts{given.form, word(given.factor), word(given.multiplier), word(given.total)};
  for (int i = 0; i < given.row_count; ++i) {
    const drawn_row& row = source.view.rows[i];
    parts.rows.push_back({word(row.product), row.shift, word(row.difference)});
  }
  return drawer(parts).lines();
}

// For making puzzles: each word is text.
using sketch = sketch_of<printed_text>;
using sketch_row = row_of<printed_text>;

constexpr printed_text drawn(const sketch& given) {
  const auto word = [](const printed_text& text) {
    shown_word shown;
    for (int at = 0, size = static_cast<int>(text.size()); at < size;) {
      const character next = character_at(text.data(), at, size);
      shown.push_back({{text.data() + at, static_cast<size_type>(next.end - at)}, next.width});
      at = next.end;
    }
    return shown;
  };
  sketch_of<shown_word> parts{given.form, word(given.factor), word(given.multiplier), word(given.total)};
  for (const sketch_row& row : given.rows) parts.rows.push_back({word(row.product), row.shift, word(row.difference)});
  stencil page;
  for (const twin_line& line : drawer(parts).lines()) page.add_line(line.letters);
  return page.unfilled();
}

}  // namespace alphametic::detail::printing

namespace alphametic::detail {
using printing::drawn;
using printing::sketch;
using printing::sketch_row;
}  // namespace alphametic::detail
