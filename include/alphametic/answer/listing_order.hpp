// The order in which solutions are listed: by their letters in alphabetical order, then their wildcards as written.
#pragma once

#include "../core/on_demand.hpp"
#include "../core/vector.hpp"
#include "../puzzle/view.hpp"
#include "labels.hpp"

namespace alphametic::detail {

// The variables, most significant first.
template <on_demand Use = when_used>
constexpr vector<int> listing_order(const puzzle_view& subject) {
  vector<int> order(subject.variable_count);
  const letter* const letters = subject.letters;
  for (int i = 0; i < subject.letter_count; ++i) {
    int rank = 0;
    for (int other = 0; other < subject.letter_count; ++other)
      rank += letters[other].folded < letters[i].folded ? 1 : 0;
    order.items[rank] = letters[i].variable;
  }
  for (int variable = 0, seen = 0, rank = subject.letter_count; variable < subject.variable_count; ++variable) {
    if (seen < subject.letter_count && letters[seen].variable == variable) {
      ++seen;
    } else {
      order.items[rank++] = variable;
    }
  }
  return order;
}

// `Order` is a vector or a fixed_list that holds the listing order.
template <class Order>
constexpr bool is_listed_before(const Order& order, const digit* a, const digit* b) {
  int rank = 0;
  while (rank < order.size && a[order.items[rank]] == b[order.items[rank]]) ++rank;
  return rank < order.size && a[order.items[rank]] < b[order.items[rank]];
}

// Orders puzzles by their text: negative, zero or positive. Rules can give one text different variables.
template <on_demand>
constexpr int compare_puzzles(const labels& a, const labels& b) {
  for (int i = 0; i < a.text_size && i < b.text_size; ++i) {
    if (a.chars[i] != b.chars[i])
      return static_cast<unsigned char>(a.chars[i]) - static_cast<unsigned char>(b.chars[i]);
  }
  return a.text_size != b.text_size ? a.text_size - b.text_size : a.variable_count - b.variable_count;
}

// Listing order for answers, which have only their labels: negative, zero or positive. Of the variables in which the
// two differ, the least letter decides, or else the first wildcard.
template <on_demand>
constexpr int compare_in_listing_order(const labels& puzzle, key_reader read_place, const digit* a, const digit* b) {
  constexpr char32_t wildcard_rank = ~char32_t{0};
  char32_t decisive_rank = wildcard_rank;
  int difference = 0;
  for (int at = 0, variable = 0; variable < puzzle.variable_count; ++variable) {
    const char32_t place = read_place(puzzle.letters(), at);
    const char32_t rank = place == end_of_key || place == not_a_place ? wildcard_rank : place;
    if (a[variable] == b[variable] || (difference != 0 && rank >= decisive_rank)) continue;
    decisive_rank = rank;
    difference = a[variable] - b[variable];
  }
  return difference;
}

// Copies `count` solutions from `found` to `out` in listing order. A radix sort, because its cost is linear: the
// limit on digits that the compiler lists is then a limit on its steps too.
template <class Order>
constexpr void copy_in_listing_order(const Order& order, const digit* found, int count, digit* out) {
  const int width = order.size;
  if (count == 0 || width == 0) return;
  vector<int> offsets(count);
  for (int i = 0; i < count; ++i) offsets.items[i] = i * width;
  vector<int> spare(count);
  int* from = offsets.items;
  int* to = spare.items;
  for (int rank = width - 1; rank >= 0; --rank) {
    const digit* const keys = found + order.items[rank];
    int starts[max_base + 1]{};
    for (int i = 0; i < count; ++i) ++starts[keys[from[i]] + 1];
    for (int value = 1; value < max_base; ++value) starts[value] += starts[value - 1];
    for (int i = 0; i < count; ++i) to[starts[keys[from[i]]]++] = from[i];
    int* const sorted = to;
    to = from;
    from = sorted;
  }
  for (int i = 0; i < count; ++i) {
    for (int place = 0; place < width; ++place) out[i * width + place] = found[from[i] + place];
  }
}

}  // namespace alphametic::detail
