// The conventions that a puzzle is solved under. Structural, so it can be a template argument.
#pragma once

#include "text_view.hpp"

namespace alphametic {

// Which words may start with 0.
enum class leading_zero : unsigned char { single_digit, never, allowed };

// Digits written as text: "2357", or "09af" in a larger base. The default holds every digit.
struct digit_set {
  static constexpr detail::digit_mask every = ~detail::digit_mask{0};
  // Stands for a character that names no digit; it is outside every base, so the reader refuses it.
  static constexpr int not_a_digit = max_base;

  detail::digit_mask mask = every;

  constexpr digit_set() = default;
  constexpr digit_set(const char* names) : digit_set(text_view(names)) {}
  template <contiguous_text Text>
  constexpr digit_set(const Text& names) : digit_set(text_view(names)) {}
  // Not a template: Clang would instantiate it too late for a literal in a template argument.
  constexpr digit_set(text_view names) : mask(0) {
    for (detail::size_type i = 0; i < names.size(); ++i) {
      const int value = detail::digit_named(static_cast<unsigned char>(names.data()[i]));
      mask |= detail::digit_mask{1} << (value < 0 ? not_a_digit : value);
    }
  }

  constexpr bool operator==(const digit_set&) const = default;
};

// Letters that are wildcards: one that takes any digit, as 'X', or a list with the digits of each, as "O=13579
// E=02468".
struct wildcard_list {
  static constexpr int capacity = 91;

  char chars[capacity + 1]{};  // UTF-8
  int length = 0;              // past `capacity` if the list is too long, which the reader refuses

  constexpr wildcard_list() = default;
  constexpr wildcard_list(int letter) : wildcard_list(static_cast<char32_t>(letter)) {}
  constexpr wildcard_list(char32_t letter) {
    if (letter == 0) return;
    length = letter < 0x80 ? 1 : letter < 0x800 ? 2 : letter < 0x10000 ? 3 : 4;
    for (int i = length - 1; i > 0; --i) {
      chars[i] = static_cast<char>(0x80 | (letter & 0x3F));
      letter >>= 6;
    }
    chars[0] = static_cast<char>(length == 1 ? letter : 0xFF00U >> length | (letter < 0x20 ? letter : 0xFF));
  }
  constexpr wildcard_list(const char* list) : wildcard_list(text_view(list)) {}
  template <contiguous_text Text>
  constexpr wildcard_list(const Text& list) : wildcard_list(text_view(list)) {}
  constexpr wildcard_list(text_view list) {
    for (; length <= capacity && static_cast<detail::size_type>(length) < list.size(); ++length) {
      chars[length] = list.data()[length];
    }
  }

  [[nodiscard]] constexpr bool empty() const { return length == 0; }
  constexpr bool operator==(const wildcard_list&) const = default;
};

struct rules {
  int base = 10;
  leading_zero zero = leading_zero::single_digit;
  // The digits that letters and wildcards may take.
  digit_set digits{};
  // No letter takes a shown digit; no wildcard takes a shown digit or a letter's.
  bool exclusive = false;
  wildcard_list wildcard{};
  // The search gives up after this much work. 0: a minute or two of compiling; no limit at run time.
  long long max_steps = 0;
  // Letters may share a digit, and may outnumber the digits.
  bool repeats = false;

  constexpr bool operator==(const rules&) const = default;
};

namespace detail {

// The leading-zero rule.
constexpr bool may_start_with_zero(const rules& given, int places) {
  return given.zero == leading_zero::allowed || (places == 1 && given.zero == leading_zero::single_digit);
}

}  // namespace detail

}  // namespace alphametic
