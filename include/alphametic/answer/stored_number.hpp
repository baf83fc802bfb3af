// Numbers in a form that can outlive a constant evaluation: a machine integer, or a piece of a shared run of text.
#pragma once

#include "../core/fixed_list.hpp"
#include "../verify/number.hpp"
#include "costs.hpp"

namespace alphametic::detail {

struct stored_number {
  int64 whole = 0;  // if it has no text
  int text_start = 0;
  int text_size = 0;
};

template <on_demand = when_used>
constexpr text_view text_of(const stored_number& stored, const char* chars) {
  return {chars + stored.text_start, static_cast<size_type>(stored.text_size)};
}

// It may borrow from `chars`.
template <on_demand = when_used>
constexpr number number_from(const stored_number& stored, const char* chars) {
  if (stored.text_size == 0) return stored.whole;
  return number_in(text_of(stored, chars));
}

template <class Storage>
struct number_pool {
  static constexpr int most_chars = 4 * max_compiled_digits;

  typename Storage::template list<char, most_chars> chars{};

  // Only the latest number can be dropped again.
  constexpr stored_number add(const number& value, meter& work) {
    work.spend(answer_cost::stored_value);
    // A number near the limits of int64 is on the heap when made from an integer, but can borrow its text.
    constexpr int64 limit = int64{1} << 61;
    if (value.is_whole() && value > -limit && value < limit) return {.whole = value.as<int64>()};
    const vector<char> text = value.text<vector<char>>();
    work.spend(answer_cost::large_comparison(0) + answer_cost::named_byte * text.size);
    append(chars, text.items, text.size);
    return {.text_start = chars.size - text.size, .text_size = text.size};
  }
  constexpr void drop(const stored_number& latest) { chars.size -= latest.text_size; }

  // One that borrows nothing: a product owns its text.
  [[nodiscard]] constexpr number copy_of(const stored_number& stored) const {
    return stored.text_size == 0 ? number(stored.whole) : number_from(stored, chars.items) * 1;
  }

  // Negative, zero or positive. It means nothing if the meter ends up spent.
  constexpr int compare(const stored_number& a, const stored_number& b, meter& work) const {
    work.spend(answer_cost::small_comparison);
    if (a.text_size == 0 && b.text_size == 0) return a.whole < b.whole ? -1 : static_cast<int>(a.whole > b.whole);
    if (!work.pays(answer_cost::large_comparison(a.text_size + b.text_size))) return 0;
    if (text_of(a, chars.items) == text_of(b, chars.items)) return 0;
    return number_from(a, chars.items) < number_from(b, chars.items) ? -1 : 1;
  }
};

}  // namespace alphametic::detail
