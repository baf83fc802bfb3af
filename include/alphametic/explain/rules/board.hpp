// What a proof has stated so far about each unknown.
#pragma once

#include "../sheet/worksheet.hpp"

namespace alphametic::detail::reasoning {

struct board {
  const worksheet* sheet = nullptr;
  // An unknown is known once one value is stated. That a digit is taken goes without saying, so it is not struck here.
  vector<value_set> stated;
  // The stated values, less the digits that are taken.
  vector<value_set> open;
  // The unknowns whose bounds have moved since this was last cleared.
  uint64 changed = ~uint64{0};

  constexpr board() = default;
  constexpr explicit board(const worksheet& of) : sheet(&of), stated(of.unknowns.size) {
    for (int i = 0; i < stated.size; ++i) {
      // An unknown that is the same as another stands nowhere, so nothing is left to find out about it.
      stated.items[i] = of.unknowns.items[i].same_as == i ? of.unknowns.items[i].start : value_set{0, 0};
    }
    open = stated;
  }

  [[nodiscard]] constexpr bool knows(int unknown) const {
    return stated.items[unknown].low == stated.items[unknown].high;
  }

  [[nodiscard]] constexpr value_set open_at(symbol place) const {
    return place < first_variable ? value_set{place, place} : open.items[place - first_variable];
  }

  [[nodiscard]] constexpr bool knows_place(symbol place) const {
    return place < first_variable || knows(place - first_variable);
  }

  [[nodiscard]] constexpr bool knows_number(const operand& number) const {
    for (int i = 0; i < number.length; ++i) {
      if (!knows_place(sheet->place(number, i))) return false;
    }
    return true;
  }

  [[nodiscard]] constexpr bool knows_every_digit() const {
    for (int i = 0; i < sheet->variable_count; ++i) {
      if (stated.items[i].low != stated.items[i].high) return false;
    }
    return true;
  }

  // `values` are some of the open ones.
  constexpr void state(int unknown, const value_set& values) {
    stated.items[unknown] = values;
    open.items[unknown] = values;
    changed |= bit_of(unknown);
    if (values.low == values.high && unknown < sheet->variable_count) strike(values.low, unknown);
  }

 private:
  // Hot at both times, so it works on the members of each set and calls only where a bound moves.
  constexpr void strike(int value, int holder) {
    const unknown_facts* const facts = sheet->unknowns.items;
    const bool from_letters = sheet->kinds_differ(facts[holder].kind, unknown_kind::letter);
    const bool from_wildcards = sheet->kinds_differ(facts[holder].kind, unknown_kind::wildcard);
    if (!from_letters && !from_wildcards) return;
    for (int i = 0; i < sheet->variable_count; ++i) {
      value_set& left = open.items[i];
      if (value < left.low || value > left.high || stated.items[i].low == stated.items[i].high ||
          !(facts[i].kind == unknown_kind::letter ? from_letters : from_wildcards)) {
        continue;
      }
      if (left.low < value && value < left.high) {
        left.gaps |= 1ULL << value;
      } else {
        left = value_set::of(((2ULL << left.high) - (1ULL << left.low)) & ~left.gaps & ~(1ULL << value));
        changed |= 1ULL << (i & 63);
      }
    }
  }
};

}  // namespace alphametic::detail::reasoning
