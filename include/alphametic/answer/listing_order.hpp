// The order in which solutions are listed: by their letters in alphabetical order, then their wildcards as written.
#pragma once

#include "../core/vector.hpp"
#include "../puzzle/view.hpp"

namespace alphametic::detail {

// The variables, most significant first.
constexpr vector<int> listing_order(const puzzle_outline& outline) {
  vector<int> order(outline.variable_count);
  const letter* const letters = outline.letters;
  for (int i = 0; i < outline.letter_count; ++i) {
    int rank = 0;
    for (int other = 0; other < outline.letter_count; ++other)
      rank += letters[other].folded < letters[i].folded ? 1 : 0;
    order.items[rank] = letters[i].variable;
  }
  for (int variable = 0, seen = 0, rank = outline.letter_count; variable < outline.variable_count; ++variable) {
    if (seen < outline.letter_count && letters[seen].variable == variable) {
      ++seen;
    } else {
      order.items[rank++] = variable;
    }
  }
  return order;
}

// Where each of `count` solutions starts in `digits`, in listing order. A radix sort, because its cost is linear:
// the limit on digits that the compiler lists is then a limit on its steps too.
constexpr vector<int> sorted_offsets(const puzzle_outline& outline, const digit* digits, int count) {
  vector<int> offsets(count);
  for (int i = 0; i < count; ++i) offsets.items[i] = i * outline.variable_count;
  if (count < 2) return offsets;
  const vector<int> order = listing_order(outline);
  vector<int> spare(offsets);
  for (int rank = order.size - 1; rank >= 0; --rank) {
    const digit* const keys = digits + order.items[rank];
    int* const from = offsets.items;
    int* const to = spare.items;
    int starts[max_base + 1]{};
    for (int i = 0; i < count; ++i) ++starts[keys[from[i]] + 1];
    for (int value = 1; value < outline.rules.base; ++value) starts[value] += starts[value - 1];
    for (int i = 0; i < count; ++i) to[starts[keys[from[i]]]++] = from[i];
    offsets.items = to, spare.items = from;
  }
  return offsets;
}

}  // namespace alphametic::detail
