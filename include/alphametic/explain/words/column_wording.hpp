// What every step about columns starts with: which columns, and what they say.
#pragma once

#include "column_sides.hpp"
#include "wording.hpp"

namespace alphametic::detail::reasoning {

constexpr equation equation_of(const board& known, const statement& sum, const column_choice& chosen) {
  meter unlimited;
  return equation_writer(*known.sheet).write(known, sum, chosen, unlimited);
}

struct column_wording : wording {
  equation columns;
  column_sides as_written;
  column_sides sides;  // after cancelling
  bool cancels;

  constexpr explicit column_wording(const wording& shared)
      : wording(shared),
        columns(equation_of(known, said(), told.columns)),
        as_written(written_sides()),
        sides(as_written),
        cancels(cancel_letters(sides)) {}

  [[nodiscard]] constexpr bool is_one_column() const { return told.columns.first == told.columns.last; }

  [[nodiscard]] constexpr int term_of(int unknown) const {
    int index = columns.terms.size - 1;
    while (index >= 0 && columns.terms[index].unknown != unknown) --index;
    return index;
  }

  // "D + E ends in Y" says as much as "D + E = Y + 10 * carry", if one digit is below the line.
  [[nodiscard]] constexpr bool can_end_in(const column_sides& both) const {
    const side& right = both.right;
    if (right.size == 0 || right.size > 2) return false;
    const piece& last = right[right.size - 1];
    if (last.role != piece::part::carry_out || last.unknown == nowhere || known.open[last.unknown].low < 0)
      return false;
    return right.size == 1 || (right[0].weight == 1 && (right[0].unknown != nowhere || right[0].number < sheet.base));
  }

  constexpr void write_equation(const column_sides& both, bool may_end_in) const {
    write_side(*this, both.left);
    if (may_end_in && can_end_in(both)) {
      out << " ends in ";
      write_side(*this, pieces_where(both.right, [](const piece& each) { return each.role == piece::part::plain; }));
    } else {
      out << " = ";
      write_side(*this, both.right);
    }
  }

  constexpr void write_label() const {
    const column_choice& which = told.columns;
    if (is_one_column()) {
      out << "Column " << which.first;
      write_which_sum(said(), known);
    } else if (which.joined == joining::span) {
      out << "Columns " << which.first << (which.last == which.first + 1 ? " and " : " to ") << which.last
          << ", with their place values";
    } else {
      out << "Columns " << which.first << " and " << which.last;
    }
  }

  constexpr void write_opening(bool may_end_in) const {
    write_label();
    out << ": ";
    if (told.columns.joined == joining::plus || told.columns.joined == joining::minus) {
      write_named(told.columns.first);
      out << ", and ";
      write_named(told.columns.last);
      out << (told.columns.joined == joining::plus ? ". Adding them gives " : ". Subtracting them gives ");
    } else if (cancels) {
      write_equation(as_written, may_end_in);
      out << ", which means ";
    }
    write_equation(sides, may_end_in);
  }

 private:
  [[nodiscard]] constexpr column_sides written_sides() const {
    if (is_one_column()) return sides_of_column(known, said(), told.columns.first);
    return sides_of_equation(told.equation);
  }

  // Two columns have several carries, so here they go by name.
  constexpr void write_named(int number) const {
    column_sides both = sides_of_column(known, said(), number);
    for (piece& each : both.left) each.role = piece::part::plain;
    for (piece& each : both.right) each.role = piece::part::plain;
    write_equation(both, false);
  }
};

}  // namespace alphametic::detail::reasoning
