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

template <class Text>
concept contiguous_u8_text = requires(const Text& text, const char8_t* units, detail::size_type size) {
  units = text.data();
  size = text.size();
};

struct text_view {
  using value_type = char;

  const char* chars = "";
  detail::size_type length = 0;

  constexpr text_view() = default;
  constexpr text_view(const char* first, detail::size_type count) : chars(first), length(count) {}
  constexpr text_view(const char* terminated) : chars(terminated) {
    while (terminated[length] != '\0') ++length;
  }
  template <contiguous_text Text>
  constexpr text_view(const Text& text) : chars(text.data()), length(text.size()) {}
  // A constant evaluation cannot see u8 text as chars; a program can.
  text_view(const char8_t* terminated) : text_view(reinterpret_cast<const char*>(terminated)) {}
  template <contiguous_u8_text Text>
  text_view(const Text& text) : text_view(reinterpret_cast<const char*>(text.data()), text.size()) {}

  [[nodiscard]] constexpr const char* data() const { return chars; }
  [[nodiscard]] constexpr detail::size_type size() const { return length; }
  [[nodiscard]] constexpr bool empty() const { return length == 0; }
  [[nodiscard]] constexpr const char* begin() const { return chars; }
  [[nodiscard]] constexpr const char* end() const { return chars + length; }
  constexpr char operator[](detail::size_type index) const { return chars[index]; }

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
