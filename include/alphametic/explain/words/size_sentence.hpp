// Words a step that argues from lengths and leading digits. It gives only the bounds that decide something.
#pragma once

#include "../rules/size_rule.hpp"
#include "wording.hpp"

namespace alphametic::detail::reasoning {

class size_sentence : wording {
 public:
  constexpr explicit size_sentence(const wording& shared)
      : wording(shared), target_(said().operands[told.operand]), needed_(needed_of(known, said(), told.operand)) {}

  constexpr void write() const {
    if (target_.range != nowhere && is_enough({0, unbounded})) {
      write_stated_range(target_);
      return told.contradiction ? write_conflict({0, unbounded}) : write_facts();
    }
    if (others_are_known() && (said().shape == shape::sum || said().shape == shape::product)) return write_arithmetic();
    write_statement();
    const bool gives_low = !is_enough({0, needed_.high});
    const bool gives_high = !gives_low || !is_enough({needed_.low, unbounded});
    for (int i = 0, clauses = 0; i < said().operands.size; ++i) {
      if (i == told.operand || known.knows_number(said().operands[i])) continue;
      out << (clauses++ == 0 ? ". " : " and ");
      const bool raises = raises_target(i);
      write_bounds_of(said().operands[i], raises ? gives_low : gives_high, raises ? gives_high : gives_low);
    }
    out << ", so ";
    write_number(target_, &known);
    const bool is_exact = gives_low && gives_high && needed_.low == needed_.high;
    out << (told.contradiction ? " would be " : is_exact ? " = " : " is ");
    write_needed(gives_low, gives_high);
    if (told.contradiction) return write_conflict({gives_low ? needed_.low : 0, gives_high ? needed_.high : unbounded});
    // Bounds on one digit are their own conclusion, unless they leave just one.
    if (target_.length > 1 || (first().after.size() == 1 && !is_exact)) write_facts(". So ");
  }

 private:
  const operand& target_;
  bounds needed_;

  [[nodiscard]] constexpr bool others_are_known() const {
    for (int i = 0; i < said().operands.size; ++i) {
      if (i != told.operand && !known.knows_number(said().operands[i])) return false;
    }
    return true;
  }

  // Whether these bounds alone give the step's conclusions.
  [[nodiscard]] constexpr bool is_enough(const bounds& some) const {
    meter unlimited;
    findings alone;
    alone.start(known);
    narrow_number(known, target_, some, alone, unlimited);
    if (told.contradiction) return alone.is_contradiction();
    for (const conclusion& drawn : told.conclusions) {
      if (alone.left_of(drawn.unknown) != drawn.after) return false;
    }
    return true;
  }

  // Whether the larger this number is, the larger the target is.
  [[nodiscard]] constexpr bool raises_target(int other) const {
    if (said().shape == shape::product) return told.operand == 2 || other == 2;
    return said().shape != shape::sum || said().operands[other].is_addend != target_.is_addend;
  }

  constexpr void write_statement() const {
    if (said().shape == shape::product) return write_product(said(), &known);
    if (said().shape == shape::sum) return write_addition(said(), &known);
    out << (said().is_in_drawing ? "The remainder " : "Given: ");
    write_number(said().operands[0], &known);
    out << (said().shape == shape::less ? " is less than " : " is at most ")
        << (said().is_in_drawing ? "the divisor " : "");
    write_number(said().operands[1], &known);
  }

  constexpr void write_range(const bounds& range, bool gives_low, bool gives_high) const {
    if (gives_low && gives_high && range.low <= range.high) {
      write_value(range.low < 0 ? 0 : range.low);
      if (range.high == range.low) return;
      out << (range.high == range.low + 1 ? " or " : " to ");
      return write_value(range.high);
    }
    if (gives_low) {
      out << "at least ";
      write_value(range.low);
    }
    if (gives_high) {
      out << (gives_low ? " and " : "") << (range.high < 0 ? "less than " : "at most ");
      write_value(range.high < 0 ? 0 : range.high);
    }
  }

