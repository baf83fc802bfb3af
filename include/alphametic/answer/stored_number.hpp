// Numbers in a form that can outlive a constant evaluation: a machine integer, or a piece of a shared run of text.
#pragma once

#include "../core/fixed_list.hpp"
#include "../verify/number.hpp"
#include "collector.hpp"
#include "costs.hpp"

namespace alphametic::detail {

struct stored_number {
  int64 whole = 0;  // if it has no text
  int text_start = 0;
  int text_size = 0;

  constexpr text_view text_in(const char* chars) const {
    return {chars + text_start, static_cast<size_type>(text_size)};
  }

  // It may borrow from `chars`.
  template <on_demand Use = when_used>
  constexpr exact_number<Use> as_number(const char* chars) const {
    return text_size == 0 ? exact_number<Use>(whole) : number_in<Use>(text_in(chars));
  }
};

template <class Storage>
struct number_pool {
  using number_type = exact_number<Storage::use>;
  static constexpr int most_chars = 4 * max_compiled_digits;

  typename Storage::template list<char, most_chars> chars{};

  // Only the latest number can be dropped again.
  constexpr stored_number add(const number_type& value, meter& work) {
    work.spend(answer_cost::stored_value);
    // A number near the limits of int64 is on the heap when made from an integer, but can borrow its text.
    constexpr int64 limit = int64{1} << 61;
    if (value.is_whole() && value > -limit && value < limit) return {.whole = value.template as<int64>()};
    const auto text = value.template text<vector<char>>();
    work.spend(answer_cost::large_comparison(0) + answer_cost::numeral * text.size);
    append(chars, text.items, text.size);
    return {.text_start = chars.size - text.size, .text_size = text.size};
  }
  constexpr void drop(const stored_number& latest) { chars.size -= latest.text_size; }

  // One that borrows nothing: a product owns its text.
  constexpr number_type copy_of(const stored_number& stored) const {
    return stored.text_size == 0 ? number_type(stored.whole) : borrowed(stored) * 1;
  }

  // Negative, zero or positive. It means nothing if the meter ends up spent.
  constexpr int compare(const stored_number& a, const stored_number& b, meter& work) const {
    work.spend(answer_cost::small_comparison);
    if (a.text_size == 0 && b.text_size == 0) return a.whole < b.whole ? -1 : static_cast<int>(a.whole > b.whole);
    if (!work.pays(answer_cost::large_comparison(a.text_size + b.text_size))) return 0;
    if (a.text_in(chars.items) == b.text_in(chars.items)) return 0;
    return borrowed(a) < borrowed(b) ? -1 : 1;
  }

  constexpr number_type borrowed(const stored_number& stored) const {
    return stored.as_number<Storage::use>(chars.items);
  }
};

}  // namespace alphametic::detail
