// Writes the numbers, calculations and facts of a worksheet.
#pragma once

#include "../rules/board.hpp"
#include "names.hpp"

namespace alphametic::detail::reasoning {

struct notation {
  prose& out;
  const worksheet& sheet;
  name_table names;

  // With a board, the digits that it knows are put in.
  constexpr void write_number(const operand& number, const board* known = nullptr) const {
    if (number.length == 0) out << 0;
    for (int at = number.length - 1; at >= 0; --at) {
      const symbol held = sheet.place(number, at);
      if (held < first_variable) {
        out.digit(held);
      } else if (known != nullptr && known->knows_place(held)) {
        out.digit(known->open_at(held).low);
      } else {
        const bool has_letter = sheet.has_product || sheet.unknowns[held - first_variable].kind == unknown_kind::letter;
        out << (has_letter ? names[held - first_variable] : text_view("?"));
      }
    }
  }

  // In the puzzle's base.
  constexpr void write_value(int64 value) const {
    if (value < 0) out << "-";
    if (magnitude(value) >= sheet.base) write_value(magnitude(value) / sheet.base);
    out.digit(static_cast<int>(magnitude(value) % sheet.base));
  }

  constexpr void write_factors(const operand& one, const operand& other, const operand& added,
                               const board* known) const {
    write_number(one, known);
    out << " " << times_sign << " ";
    write_number(other, known);
    if (added.length == 0) return;
    out << " + ";
    write_number(added, known);
  }

  constexpr void write_product(const statement& product, const board* known) const {
    write_factors(product.operands[0], product.operands[1], product.operands[3], known);
    out << " = ";
    write_number(product.operands[2], known);
  }

  // The sum as typed, or `as_addition`, with each subtracted word moved across. write_word writes one number.
  template <class WriteWord>
  constexpr void write_sum(const statement& sum, bool as_addition, WriteWord write_word) const {
    for (int side = 0; side < 2; ++side) {
      bool is_empty = true;
      for (const operand& word : sum.operands) {
        if ((as_addition ? !word.is_addend : word.right_of_equals) != (side == 1)) continue;
        const bool is_subtracted = word.factor < 0 && !as_addition;
        out << (is_empty ? (is_subtracted ? "-" : "") : (is_subtracted ? " - " : " + "));
        if (magnitude(word.factor) != 1) {
          append_whole(out.text, static_cast<uint64>(magnitude(word.factor)), sheet.base);
          out << " * ";
        }
        write_word(word);
        out.text.repeat('0', word.shift);
        is_empty = false;
      }
      out << (is_empty ? "0" : "") << (side == 0 ? " = " : "");
    }
  }

  constexpr void write_addition(const statement& sum, const board* known) const {
    write_sum(sum, true, [&](const operand& word) { write_number(word, known); });
  }

  // A solution as a puzzle would be typed: "9567 + 1085 = 10652", or what a drawing comes to.
  constexpr void write_solution(const proof_list<int>& digits) const {
    const auto write_word = [&](const operand& word) {
      for (int at = word.length - 1; at >= 0; --at) {
        const symbol held = sheet.place(word, at);
        out.text += name_of_digit(held < first_variable ? held : digits[held - first_variable]);
      }
    };
    const char* separator = "";
    for (const statement& said : sheet.statements) {
      if (said.is_in_drawing && !said.is_summary && !said.is_division) continue;
      if (said.shape != shape::sum && said.shape != shape::product) continue;
      out << separator;
      separator = "; ";
      if (said.shape == shape::sum) {
        write_sum(said, false, write_word);
        continue;
      }
      write_word(said.operands[said.is_division ? 2 : 0]);
      out << (said.is_division ? " / " : " * ");
      write_word(said.operands[said.is_division ? 0 : 1]);
      out << " = ";
      write_word(said.operands[said.is_division ? 1 : 2]);
      if (said.operands[3].length > 0) out << " rem ";
      write_word(said.operands[3]);
    }
  }

  [[nodiscard]] constexpr const statement& sum_of(int carry) const {
    const statement* sum = sheet.statements.begin();
    while (sum->shape != shape::sum || carry > sum->carry(sum->columns.size)) ++sum;
    return *sum;
  }

  // What follows "column 3" if the puzzle has more than that one sum.
  constexpr void write_which_sum(const statement& sum, const board& known) const {
    if (sum.is_in_drawing && sheet.form == text_form::multiplication) {
      out << " of the total";
    } else if (sheet.sum_count > 1 || sheet.has_product) {
      out << " of ";
      write_addition(sum, &known);
    }
  }

  constexpr void write_carried(const value_set& values) const {
    values == value_set{0, 0} ? out << "nothing" : out.list(values);
  }

  // "E = 5", "E is 5 or 6", "column 3 carries 1". Without a board it does not say of which sum.
  constexpr void write_fact(int unknown, const value_set& values, const board* known = nullptr) const {
    const unknown_kind kind = sheet.unknowns[unknown].kind;
    if (kind == unknown_kind::carry) {
      out << "column " << unknown - sum_of(unknown).first_carry;
      if (known != nullptr) write_which_sum(sum_of(unknown), *known);
      out << " carries ";
      write_carried(values);
    } else {
      (out << names[unknown] << (values.size() == 1 ? " = " : " is ")).list(values);
    }
  }
};

}  // namespace alphametic::detail::reasoning
