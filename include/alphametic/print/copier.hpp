// Copies a stack or a drawing in the shape that it was typed, without its comments, quotes and indent.
#pragma once

#include "spelling.hpp"

namespace alphametic::detail::printing {

class figure_copier {
 public:
  constexpr explicit figure_copier(const spelt_puzzle& source)
      : source_(source), drawn_(source.view.drawing), places_(static_cast<int>(source.typed.length)) {
    source.for_each_place(drawn_.node_count, [this](int at, symbol place) { places_[at] = {true, place}; });
  }

  [[nodiscard]] constexpr vector<twin_line> lines() const {
    const text_line* const typed = source_.view.lines;
    int indent = indent_of(typed[0]);
    for (int i = 1; i < drawn_.line_count; ++i) {
      if (indent_of(typed[i]) < indent) indent = indent_of(typed[i]);
    }
    vector<twin_line> copies(drawn_.line_count);
    for (int i = 0; i < drawn_.line_count; ++i) copy(copies[i], typed[i], indent);
    return copies;
  }

 private:
  struct typed_place {
    bool is_place;
    symbol place;
  };

  const spelt_puzzle& source_;
  const drawing& drawn_;
  vector<typed_place> places_;  // by byte offset

  [[nodiscard]] constexpr int column_after(const glyph& next, int column) const {
    constexpr int tab_width = 8;
    if (next.code == '\t') return column + tab_width - column % tab_width;
    return next.kind == mark::invisible ? column : column + columns_of(next, drawn_.is_wide);
  }

  [[nodiscard]] constexpr int indent_of(const text_line& line) const {
    int column = 0;
    for (int at = line.start; at < line.begin; at = source_.glyph_from(at).end) {
      column = column_after(source_.glyph_from(at), column);
    }
    return column;
  }

  constexpr void copy(twin_line& out, const text_line& line, int indent) const {
    int column = indent_of(line);
    for (int at = line.begin; at < line.end; at = source_.glyph_from(at).end) {
      const glyph next = source_.glyph_from(at);
      column = column_after(next, column);
      if (next.kind == mark::space || next.kind == mark::invisible) continue;
      shown_character shown = source_.typed_at(at);
      if (places_[at].is_place) {
        if (next.kind == mark::letter) shown = source_.shown(places_[at].place);
        shown.place = places_[at].place;
      }
      out.add_ending_at(column - indent, shown);
    }
  }
};

}  // namespace alphametic::detail::printing
