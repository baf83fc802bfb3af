// A puzzle read again for printing, with what a solver forgets: its layout and the spelling of its letters.
#pragma once

#include "../read/owned_puzzle.hpp"
#include "stencil.hpp"

namespace alphametic::detail {

struct typed_letter {
  text_view chars = "?";
  int width = 1;
};

// Borrows the text, which must be a puzzle that reads without error.
struct print_source {
  text_view typed;
  reading read_as;
  vector<node> nodes;
  vector<symbol> places;
  vector<typed_letter> spellings;  // by variable

  constexpr print_source(text_view puzzle_text, const rules& given)
      : typed(puzzle_text), nodes(node_capacity(typed.length)), places(place_capacity(typed.length)) {
    read_as.outline.rules = given;
    meter unlimited;
    puzzle_room room;
    puzzle_arrays arrays = room.make(typed.length);
    arrays.nodes = nodes.items, arrays.places = places.items;
    read(typed, read_as, arrays, unlimited);
    nodes.size = read_as.failure ? 0 : read_as.outline.node_count;
    spellings = vector<typed_letter>(read_as.outline.variable_count);
    for (int i = 0; i < read_as.outline.letter_count; ++i) {
      const letter& known = read_as.outline.letters[i];
      const glyph first = glyph_from(known.position);
      spellings[known.variable] = {bytes(known.position, first.end), first.width};
    }
  }

  [[nodiscard]] constexpr glyph glyph_from(int at) const {
    return glyph_at(typed.chars, at, static_cast<int>(typed.length));
  }
  [[nodiscard]] constexpr text_view bytes(int begin, int end) const {
    return {typed.chars + begin, static_cast<size_type>(end - begin)};
  }
  [[nodiscard]] constexpr text_form form() const { return read_as.layout.figure.form; }
  [[nodiscard]] constexpr bool is_word(int index) const { return nodes[index].op <= operation::slice; }

  // The first node that the stack or drawing, if there is one, did not make.
  [[nodiscard]] constexpr int figure_end() const { return read_as.layout.built.node_count; }
};

constexpr void add_word(twin_line& line, const print_source& puzzle, int word) {
  const node& at = puzzle.nodes[word];
  for (int i = 0; i < at.right; ++i) {
    const symbol place = puzzle.places[at.left + i];
    line.digits.add_digit(place);
    if (place < first_variable) {
      line.letters.add_digit(place);
    } else {
      const typed_letter& first = puzzle.spellings[place - first_variable];
      line.letters.add(first.chars, first.width);
    }
  }
}

}  // namespace alphametic::detail
