// Words the steps about last digits, repeated rows, the places of a drawing, and side conditions.
#pragma once

#include "../rules/rulebook.hpp"
#include "wording.hpp"

namespace alphametic::detail::reasoning {

class product_sentence : wording {
 public:
  constexpr explicit product_sentence(const wording& shared) : wording(shared) {}

  constexpr void write_last_digits() const {
    meter unlimited;
    const product_fits fits(known, said(), width(), unlimited);
    const bool is_whole = width() == full_width(said());
    if (!is_whole) out << "In ";
    write_product(said(), &known);
    if (!is_whole && fits.free_digits == 0 && !told.contradiction) {
      out << ", ";
      write_fit(known);
      return write_facts();
    }
    if (!is_whole) write_ending();
    if (fits.uses_range) {
      out << ", and ";
      write_stated_range(said().operands[0]);
    }
    if (fits.free_digits == 0) {
      out << (told.contradiction ? ", but " : ". ");
      write_fit(known);
      if (!told.contradiction) write_facts();
      if (told.contradiction) write_choices(", and ");
    } else if (told.contradiction) {
      out << ", but nothing fits";
      write_choices(" when ");
    } else if (fits.choices.fit_count > trial::most_listed) {
      write_facts(fits.free_digits > 1 ? ". The times table shows that " : ". Trying each digit shows that ");
    } else {
      write_each_fit(fits.choices);
      write_facts();
    }
  }

  constexpr void write_repeated_row() const {
    write_product(said(), &known);
    if (repeats_factor(known, said().operands[1 - told.operand], said().operands[2])) {
      out << " leaves the number as it is";
      if (told.contradiction) out << ", which only 1 does";
      if (told.contradiction && told.conclusions.size > 0 && !known.knows(first().unknown))
        write_objection(first().unknown, {1, 1});
    } else {
      out << ". Times 1 changes nothing" << (told.contradiction ? ", but the digits do not match" : "");
    }
    if (!told.contradiction) write_facts();
  }

  constexpr void write_same_digit() const {
    const symbol one = sheet.place(said().operands[0], 0);
    const bool has_zero = one == 0 || sheet.place(said().operands[1], 0) == 0;
    const operand& place = said().operands[one == 0 ? 1 : 0];
    const operand& multiplier = sheet.picture[sheet.form == text_form::division ? 0 : 1].number;
    out << "The digit ";
    write_number(place);
    if (has_zero && place.first >= multiplier.first && place.first < multiplier.first + multiplier.length) {
      out << " has no row of its own";
    } else if (sheet.form != text_form::division) {
      out << " only fills the end of a row";
    } else if (said().operands[1].length == 0 || !is_in_picture(said().operands[1])) {
      out << " is not brought down";
    } else {
      out << " is brought down as ";
      write_number(said().operands[one == 0 ? 0 : 1]);
    }
    if (told.contradiction) out << (has_zero ? ", but it is not 0" : ", but they differ");
    if (!told.contradiction) write_facts();
  }

  constexpr void write_condition() const {
    out << "Given: " << said().condition.quoted;
    vector<int> shown;
    for (const int variable : said().variables) {
      const bool is_subject = !told.contradiction && told.conclusions.size == 1 && variable == first().unknown;
      if (!is_subject && (known.open[variable].size() < sheet.base || told.contradiction)) shown.push_back(variable);
    }
    if (told.contradiction) out << ". That is not true";
    if (shown.size > 0) out << (told.contradiction ? " when " : ", and ");
    write_open_values(shown);
    if (!told.contradiction) write_facts();
  }

 private:
  [[nodiscard]] constexpr int width() const { return told.columns.last; }

  [[nodiscard]] constexpr bool is_in_picture(const operand& place) const {
    for (const picture_row& row : sheet.picture) {
      if (place.first >= row.number.first && place.first < row.number.first + row.number.length) return true;
    }
    return false;
  }

  // The part of a number of the product that is in the step's columns.
  [[nodiscard]] constexpr operand tail(int index) const {
    const operand& number = said().operands[index];
    const int count = width() < number.length ? width() : number.length;
    return {.first = number.first + number.length - count, .length = count};
  }

  constexpr void write_ending() const {
    out << ", ";
    write_factors(tail(0), tail(1), tail(3), &known);
    out << " ends in ";
    out.text.repeat('0', width() - tail(2).length);
    write_number(tail(2), &known);
  }

  // "78 × 4 = 312"
  constexpr void write_fit(const board& digits) const {
    write_factors(tail(0), tail(1), tail(3), &digits);
    if (tail(0).length + tail(1).length > most_measured_places(sheet.base) || tail(3).length > tail(0).length) {
      if (&digits == &known) out << (told.contradiction ? " does not" : " can be worked out");
      return;
    }
    out << " = ";
    write_value(digit_bounds(digits, tail(0)).low * digit_bounds(digits, tail(1)).low +
                digit_bounds(digits, tail(3)).low);
  }

  // What is left of the step's unknowns, if they are not free to be any digit.
  constexpr void write_choices(const char* opening) const {
    statement used;
    for (int i = 0; i < said().operands.size; ++i) note_variables(sheet, tail(i), used);
    vector<int> narrowed;
    for (const int variable : used.variables) {
      if (!known.knows(variable) && known.open[variable].size() < sheet.base - 1) narrowed.push_back(variable);
    }
    if (narrowed.size > 0) out << opening;
    write_open_values(narrowed);
  }

  constexpr void write_each_fit(const trial& choices) const {
    const int digits_each = choices.listed.size / choices.fit_count;
    out << ". Only ";
    for (int fit = 0; fit < choices.fit_count; ++fit) {
      board tried = known;
      for (int i = 0; i < digits_each; ++i) {
        const known_digit& chosen = choices.listed[fit * digits_each + i];
        tried.state(chosen.variable, {chosen.value, chosen.value});
      }
      out.separate(fit, choices.fit_count);
      write_fit(tried);
    }
    out << (choices.fit_count == 1 ? " fits" : " fit");
  }
};

}  // namespace alphametic::detail::reasoning
