// Puts a step about columns into words, with the arithmetic that a reader needs to check it.
#pragma once

#include "equation_rules.hpp"
#include "wording.hpp"

namespace alphametic::detail::reasoning {

class equation_sentence : wording {
 public:
  constexpr explicit equation_sentence(const wording& shared) : wording(shared), said(shared.told.equation) {}

  constexpr void write() const {
    if (holds_only_a_carry()) {
      out << "Column " << told.columns.first << " holds only a carry";
      return write_facts();
    }
    write_columns();
    if (told.conclusions.size == 0) return write_imbalance();
    int target = 0;
    while (said.terms[target].unknown != first().unknown) ++target;
    if (told.reason == reason::range || said.terms.size == 1) return write_range(target);
    if (told.reason == reason::remainder) return write_remainder(target);
    puzzle.write_equation(out, said);
    if (told.reason == reason::few_fits) return write_fits(target);
    out << ". " << name_of_term(target == 0 ? 1 : 0) << " and " << name_of_term(target == 2 ? 1 : 2) << " differ";
    write_facts();
  }

 private:
  // Longer expressions are not written a second time with numbers in them.
  static constexpr int most_terms_worked = 6;

  const proof_equation& said;

  [[nodiscard]] constexpr const printed_text& name_of_term(int index) const {
    return puzzle.names[said.terms[index].unknown];
  }

  [[nodiscard]] constexpr bool holds_only_a_carry() const {
    const column& places = puzzle.sum.columns[told.columns.first - 1];
    return told.columns.first == puzzle.sum.columns.size && places.places_above == 0 && places.places_below == 1 &&
           !told.contradiction;
  }

  constexpr void write_columns() const {
    const column_choice& columns = told.columns;
    if (columns.first == columns.last) {
      out << "Column " << columns.first << " gives ";
    } else if (columns.joined == joining::span) {
      out << "Columns " << columns.first << (columns.last == columns.first + 1 ? " and " : " to ") << columns.last
          << ", with their place values, give ";
    } else {
      out << "Column " << columns.first << (columns.joined == joining::plus ? " plus" : " minus") << " column "
          << columns.last << " gives ";
    }
  }

  // "at most 9 + 1 - 9 = 1": a bound of what write_rest writes.
  constexpr void write_bound(int sign, int skipped, int64 constant, bool is_upper) const {
    const int direction = is_upper ? sign : -sign;
    vector<int> values(said.terms.size);
    const int64 rest = direction * extreme(said, skipped, direction, values.items) - said.constant;
    out << (is_upper ? "at most " : "at least ");
    const int parts = said.terms.size - (skipped < 0 ? 0 : 1) + (constant == 0 ? 0 : 1);
    if (parts > 1 && said.terms.size <= most_terms_worked) {
      puzzle.write_rest(out, said, sign, skipped, constant, values.items);
      out << " = ";
    }
    out << sign * (rest + constant);
  }

  constexpr void write_imbalance() const {
    if (said.terms.size == 0) {
      out << "sides that differ by " << magnitude(said.constant);
      return;
    }
    const int sign = said.constant > 0 || (said.constant == 0 && said.terms[0].weight < 0) ? -1 : 1;
    puzzle.write_rest(out, said, sign, -1, 0);
    out << " = " << -sign * said.constant << ", but that is ";
    write_bound(sign, -1, 0, extreme(said, -1, sign) < 0);
  }

  constexpr void write_range(int target) const {
    const int64 factor = magnitude(said.terms[target].weight);
    const int sign = said.terms[target].weight > 0 ? -1 : 1;
    const reach balanced = reach_of(said, target);
    const bool cuts_low = balanced.low > first().before.low;
    const bool cuts_high = balanced.high < first().before.high;
    expression(out).add(factor, subject());
    puzzle.write_rest(out << " = ", said, sign, target, said.constant);
    if (said.terms.size > 1) {
      if (cuts_low) out << ", which is ", write_bound(sign, target, said.constant, false);
      if (cuts_high) out << (cuts_low ? " and " : ", which is "), write_bound(sign, target, said.constant, true);
    }
    if (balanced.low > balanced.high && factor > 1 && (said.terms.size == 1 || (cuts_low && cuts_high))) {
      out << (said.terms.size == 1 ? ", which is not a multiple of " : ", so it is not a multiple of ") << factor;
    } else if (said.terms.size > 1 || factor > 1 || told.contradiction) {
      conclude(first().stated.within(balanced.low, balanced.high));
    }
  }

  constexpr void write_remainder(int target) const {
    const int64 weight = said.terms[target].weight;
    bool is_opposed = false;
    for (const proof_term& other : said.terms) is_opposed = is_opposed || (other.weight > 0) != (weight > 0);
    const int sign = (weight > 0) == is_opposed ? -1 : 1;  // so that the right side starts with no minus
    expression side(out);
    if (!is_opposed) side.add(-sign * said.constant);
    side.add(-sign * weight, subject());
    if (is_opposed) side.add(-sign * said.constant);
    puzzle.write_rest(out << " = ", said, sign, target, 0);
    const int64 factor = common_factor(said, target);
    factor == 2 ? out << ", which is even" : out << ", which is a multiple of " << factor;
    if (told.contradiction) {
      puzzle.write_fact(out << ", but the left side is not when ", first().unknown, first().before);
      return;
    }
    proof_equation unhindered = said;
    unhindered.terms[target].values = first().stated;
    conclude(by_remainder(unhindered, target));
  }

  constexpr void write_fits(int target) const {
    meter unlimited;
    const fits found(said, unlimited);
    const int size = said.terms.size;
    const proof_term& other = said.terms[target == 0 ? 1 : 0];
    if (size == 2 && said.constant == 0 && said.terms[target].weight == -other.weight &&
        must_differ(said, said.terms[target], other)) {
      out << ", but they differ";
    } else if (told.contradiction) {
      out << ", but no choice fits when ";
      for (int i = 0; i < size; ++i) {
        separate(out, i, size, ", and ");
        puzzle.write_fact(out, said.terms[i].unknown, said.terms[i].values);
      }
    } else if (found.count == 1 && told.conclusions.size == size) {
      write_facts(". Of the values left, only one choice fits: ");
    } else if (found.count > 1 && size == 2 && told.conclusions.size == 1) {
      puzzle.write_fact(out << ", and ", other.unknown, other.values);
      write_facts(", so of the values left ");
    } else if (found.count > fits::most_listed) {
      write_facts(". Pairing the values left shows that ");
    } else {
      for (int i = 0; i < size; ++i) out << (i == 0 ? ". Only (" : ", ") << name_of_term(i);
      out << ") = ";
      for (int fit = 0; fit < found.count; ++fit) {
        separate(out, fit, found.count, " or ");
        for (int i = 0; i < size; ++i) out << (i == 0 ? "(" : ", ") << found.listed[fit][i];
        out << ")";
      }
      write_facts(" fits, so ");
    }
  }
};

}  // namespace alphametic::detail::reasoning
