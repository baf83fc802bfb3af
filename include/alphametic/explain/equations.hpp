// Turns columns into an equation in the unknowns that are left.
#pragma once

#include "../core/meter.hpp"
#include "board.hpp"

namespace alphametic::detail::reasoning {

using joining = column_choice::joining;

constexpr int64 magnitude(int64 value) { return value < 0 ? -value : value; }

// The most columns in one equation. Its weights stay below 2^40, so that no sum of them overflows.
constexpr int widest_span(int base) {
  int width = 0;
  for (int64 weight = base; weight < int64{1} << 40; weight *= base) ++width;
  return width;
}

class equation_writer {
 public:
  constexpr explicit equation_writer(const column_sum& sum) : weights(sum.kinds.size), touched(sum.kinds.size) {}

  // The result lasts until the next call.
  constexpr const proof_equation& write(const board& known, const column_choice& chosen, meter& work) {
    result.terms.size = 0, result.constant = 0, result.pool = 0, result.exclusive = known.sum->exclusive;
    touched.size = 0;
    if (chosen.joined == joining::span) {
      int64 place_value = 1;
      for (int number = chosen.first; number <= chosen.last; ++number, place_value *= known.sum->base) {
        add_column(*known.sum, number, place_value);
      }
    } else {
      add_column(*known.sum, chosen.first, 1);
      add_column(*known.sum, chosen.last, chosen.joined == joining::plus ? 1 : -1);
    }
    for (int i = 0; i < touched.size; ++i) {
      const int unknown = touched.items[i];
      const int64 weight = weights.items[unknown];
      if (weight == 0) continue;
      weights.items[unknown] = 0;
      const value_set& stated = known.stated.items[unknown];
      if (stated.low == stated.high) {
        result.constant += weight * stated.low;
      } else {
        insert({unknown, known.sum->kinds.items[unknown], weight, known.open(unknown)});
      }
    }
    work.left -= 30 + 18 * touched.size + result.terms.size * (30 + result.terms.size);
    return result;
  }

  [[nodiscard]] constexpr const proof_equation& latest() const { return result; }

 private:
  vector<int64> weights;  // by unknown; all 0 between calls
  vector<int> touched;
  proof_equation result;

  constexpr void add_column(const column_sum& sum, int number, int64 scale) {
    const column& places = sum.columns.items[number - 1];
    const int count = places.entries.size;
    if (touched.size + count + 2 > touched.capacity) touched.reserve(2 * (touched.size + count + 2));
    for (int i = 0; i < count; ++i) {
      const column_entry& entry = places.entries.items[i];
      weights.items[touched.items[touched.size++] = entry.variable] += scale * (entry.above - entry.below);
    }
    weights.items[touched.items[touched.size++] = sum.carry(number - 1)] += scale;
    weights.items[touched.items[touched.size++] = sum.carry(number)] -= scale * sum.base;
    result.constant += scale * (places.shown_above - places.shown_below);
  }

  constexpr void insert(const proof_term& added) {
    if (added.kind == unknown_kind::letter) result.pool |= added.values.mask();
    result.terms.push_back(added);
    proof_term* const terms = result.terms.items;
    const int64 weight = magnitude(added.weight);
    int i = result.terms.size - 1;
    for (; i > 0 && terms[i - 1].weight < weight && -terms[i - 1].weight < weight; --i) terms[i] = terms[i - 1];
    terms[i] = added;
  }
};

}  // namespace alphametic::detail::reasoning
