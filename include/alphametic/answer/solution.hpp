// Solutions found at run time. They own their digits and a copy of the puzzle's text.
#pragma once

#include "listing_order.hpp"
#include "solution_view.hpp"

namespace alphametic {

namespace detail {

constexpr vector<char> copy_of(text_view text) {
  vector<char> copy(static_cast<int>(text.length));
  char* const chars = copy.items;
  for (size_type i = 0; i < text.length; ++i) chars[i] = text.chars[i];
  return copy;
}

// What views point into. It stays where it was allocated, so its owner can move.
struct solution_store {
  vector<char> text;
  vector<digit> digits;
  legend key;

  constexpr solution_store(const puzzle_outline& outline, text_view puzzle, const digit* found, int count)
      : text(copy_of(puzzle)),
        digits(count * outline.variable_count),
        key{outline, {text.items, puzzle.length}, next_in_key} {
    for (int i = 0; i < digits.size; ++i) digits.items[i] = found[i];
  }
};

}  // namespace detail

class solution : public solution_view {
 public:
  constexpr solution() = default;
  constexpr solution(const detail::puzzle_outline& outline, text_view puzzle, const detail::digit* found)
      : store(new detail::solution_store(outline, puzzle, found, 1)) {
    key = &store->key, values = store->digits.items;
  }
  constexpr solution(const solution_view& other) : solution(other.key->outline, other.text(), other.values) {}
  constexpr solution(const solution& other) : solution(other.key->outline, other.text(), other.values) {}
  constexpr solution(solution&& other) noexcept : solution_view() { swap(other); }
  constexpr solution& operator=(solution other) noexcept { return swap(other), *this; }
  constexpr ~solution() { delete store; }

 private:
  friend class solutions;

  constexpr void swap(solution& other) noexcept {
    const solution_view view = *this;
    detail::solution_store* const owned = store;
    key = other.key, values = other.values, store = other.store;
    other.key = view.key, other.values = view.values, other.store = owned;
  }

  // Null in an element of `solutions`, which shares the store of the whole list. A copy gets its own.
  detail::solution_store* store = nullptr;
};

class solutions : public solution_range<solution> {
 public:
  constexpr solutions() = default;
  // `found` holds the digits of `total` solutions, in any order.
  constexpr solutions(const detail::puzzle_outline& outline, text_view puzzle, const detail::digit* found, int total)
      : store(new detail::solution_store(outline, puzzle, found, total)),
        items(new solution[static_cast<detail::size_type>(total)]) {
    const detail::vector<int> offsets = detail::sorted_offsets(outline, found, total);
    for (int i = 0; i < total; ++i) {
      static_cast<solution_view&>(items[i]) = {&store->key, store->digits.items + offsets.items[i]};
    }
    range() = {items, static_cast<detail::size_type>(total)};
  }
  constexpr solutions(const solutions& other) : solutions() {
    if (other.empty()) return;
    *this = solutions(other.store->key.outline, other.store->key.text, other.store->digits.items,
                      static_cast<int>(other.size()));
  }
  constexpr solutions(solutions&& other) noexcept : solution_range() { swap(other); }
  constexpr solutions& operator=(solutions other) noexcept { return swap(other), *this; }
  constexpr ~solutions() {
    delete[] items;
    delete store;
  }

 private:
  constexpr solution_range& range() { return *this; }

  constexpr void swap(solutions& other) noexcept {
    const solution_range listed = range();
    detail::solution_store* const owned = store;
    solution* const elements = items;
    range() = other.range(), store = other.store, items = other.items;
    other.range() = listed, other.store = owned, other.items = elements;
  }

  detail::solution_store* store = nullptr;
  solution* items = nullptr;
};

}  // namespace alphametic
