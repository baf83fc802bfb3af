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

// std::string_view, known by what it can do.
template <class View>
concept string_view_like = contiguous_text<View> && requires(View view) { view.remove_prefix(0); };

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

  template <string_view_like View>
  constexpr operator View() const {
    return View(chars, length);
  }

  template <class Text>
    requires requires(const Text& text) { text_view(text); }
  constexpr bool operator==(const Text& text) const {
    const text_view other(text);
    detail::size_type same = 0;
    while (same < length && same < other.length && chars[same] == other.chars[same]) ++same;
    return same == length && same == other.length;
  }
};

}  // namespace alphametic
