// One solution, whether the compiler or the program found it.
#pragma once

#include "../core/owned_text.hpp"
#include "digit_range.hpp"
#include "label_range.hpp"
#include "listing_order.hpp"
#include "spelling.hpp"

namespace alphametic {

using digit_string = fixed_string<max_word_places>;

namespace detail {

// It is cheap to copy and never dangles: it points to constants, or shares what it points to.
//
// A word is any run of the puzzle's letters, in either case, and shown digits. Asking for another, or for a value
// past 64 bits, is a compile error or ends the program with a message; find() returns the error instead.
template <on_demand Use>
class basic_solution {
  using digit_string = late<alphametic::digit_string, Use>;
  using digit_range = late<alphametic::digit_range, Use>;
  using lookup = late<result<unsigned long long>, Use>;

  // A letter with all the accents that it may carry.
  static constexpr size_type most_letter_bytes = 128;

 public:
  // Of no puzzle: it has no letters.
  constexpr basic_solution() = default;

  constexpr int operator[](char letter) const { return static_cast<int>((*this)[text_view(&letter, 1)]); }

  constexpr unsigned long long operator[](text_view word) const {
    spelling spelt = spelling_of(word, context(), labels_.letters(), digits_);
    const unsigned long long value = spelt.value_in(context().rules.base);
    insist_on(spelt, word, context().reader());
    return value;
  }

  template <size_type Size>
  constexpr unsigned long long operator[](const char8_t (&word)[Size]) const {
    return (*this)[fixed_string(word)];
  }

  // A wider character would be cut to a char. Write it as a word: answer["É"].
  template <integer Wide>
    requires(sizeof(Wide) > 1)
  int operator[](Wide letter) const = delete;

  [[nodiscard]] constexpr lookup find(text_view word) const {
    spelling spelt = spelling_of(word, context(), labels_.letters(), digits_);
    const unsigned long long value = spelt.value_in(context().rules.base);
    if (spelt.failure != cause::none) return error_from(spelt.failure);
    return value;
  }

  // One character a place, leading zeros included, in the puzzle's base.
  [[nodiscard]] constexpr digit_string digits_of(text_view word) const {
    const spelling spelt = spelling_of(word, context(), labels_.letters(), digits_);
    insist_on(spelt, word, context().reader());
    digit_string names;
    for (int i = 0; i < spelt.length; ++i) names.chars[names.length++] = name_of_digit(spelt.digits[i]);
    return names;
  }

  // Each letter with its digit, in alphabetical order.
  [[nodiscard]] constexpr label_range<letter_cursor<Use>> letters() const {
    return {{labels_.letters(), context().reader(), digits_}, context_};
  }
  // Each word once, as they first appear, but for plain numbers and words with wildcards.
  [[nodiscard]] constexpr label_range<word_cursor<Use>> words() const { return {{labels_.words()}, context_}; }
  // One for each letter and wildcard, in the order in which they first appear.
  [[nodiscard]] constexpr digit_range digits() const {
    return {maker::make<item_range<late<digit, Use>>>(digits_, variable_count(), *context_)};
  }

  // The text with each digit replaced by the first letter that has it. All else stays as it is.
  template <class Spelt = owned_text>
  [[nodiscard]] constexpr Spelt spell(text_view numbers) const {
    text_view by_digit[max_base];
    for (const auto one : letters()) {
      if (by_digit[one.digit].empty()) by_digit[one.digit] = one.letter;
    }
    Spelt spelt;
    for (int at = 0, start = 0; at < static_cast<int>(numbers.length); start = at) {
      const int named = digit_named(read_narrowed(numbers, at));
      const text_view typed(numbers.chars + start, static_cast<size_type>(at - start));
      for (const char byte : named < 0 || by_digit[named].empty() ? typed : by_digit[named]) spelt.push_back(byte);
    }
    return spelt;
  }
  // For a literal the result needs no heap, so it can be a constant.
  template <size_type Size>
  [[nodiscard]] constexpr fixed_string<most_letter_bytes * Size> spell(const char (&numbers)[Size]) const {
    return spell<fixed_string<most_letter_bytes * Size>>(text_view(numbers));
  }

  [[nodiscard]] constexpr int variable_count() const { return labels_.variable_count; }
  [[nodiscard]] constexpr text_view text() const { return labels_.text(); }
  [[nodiscard]] constexpr alphametic::rules rules() const { return context().rules; }

  [[nodiscard]] constexpr unsigned long long hash() const {
    constexpr unsigned long long prime = 0x100'0000'01B3;  // of FNV-1a
    unsigned long long mixed = 0;
    for (const char byte : text()) mixed = (mixed ^ static_cast<unsigned char>(byte)) * prime;
    for (int i = 0; i < variable_count(); ++i) mixed = (mixed ^ digits_[i]) * prime;
    return mixed;
  }

  // By their text, and then in listing order.
  friend constexpr bool operator==(const basic_solution& a, const basic_solution& b) { return a.compare(b) == 0; }
  friend constexpr bool operator<(const basic_solution& a, const basic_solution& b) { return a.compare(b) < 0; }
  friend constexpr bool operator>(const basic_solution& a, const basic_solution& b) { return a.compare(b) > 0; }
  friend constexpr bool operator<=(const basic_solution& a, const basic_solution& b) { return a.compare(b) <= 0; }
  friend constexpr bool operator>=(const basic_solution& a, const basic_solution& b) { return a.compare(b) >= 0; }

 private:
  friend maker;

  constexpr basic_solution(const answer_context& context, const labels& named, const digit* found)
      : context_(context), labels_(named), digits_(found) {}

  share context_{constant_context<true>};
  labels labels_;
  const digit* digits_ = nullptr;

  [[nodiscard]] constexpr const answer_context& context() const {
    return static_cast<const answer_context&>(*context_);
  }

  // Negative, zero or positive.
  [[nodiscard]] constexpr int compare(const basic_solution& other) const {
    const int by_puzzle = compare_puzzles<Use>(labels_, other.labels_);
    if (by_puzzle != 0) return by_puzzle;
    return compare_in_listing_order<Use>(labels_, context().reader(), digits_, other.digits_);
  }
};

}  // namespace detail

class solution : public detail::basic_solution<detail::when_used> {
 public:
  using basic_solution::basic_solution;
};

using solutions = item_range<solution>;

// Other names for the two.
using solution_view = solution;
template <class Solution>
using solution_range = item_range<Solution>;

}  // namespace alphametic

template <>
struct std::hash<alphametic::solution> {
  template <alphametic::detail::on_demand Use>
  constexpr auto operator()(const alphametic::detail::basic_solution<Use>& answer) const noexcept {
    return static_cast<alphametic::detail::size_type>(answer.hash());
  }
};
