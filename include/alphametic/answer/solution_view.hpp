// One solution, and a range of them. Those that the compiler found live as long as the program.
#pragma once

#include "../core/fixed_string.hpp"
#include "legend.hpp"

namespace alphametic {

using digit_string = fixed_string<max_word_places>;

// A word is any run of the puzzle's letters, in either case, and shown digits. Asking for another, or for a value
// past 64 bits, is a compile error or ends the program with a message; find() returns the error instead.
class solution_view {
 public:
  constexpr solution_view() = default;
  constexpr solution_view(const detail::legend* puzzle, const detail::digit* found) : key(puzzle), values(found) {}

  constexpr int operator[](char letter) const { return static_cast<int>((*this)[text_view(&letter, 1)]); }

  constexpr unsigned long long operator[](text_view word) const {
    detail::spelling spelt = detail::spell(*key, values, word);
    const unsigned long long value = detail::value_of(spelt, key->outline.rules.base);
    detail::insist_on(spelt);
    return value;
  }

  template <detail::size_type Size>
  constexpr unsigned long long operator[](const char8_t (&word)[Size]) const {
    return (*this)[fixed_string(word)];
  }

  // A wider character would be cut to a char. Write it as a word: answer["É"].
  template <class Wide>
    requires(sizeof(Wide) > 1) && requires(Wide letter) { letter % 2; }
  int operator[](Wide letter) const = delete;

  [[nodiscard]] constexpr result<unsigned long long> find(text_view word) const {
    detail::spelling spelt = detail::spell(*key, values, word);
    const unsigned long long value = detail::value_of(spelt, key->outline.rules.base);
    if (spelt.failure != cause::none) return detail::error_from(spelt.failure);
    return value;
  }

  // One character a place, leading zeros included, in the puzzle's base.
  [[nodiscard]] constexpr digit_string digits_of(text_view word) const {
    const detail::spelling spelt = detail::spell(*key, values, word);
    detail::insist_on(spelt);
    digit_string names;
    for (int i = 0; i < spelt.length; ++i) names.chars[names.length++] = detail::name_of_digit(spelt.digits[i]);
    return names;
  }

  [[nodiscard]] constexpr text_view text() const { return key->text; }
  [[nodiscard]] constexpr alphametic::rules rules() const { return key->outline.rules; }
  // One for each letter and wildcard, in the order in which they first appear.
  [[nodiscard]] constexpr const unsigned char* digits() const { return values; }
  [[nodiscard]] constexpr int variable_count() const { return key->outline.variable_count; }

  friend constexpr bool operator==(const solution_view& a, const solution_view& b) {
    bool same = a.text() == b.text() && a.variable_count() == b.variable_count();
    for (int i = 0; same && i < a.variable_count(); ++i) same = a.values[i] == b.values[i];
    return same;
  }

 private:
  friend class solution;

  const detail::legend* key = &detail::empty_legend;
  const detail::digit* values = nullptr;
};

// Contiguous, and in listing order.
template <detail::default_constructible Solution>
class solution_range {
 public:
  using value_type = Solution;
  using iterator = const Solution*;
  using const_iterator = const Solution*;

  constexpr solution_range() = default;
  constexpr solution_range(const Solution* items, detail::size_type length) : first(items), count(length) {}

  [[nodiscard]] constexpr detail::size_type size() const { return count; }
  [[nodiscard]] constexpr bool empty() const { return count == 0; }
  [[nodiscard]] constexpr const Solution* begin() const { return first; }
  [[nodiscard]] constexpr const Solution* end() const { return first + count; }
  [[nodiscard]] constexpr const Solution& front() const { return (*this)[0]; }
  [[nodiscard]] constexpr const Solution& back() const { return (*this)[count - 1]; }

  constexpr const Solution& operator[](detail::size_type index) const {
    if (index >= count) detail::the_index_is_past_the_last_solution();
    return first[index];
  }

 private:
  const Solution* first = nullptr;
  detail::size_type count = 0;
};

}  // namespace alphametic