  // "def has only 3 digits", "h is at least 8"
  constexpr void write_bounds_of(const operand& number, bool gives_low, bool gives_high) const {
    const bounds range = bounds_of(known, number);
    write_number(number, &known);
    const bool is_longest = !gives_high || range.high == place_value(sheet.base, number.length) - 1;
    const bool is_shortest = !gives_low || range.low == place_value(sheet.base, number.length - 1);
    if (number.length > 1 && is_longest && is_shortest) {
      out << (gives_low ? " has " : " has only ") << number.length << " digits";
    } else {
      out << " is ";
      write_range(range, gives_low, gives_high);
    }
  }

  constexpr void write_times(int64 one, int64 other) const {
    write_value(one);
    out << " " << times_sign << " ";
    write_value(other);
    out << " = ";
    write_value(one * other);
  }

  // The bound, and for a product the multiplication that shows it.
  constexpr void write_needed(bool gives_low, bool gives_high) const {
    const bool is_plain_product = said().shape == shape::product && said().operands[3].length == 0;
    if (!is_plain_product || (gives_low && gives_high)) return write_range(needed_, gives_low, gives_high);
    const bounds one = bounds_of(known, said().operands[0]);
    const bounds other = bounds_of(known, said().operands[1]);
    if (told.operand == 2) {
      out << (gives_low ? "at least " : "at most ");
      return gives_low ? write_times(one.low, other.low) : write_times(one.high, other.high);
    }
    write_range(needed_, gives_low, gives_high);
    const int64 beyond = gives_low ? needed_.low - 1 : needed_.high + 1;
    const bounds& partner = told.operand == 0 ? other : one;
    const int64 times = gives_low ? partner.high : partner.low;
    if (beyond < 2 || times < 2) return;
    out << " (";
    told.operand == 0 ? write_times(beyond, times) : write_times(times, beyond);
    out << (gives_low ? " is too small)" : " is too large)");
  }

  constexpr void write_arithmetic() const {
    const bool is_result = said().shape == shape::product ? told.operand == 2 : !target_.is_addend;
    if (is_result && said().operands.size > 2 && !told.contradiction) return write_result();
    write_statement();
    if (known.knows_number(target_)) {
      out << " is not true";
    } else if (needed_.low > needed_.high || needed_.high < 0) {
      out << ", but no whole number fits";
    } else {
      out << ", so ";
      write_number(target_, &known);
      out << (told.contradiction ? " would be " : " = ");
      write_value(needed_.low);
      if (told.contradiction) write_conflict(needed_);
    }
  }

  // "99t = 124 × 8 = 992"
  constexpr void write_result() const {
    write_number(target_, &known);
    if (said().shape == shape::product) {
      out << " = ";
      write_factors(said().operands[0], said().operands[1], said().operands[3], &known);
    }
    for (int i = 0; said().shape == shape::sum && i < told.operand; ++i) {
      out << (i == 0 ? " = " : " + ");
      write_number(said().operands[i], &known);
      out.text.repeat('0', said().operands[i].shift);
    }
    out << " = ";
    write_value(needed_.low);
  }

  constexpr void write_conflict(const bounds& needed) const {
    const bounds so_far = bounds_of(known, target_);
    if (known.knows_number(target_) || needed.low > needed.high) return;
    if (target_.length == 1) return write_objection(sheet.place(target_, 0) - first_variable, needed);
    if (needed.low > so_far.high || needed.high < so_far.low) {
      out << ", but ";
      write_bounds_of(target_, needed.high<so_far.low, needed.low> so_far.high);
    } else if (told.conclusions.size == 0) {
      out << ", which does not match the digits that are known";
    } else {
      out << ", which leaves no digit for " << subject();
    }
  }
};

}  // namespace alphametic::detail::reasoning
