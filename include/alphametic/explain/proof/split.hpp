// The unknown to split on by rule of thumb: it has few values, and stands where little else is unknown.
#pragma once

#include "../rules/move.hpp"

namespace alphametic::detail::reasoning {

inline constexpr int64 whole_share = 1 << 20;

constexpr void add_promise(const board& known, const column& places, vector<int64>& promise) {
  const weighted* const terms = places.terms.items;
  int open = 0;
  for (int i = 0; i < places.terms.size; ++i) {
    if (known.stated.items[terms[i].unknown].low != known.stated.items[terms[i].unknown].high) ++open;
  }
  for (int i = 0; i < places.terms.size && open > 0; ++i) promise.items[terms[i].unknown] += whole_share / open / open;
}

// The digits of the factors decide all the rest, and the first and last unknown ones do so soonest.
constexpr void add_promise(const board& known, const operand& factor, vector<int64>& promise) {
  const worksheet& sheet = *known.sheet;
  int last = 0;
  int first = factor.length - 1;
  while (last <= first && known.knows_place(sheet.place(factor, last))) ++last;
  while (last <= first && known.knows_place(sheet.place(factor, first))) --first;
  if (last > first) return;
  promise[sheet.place(factor, last) - first_variable] += (factor.length == 1 ? 8 : 2) * whole_share;
  promise[sheet.place(factor, first) - first_variable] += whole_share;
}

constexpr int likely_split(const board& known, meter& work) {
  const worksheet& sheet = *known.sheet;
  vector<int64> promise(known.open.size);
  for (const statement& said : sheet.statements) {
    for (const column& places : said.columns) {
      work.spend(2 * cost::glance * (1 + places.terms.size));
      add_promise(known, places, promise);
    }
    for (int side = 0; side < 2 && said.shape == shape::product && !said.is_summary; ++side) {
      work.spend(2 * cost::measuring(said.operands[side].length));
      add_promise(known, said.operands[side], promise);
    }
  }
  work.spend(3 * cost::glance * known.open.size);
  int best = nowhere;
  int64 best_promise = -1;
  for (int i = 0; i < promise.size; ++i) {
    if (known.knows(i) || sheet.unknowns.items[i].kind == unknown_kind::whole_number) continue;
    const int64 each = promise.items[i] / known.open.items[i].size();
    if (each <= best_promise) continue;
    best = i;
    best_promise = each;
  }
  return best;
}

}  // namespace alphametic::detail::reasoning
