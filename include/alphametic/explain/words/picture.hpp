// Draws a long multiplication or division again, with a name in each empty place.
#pragma once

#include "../../read/glyph.hpp"
#include "notation.hpp"

namespace alphametic::detail::reasoning {

class picture_writer : notation {
 public:
  constexpr explicit picture_writer(const notation& pen) : notation(pen) {
    for (const picture_row& row : sheet.picture) {
      if (row.number.length + row.number.shift > places_) places_ = row.number.length + row.number.shift;
      widen(row.number);
    }
    widen(factor());
  }

  constexpr void write() const {
    const bool divides = sheet.form == text_form::division;
    const int margin = divides ? (factor().length + 1) * cell_ + 2 : 3;
    for (int i = 0; i < sheet.picture.size; ++i) {
      const operand& number = sheet.picture[i].number;
      if (sheet.picture[i].has_rule_above) {
        write_rule(margin, divides && i > 1 ? sheet.picture[i - 1].number : operand{.length = places_});
      }
      if (i != 1) {
        out.text.repeat(' ', margin);
      } else if (divides) {
        out << "  ";
        write_cells(factor());
        write_cell(")");
      } else {
        out << "  " << times_sign;
      }
      out.text.repeat(' ', (places_ - number.length - number.shift) * cell_);
      write_cells(number);
      out << "\n";
    }
  }

 private:
  int places_ = 0;
  int cell_ = 2;

  static constexpr int width_of(text_view text) {
    int width = 0;
    for (int at = 0, size = static_cast<int>(text.length); at < size;) {
      const glyph next = glyph_at(text.chars, at, size);
      width += next.width;
      at = next.end;
    }
    return width;
  }

  [[nodiscard]] constexpr const operand& factor() const {
    const statement* row = sheet.statements.begin();
    while (row->shape != shape::product) ++row;
    return row->operands[0];
  }

  [[nodiscard]] constexpr printed_text place_text(int index) const {
    prose one;
    notation{one, sheet, names}.write_number({.first = index, .length = 1});
    return one.text;
  }

  constexpr void widen(const operand& number) {
    for (int i = 0; i < number.length; ++i) {
      const int needed = 1 + width_of(place_text(number.first + i));
      if (needed > cell_) cell_ = needed;
    }
  }

  constexpr void write_cell(text_view text) const {
    out.text.repeat(' ', cell_ - width_of(text));
    out << text;
  }

  constexpr void write_cells(const operand& number) const {
    for (int i = 0; i < number.length; ++i) write_cell(place_text(number.first + i));
  }

  constexpr void write_rule(int margin, const operand& under) const {
    out.text.repeat(' ', margin + (places_ - under.length - under.shift) * cell_ + 1);
    out.text.repeat('-', under.length * cell_ - 1);
    out << "\n";
  }
};

}  // namespace alphametic::detail::reasoning
