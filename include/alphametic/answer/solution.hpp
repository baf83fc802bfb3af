// One solution, whether the compiler or the program found it.
#pragma once

#include "../core/on_demand.hpp"
#include "../core/owned_text.hpp"
#include "digit_range.hpp"
#include "label_range.hpp"
#include "listing_order.hpp"
#include "spelling.hpp"

namespace alphametic {

namespace detail {
struct solution_access;

// A letter with all the accents that it may carry.
inline constexpr size_type most_letter_bytes = 128;
}  // namespace detail

using digit_string = fixed_string<max_word_places>;

// It is cheap to copy and never dangles: it points to constants, or shares what it points to.
//
// A word is any run of the puzzle's letters, in either case, and shown digits. Asking for another, or for a value
// past 64 bits, is a compile error or ends the program with a message; find() returns the error instead.
class solution {
 public:
  // Of no puzzle: it has no letters.
  constexpr solution() = default;
  template <class Outline>
  constexpr solution(const Outline& outline, text_view text, const unsigned char* found)
      : solution(solution_for(outline, text, found)) {}

  constexpr int operator[](char letter) const { return static_cast<int>((*this)[text_view(&letter, 1)]); }

  constexpr unsigned long long operator[](text_view word) const {
    detail::spelling spelt = spelling_of(word);
    const unsigned long long value = spelt.value_in(context().rules.base);
    detail::insist_on(spelt, word, context().read_place);
    return value;
  }

  template <detail::size_type Size>
  constexpr unsigned long long operator[](const char8_t (&word)[Size]) const {
    return (*this)[fixed_string(word)];
  }

  // A wider character would be cut to a char. Write it as a word: answer["É"].
  template <detail::integer Wide>
    requires(sizeof(Wide) > 1)
  int operator[](Wide letter) const = delete;

  [[nodiscard]] constexpr result<unsigned long long> find(text_view word) const {
    detail::spelling spelt = spelling_of(word);
    const unsigned long long value = spelt.value_in(context().rules.base);
    if (spelt.failure != cause::none) return detail::error_from(spelt.failure);
    return value;
  }

  // One character a place, leading zeros included, in the puzzle's base.
  [[nodiscard]] constexpr digit_string digits_of(text_view word) const {
    const detail::spelling spelt = spelling_of(word);
    detail::insist_on(spelt, word, context().read_place);
    digit_string names;
    for (int i = 0; i < spelt.length; ++i) names.chars[names.length++] = detail::name_of_digit(spelt.digits[i]);
    return names;
  }

  // These ranges are template parameters only so that a file which does not use them does not compile them.

  // Each letter with its digit, in alphabetical order.
  template <class Range = letter_range>
  [[nodiscard]] constexpr Range letters() const {
    return detail::maker::make<Range>(before_letters(), context_);
  }
  // Each word once, as they first appear, but for plain numbers and words with wildcards.
  template <class Range = word_range>
  [[nodiscard]] constexpr Range words() const {
    return detail::maker::make<Range>(detail::word_cursor{labels_.words()}, context_);
  }
  // One for each letter and wildcard, in the order in which they first appear.
  template <class Digit = unsigned char>
  [[nodiscard]] constexpr detail::pointer_range<Digit> digits() const {
    return {detail::maker::make<item_range<Digit>>(digits_, variable_count(), *context_)};
  }

  // The text with each digit replaced by the first letter that has it. All else stays as it is.
  template <class Spelt = owned_text>
  [[nodiscard]] constexpr Spelt spell(text_view numbers) const {
    text_view by_digit[max_base];
    for (const letter_digit one : letters<detail::deferred<letter_range, Spelt>>()) {
      if (by_digit[one.digit].empty()) by_digit[one.digit] = one.letter;
    }
    Spelt spelt;
    for (int at = 0, start = 0; at < static_cast<int>(numbers.length); start = at) {
      const int digit = detail::digit_named(detail::read_narrowed(numbers, at));
      const text_view typed(numbers.chars + start, static_cast<detail::size_type>(at - start));
      for (const char byte : digit < 0 || by_digit[digit].empty() ? typed : by_digit[digit]) spelt.push_back(byte);
    }
    return spelt;
  }
  // For a literal the result needs no heap, so it can be a constant.
  template <detail::size_type Size>
  [[nodiscard]] constexpr fixed_string<detail::most_letter_bytes * Size> spell(const char (&numbers)[Size]) const {
    return spell<fixed_string<detail::most_letter_bytes * Size>>(text_view(numbers));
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
  friend constexpr bool operator==(const solution& a, const solution& b) { return a.compare(b) == 0; }
  friend constexpr bool operator<(const solution& a, const solution& b) { return a.compare(b) < 0; }
  friend constexpr bool operator>(const solution& a, const solution& b) { return a.compare(b) > 0; }
  friend constexpr bool operator<=(const solution& a, const solution& b) { return a.compare(b) <= 0; }
  friend constexpr bool operator>=(const solution& a, const solution& b) { return a.compare(b) >= 0; }

 private:
  friend detail::maker;
  friend detail::solution_access;

  constexpr solution(const detail::answer_context& context, const detail::labels& labels, const detail::digit* digits)
      : context_(context), labels_(labels), digits_(digits) {}

  detail::share context_{detail::constant_context<true>};
  detail::labels labels_;
  const detail::digit* digits_ = nullptr;

  [[nodiscard]] constexpr const detail::answer_context& context() const {
    return static_cast<const detail::answer_context&>(*context_);
  }
  [[nodiscard]] constexpr detail::spelling spelling_of(text_view word) const {
    return detail::spelling_of(word, context(), labels_.letters(), digits_);
  }
  [[nodiscard]] constexpr detail::letter_cursor before_letters() const {
    return {labels_.letters(), context().read_place, digits_};
  }

  // Negative, zero or positive.
  [[nodiscard]] constexpr int compare(const solution& other) const {
    const int by_puzzle = detail::compare(labels_, other.labels_);
    if (by_puzzle != 0) return by_puzzle;
    return detail::compare_in_listing_order(labels_, context().read_place, digits_, other.digits_);
  }
};

struct detail::solution_access {
  // Makes `count` solutions, whose digits stand one after another from those of `first` on.
  static constexpr void fill(solution* items, int count, const solution& first) {
    for (int i = 0; i < count; ++i) (items[i] = first).digits_ += i * first.labels_.variable_count;
  }
};

// The name for a solution that the compiler found, from when that was a type of its own.
using solution_view = solution;

template <class Solution>
using solution_range = item_range<Solution>;
using solutions = item_range<solution>;

}  // namespace alphametic

template <>
struct std::hash<alphametic::solution> {
  constexpr alphametic::detail::size_type operator()(const alphametic::solution& answer) const noexcept {
    return static_cast<alphametic::detail::size_type>(answer.hash());
  }
};
