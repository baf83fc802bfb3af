// What the sentences of all steps share: how they state what follows.
#pragma once

#include "../rules/size_rule.hpp"
#include "notation.hpp"

namespace alphametic::detail::reasoning {

struct wording : notation {
  const proof_step& told;
  const board& known;  // before the step

  [[nodiscard]] constexpr const conclusion& first() const { return told.conclusions[0]; }
  [[nodiscard]] constexpr text_view subject() const { return names[first().unknown]; }
  [[nodiscard]] constexpr const statement& said() const { return sheet.statements[told.statement]; }
  [[nodiscard]] constexpr unknown_kind kind_of(int unknown) const { return sheet.unknowns[unknown].kind; }

  // The carry out of the one column that the step is about.
  [[nodiscard]] constexpr bool is_carry_out(int unknown) const {
    return uses_equation(told.reason) && told.columns.first == told.columns.last &&
           unknown == said().carry(told.columns.last);
  }

  // "R = 8 and S is 6 or 7", "T = 2 with no carry". Bounds on a whole number are left to the caller.
  constexpr void write_facts(text_view opening = ", so ") const {
    vector<conclusion> facts;
    const conclusion* carried = nullptr;
    for (int pass = 0; pass < 2; ++pass) {
      for (const conclusion& drawn : told.conclusions) {
        if (kind_of(drawn.unknown) == unknown_kind::whole_number || (drawn.after.size() == 1) != (pass == 0)) continue;
        if (is_carry_out(drawn.unknown)) {
          carried = &drawn;
        } else {
          facts.push_back(drawn);
        }
      }
    }
    if (facts.size > 0 || carried != nullptr) out << opening;
    for (int i = 0; i < facts.size; ++i) {
      out.separate(i, facts.size, i > 0 && facts[i - 1].after.size() > 1 ? ", and " : " and ");
      write_fact(facts[i].unknown, facts[i].after, uses_equation(told.reason) ? nullptr : &known);
    }
    if (carried == nullptr) return;
    if (facts.size == 0 || facts[facts.size - 1].unknown >= sheet.variable_count) {
      out << (facts.size == 0 ? "" : ", and ") << "this column carries ";
      return write_carried(carried->after);
    }
    out << (facts[facts.size - 1].after.size() > 1 ? "," : "");
    carried->after == value_set{0, 0} ? out << " with no carry" : (out << " with a carry of ").list(carried->after);
  }

  // "1bc is 112 to 124"
  constexpr void write_stated_range(const operand& number) const {
    const bounds range = bounds_of(known, number);
    write_number(number, &known);
    out << " is ";
    write_value(range.low < range.high ? range.low : known.open[number.range].low);
    out << " to ";
    write_value(range.low < range.high ? range.high : known.open[number.range].high);
  }

  // What is left of each of these unknowns.
  constexpr void write_open_values(const vector<int>& unknowns) const {
    for (int i = 0; i < unknowns.size; ++i) {
      out.separate(i, unknowns.size, ", and ");
      write_fact(unknowns[i], known.open[unknowns[i]]);
    }
  }

  // Those of `values` that are stated of an unknown, but that other letters have.
  [[nodiscard]] constexpr value_set taken_among(int unknown, const value_set& values) const {
    if (unknown >= sheet.variable_count) return {};
    return known.stated[unknown].within(values.low, values.high).without(values.gaps | known.open[unknown].mask());
  }

  constexpr void write_taken(const value_set& taken) const {
    out.list(taken, " and ") << (taken.size() == 1 ? " is taken" : " are taken");
  }

  // Ends a reason that by itself leaves the subject `allowed`.
  constexpr void conclude(const value_set& allowed) const {
    const value_set taken = taken_among(first().unknown, allowed);
    // Nobody wonders about the gaps in a long list.
    if (!taken.empty() && first().after.size() <= 3) {
      out << ", and ";
      write_taken(taken);
    }
    write_facts();
  }

  // Says why an unknown has none of `needed`, unless they are no digits at all.
  constexpr void write_objection(int unknown, const bounds& needed) const {
    const bool is_digit = unknown < sheet.variable_count;
    const value_set digits = value_set{0, sheet.base - 1}.within(needed.low, needed.high);
    if (is_digit && digits.empty()) return;
    out << ", but ";
    if (is_digit && taken_among(unknown, digits) == digits) return write_taken(digits);
    if (known.open[unknown].empty()) {
      out << "every digit that " << names[unknown] << " could have is taken";
    } else if (!is_digit) {
      out << "it carries ";
      write_carried(known.open[unknown]);
    } else {
      write_fact(unknown, known.open[unknown]);
    }
  }
};

}  // namespace alphametic::detail::reasoning
