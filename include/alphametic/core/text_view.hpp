// Borrowed UTF-8 text. It stands in for std::string_view, whose header costs more than a solve.
#pragma once

#include "digits.hpp"

namespace alphametic {

// std::string_view, std::string and anything else that holds contiguous chars.
template <class Text>
concept contiguous_text = requires(const Text& text, const char* chars, detail::size_type size) {
  chars = text.data();
  size = text.size();
};

struct text_view {
  const char* chars = "";
  detail::size_type length = 0;

  constexpr text_view() = default;
  constexpr text_view(const char* first, detail::size_type count) : chars(first), length(count) {}
  constexpr text_view(const char* terminated) : chars(terminated) {
    while (terminated[length] != '\0') ++length;
  }
  template <contiguous_text Text>
  constexpr text_view(const Text& text) : chars(text.data()), length(text.size()) {}

  [[nodiscard]] constexpr const char* data() const { return chars; }
  [[nodiscard]] constexpr detail::size_type size() const { return length; }
};

}  // namespace alphametic
