// All that a program keeps of a search that the compiler made. The state of a search has room for the largest
// puzzle, so its answers are copied to constants of exactly their size.
#pragma once

#include "search_for.hpp"

namespace alphametic::detail {

template <int Chars, int Digits>
struct answer_bytes {
  char chars[static_cast<size_type>(Chars)]{};
  digit digits[static_cast<size_type>(Digits > 0 ? Digits : 1)]{};

  template <class State>
  constexpr explicit answer_bytes(const State& last) {
    last.named.write_labels(last.text, chars);
    last.found.write_digits(digits);
  }
};

// The size is rounded up a little, so that puzzles share types. Without alignas, compilers for x86 would pad it to 32.
template <resumable Search>
alignas(1) inline constexpr answer_bytes<
    (static_cast<int>(final_state<Search>.text.length) + final_state<Search>.named.chars.size) | 7,
    final_state<Search>.found.digits.size> bytes_of{final_state<Search>};

template <resumable Search>
inline constexpr solution solution_of = maker::make<solution>(
    constant_context<final_state<Search>.named.is_ascii, *final_state<Search>.given>,
    final_state<Search>.named.labels_at(bytes_of<Search>.chars, final_state<Search>.text), bytes_of<Search>.digits);

// An array that may be empty, filled by a function.
template <class Item, size_type Count>
struct stored_list {
  // Constants need no destructor, and a union skips it: under UBSan, GCC cannot evaluate that of an array.
  union {
    Item items[Count > 0 ? Count : 1];
  };

  template <class Fill>
  constexpr explicit stored_list(Fill fill) : items{} {
    fill(items);
  }
  constexpr ~stored_list() {}  // NOLINT(modernize-use-equals-default): the default one is deleted

  constexpr item_range<Item> range() const { return {items, Count}; }
};

template <resumable Search>
inline constexpr stored_list<solution, final_state<Search>.found.count> solutions_of{[](solution* items) {
  maker::fill(items, static_cast<int>(final_state<Search>.found.count), solution_of<Search>);
}};

// The text of those values that are fractions or large.
template <resumable Search>
inline constexpr stored_list<char, final_state<Search>.found.pool.chars.size> value_chars_of{[](char* items) {
  const auto& chars = final_state<Search>.found.pool.chars;
  for (int i = 0; i < chars.size; ++i) items[i] = chars.items[i];
}};

template <resumable Search>
inline constexpr stored_list<number, final_state<Search>.found.count> values_of{[](auto* items) {
  final_state<Search>.found.for_each(
      [&](const auto& value) { *items++ = value.as_number(value_chars_of<Search>.items); });
}};

}  // namespace alphametic::detail
