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
};

struct rules {
  int base = 10;
  leading_zero zero = leading_zero::single_digit;
  // The digits that letters and wildcards may take.
  digit_set digits{};
  // No letter takes a shown digit; no wildcard takes a shown digit or a letter's.
  bool exclusive = false;
  // This letter is a wildcard too.
  char32_t wildcard = 0;
  // The search gives up after this much work. 0: about a minute of compiling; no limit at run time.
  long long max_steps = 0;
  // Letters may share a digit, and may outnumber the digits.
  bool repeats = false;
};

}  // namespace alphametic
