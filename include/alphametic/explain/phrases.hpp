// The pieces that sentences are made of: lists, sets of values, expressions and sums.
#pragma once

#include "equations.hpp"
#include "prose.hpp"

namespace alphametic::detail::reasoning {

// Writes "A, B and C" when called before each item.
constexpr void separate(printed_text& out, int index, int count, const char* last = " and ") {
  if (index > 0) out << (index == count - 1 ? last : ", ");
}

// "0, 2 to 7 or 9". Runs of up to three are spelt out.
constexpr void write_values(printed_text& out, const value_set& values, const char* last = " or ") {
  vector<value_set> items;
  for (int low = values.low; low <= values.high; ++low) {
    if (!values.contains(low)) continue;
    int high = values.gaps == 0 ? values.high : low;
    while (values.contains(high + 1)) ++high;
    items.push_back({low, high - low < 3 ? low : high});
    low = items[items.size - 1].high;
  }
  for (int i = 0; i < items.size; ++i) {
    separate(out, i, items.size, last);
    out << items[i].low;
    if (items[i].high > items[i].low) out << " to " << items[i].high;
  }
}

// One side of an equation, written a term at a time.
class expression {
 public:
  constexpr explicit expression(printed_text& into) : out(into) {}

  constexpr void add(int64 weight, text_view name) {
    if (!write_sign(weight)) return;
    if (magnitude(weight) != 1) out << magnitude(weight) << "*";
    out << name;
  }

  constexpr void add(int64 number) {
    if (write_sign(number)) out << magnitude(number);
  }

  constexpr void finish() {
    if (is_empty) out << 0;
  }

 private:
  printed_text& out;
  bool is_empty = true;

  constexpr bool write_sign(int64 value) {
    if (value == 0) return false;
    out << (is_empty ? (value < 0 ? "-" : "") : (value < 0 ? " - " : " + "));
    is_empty = false;
    return true;
  }
};

// A sum, with a name for each of its unknowns.
struct named_sum {
  column_sum sum;
  vector<printed_text> names;

  // "E = 5" or "E is 5 or 6"
  constexpr void write_fact(printed_text& out, int unknown, const value_set& values) const {
    out << names[unknown] << (values.size() == 1 ? " = " : " is ");
    write_values(out, values);
  }

  // `sign` times an equation, without the term `skipped`. With `values`, they stand in place of the unknowns.
  constexpr void write_rest(printed_text& out, const proof_equation& said, int sign, int skipped, int64 constant,
                            const int* values = nullptr) const {
    expression side(out);
    for (int pass = 0, wanted = sign; pass < 2; ++pass, wanted = -sign) {
      for (int i = 0; i < said.terms.size; ++i) {
        const proof_term& next = said.terms[i];
        if (i == skipped || (next.weight > 0) != (wanted > 0)) continue;
        printed_text number;
        if (values != nullptr) number << (values[i] < 0 ? "(" : "") << values[i] << (values[i] < 0 ? ")" : "");
        side.add(sign * next.weight, values != nullptr ? number : names[next.unknown]);
      }
      if ((constant > 0) == (wanted > 0)) side.add(sign * constant);
    }
    side.finish();
  }

  // "D + E = Y + 10"
  constexpr void write_equation(printed_text& out, const proof_equation& said) const {
    for (int sign = 1; sign >= -1; sign -= 2) {
      expression side(out);
      for (const proof_term& next : said.terms) {
        if (sign * next.weight > 0 && next.kind != unknown_kind::carry)
          side.add(sign * next.weight, names[next.unknown]);
      }
      for (const proof_term& next : said.terms) {
        if (sign * next.weight > 0 && next.kind == unknown_kind::carry)
          side.add(sign * next.weight, names[next.unknown]);
      }
      if (sign * said.constant > 0) side.add(sign * said.constant);
      side.finish();
      if (sign > 0) out << " = ";
    }
  }

  // "N + R + c1 = E + 10*c2"
  constexpr void write_column(printed_text& out, int number) const {
    const column& places = sum.columns[number - 1];
    expression above(out);
    for (const column_entry& entry : places.entries) above.add(entry.above, names[entry.variable]);
    above.add(places.shown_above);
    if (number > 1) above.add(1, names[sum.carry(number - 1)]);
    above.finish();
    expression below(out << " = ");
    for (const column_entry& entry : places.entries) below.add(entry.below, names[entry.variable]);
    below.add(places.shown_below);
    if (number < sum.columns.size) below.add(sum.base, names[sum.carry(number)]);
    below.finish();
  }

  // The sum as typed, or `as_addition`, with each subtracted word moved across. `digits`, if any, replace the letters.
  constexpr void write_sum(printed_text& out, bool as_addition, const int* digits = nullptr) const {
    for (int side_number = 0; side_number < 2; ++side_number) {
      expression side(out << (side_number == 0 ? "" : " = "));
      for (const sum_word& word : sum.words) {
        if ((as_addition ? !word.addend : word.right_of_equals) != (side_number == 1)) continue;
        side.add(word.subtracted && !as_addition ? -1 : 1, spelling(word, digits));
      }
      side.finish();
    }
  }

 private:
  [[nodiscard]] constexpr printed_text spelling(const sum_word& word, const int* digits) const {
    printed_text out;
    for (int i = word.first; i < word.first + word.length; ++i) {
      const int variable = sum.places.items[i] - first_variable;
      if (variable >= 0 && digits == nullptr) {
        out << (sum.kinds[variable] == unknown_kind::letter ? text_view(names[variable]) : "?");
      } else {
        const char name = name_of_digit(variable < 0 ? sum.places.items[i] : digits[variable]);
        out << text_view(&name, 1);
      }
    }
    return out;
  }
};

}  // namespace alphametic::detail::reasoning
