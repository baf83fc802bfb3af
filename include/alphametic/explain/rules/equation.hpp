// Turns columns of a sum into an equation in the unknowns that are left.
#pragma once

#include "move.hpp"

namespace alphametic::detail::reasoning {

// The sum of weight * unknown over the terms, plus the constant, is 0. The heaviest term is first.
struct equation {
  const worksheet* sheet = nullptr;
  vector<proof_term> terms;
  int64 constant = 0;
  digit_mask pool = 0;  // the digits that its letters share, if they must differ
};

class equation_writer {
 public:
  equation written;

  constexpr explicit equation_writer(const worksheet& sheet) {
    written.sheet = &sheet;
    written.terms.reserve(sheet.unknowns.size);
  }

  // The result lasts until the next call.
  constexpr const equation& write(const board& known, const statement& sum, const column_choice& chosen, meter& work) {
    written.terms.size = 0;
    written.constant = 0;
    written.pool = 0;
    if (chosen.first == chosen.last) {
      write_column(known, sum.columns.items[chosen.first - 1]);
      work.spend(cost::writing(sum.columns.items[chosen.first - 1].terms.size));
    } else {
      write_joined(known, sum, chosen);
      work.spend(cost::joining(touched_.size));
    }
    if (!written.sheet->letters_differ) written.pool = 0;
    return written;
  }

 private:
  vector<int64> weights_;  // by unknown; all 0 between calls
  vector<int> touched_;

  // Hot at both times, so it makes no calls.
  constexpr void write_column(const board& known, const column& places) {
    written.constant = places.shown;
    for (int i = 0; i < places.terms.size; ++i) {
      const weighted& next = places.terms.items[i];
      const value_set& open = known.open.items[next.unknown];
      if (open.low == known.stated.items[next.unknown].high && open.low == known.stated.items[next.unknown].low) {
        written.constant += int64{next.weight} * open.low;
        continue;
      }
      const unknown_kind kind = written.sheet->unknowns.items[next.unknown].kind;
      written.terms.items[written.terms.size++] = {next.unknown, kind, next.weight, open};
      if (kind == unknown_kind::letter && open.low <= open.high) {
        written.pool |= ((2ULL << open.high) - (1ULL << open.low)) & ~open.gaps;
      }
    }
  }

  constexpr void write_joined(const board& known, const statement& sum, const column_choice& chosen) {
    if (weights_.size == 0) weights_ = vector<int64>(known.open.size);
    touched_.size = 0;
    if (chosen.joined == joining::span) {
      int64 place_value = 1;
      for (int number = chosen.first; number <= chosen.last; ++number) {
        gather(sum.columns[number - 1], place_value);
        place_value *= written.sheet->base;
      }
    } else {
      gather(sum.columns[chosen.first - 1], 1);
      gather(sum.columns[chosen.last - 1], chosen.joined == joining::plus ? 1 : -1);
    }
    for (const int unknown : touched_) {
      const int64 weight = weights_.items[unknown];
      weights_.items[unknown] = 0;
      if (weight == 0) continue;
      if (known.knows(unknown)) {
        written.constant += weight * known.stated.items[unknown].low;
      } else {
        insert({unknown, written.sheet->unknowns.items[unknown].kind, weight, known.open.items[unknown]});
      }
    }
  }

  constexpr void gather(const column& places, int64 scale) {
    written.constant += scale * places.shown;
    for (const weighted& next : places.terms) {
      if (weights_.items[next.unknown] == 0) touched_.push_back(next.unknown);
      weights_.items[next.unknown] += scale * next.weight;
    }
  }

  constexpr void insert(const proof_term& added) {
    if (added.kind == unknown_kind::letter) written.pool |= added.values.mask();
    proof_term* const terms = written.terms.items;
    const int64 heft = magnitude(added.weight);
    int at = written.terms.size++;
    for (; at > 0 && terms[at - 1].weight < heft && -terms[at - 1].weight < heft; --at) terms[at] = terms[at - 1];
    terms[at] = added;
  }
};

}  // namespace alphametic::detail::reasoning
