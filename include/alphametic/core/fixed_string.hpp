// Text that holds its own characters: a puzzle as a template argument, or the digits of a word.
#pragma once

#include "text_view.hpp"

namespace alphametic {

namespace detail {

template <class Unit>
inline constexpr bool is_utf8_unit = false;
template <>
inline constexpr bool is_utf8_unit<char> = true;
template <>
inline constexpr bool is_utf8_unit<char8_t> = true;
template <>
inline constexpr bool is_utf8_unit<unsigned char> = true;

template <class Text>
concept utf8_range = requires(const Text& text, size_type size) {
  requires sizeof(*text.data()) == 1;
  size = text.size();
};

template <class Stream>
concept output_stream = requires(Stream& out) { out.flush(); };

// One byte past the limit is enough for the reader to refuse the text.
inline constexpr size_type longest_argument = max_text_bytes + 1;
// Rounded up, so that most literals share a type.
constexpr size_type capacity_for(size_type size) { return size < longest_argument ? size | 127 : longest_argument; }

}  // namespace detail

template <detail::size_type Capacity>
struct fixed_string {
  using value_type = char;

  char chars[Capacity + 1]{};
  detail::size_type length = 0;

  constexpr fixed_string() = default;
  template <class Unit, detail::size_type Size>
    requires detail::is_utf8_unit<Unit>
  constexpr fixed_string(const Unit (&units)[Size]) : length(Size) {
    // Each literal runs this, and GCC copies from array to array three times as fast as through a pointer.
    while (length > 0 && units[length - 1] == 0) --length;
    if (length > Capacity) length = Capacity;
    for (detail::size_type i = 0; i < length; ++i) chars[i] = static_cast<char>(units[i]);
  }
  template <detail::utf8_range Text>
  constexpr fixed_string(const Text& text) {
    append(text.data(), text.size());
  }
  template <class Unit>
    requires detail::is_utf8_unit<Unit>
  constexpr fixed_string(const Unit* const& terminated) {
    while (length < Capacity && (chars[length] = static_cast<char>(terminated[length])) != '\0') ++length;
  }

  [[nodiscard]] constexpr const char* data() const ALPHAMETIC_BORROWS { return chars; }
  [[nodiscard]] constexpr const char* c_str() const ALPHAMETIC_BORROWS { return chars; }
  [[nodiscard]] constexpr detail::size_type size() const { return length; }
  [[nodiscard]] constexpr bool empty() const { return length == 0; }
  [[nodiscard]] constexpr const char* begin() const { return chars; }
  [[nodiscard]] constexpr const char* end() const { return chars + length; }
  constexpr char operator[](detail::size_type index) const { return chars[index]; }

  template <string_view_like View>
  constexpr operator View() const ALPHAMETIC_BORROWS {
    return View(chars, length);
  }

  constexpr bool operator==(const fixed_string& other) const { return text_view(*this) == other; }
  template <class Text>
    requires requires(const Text& text) { text_view(text); }
  constexpr bool operator==(const Text& text) const {
    return text_view(*this) == text;
  }

  // What does not fit is left out.
  constexpr void push_back(char character) {
    if (length < Capacity) chars[length++] = character;
  }

  // Leaves out the zeros that fill the end of an array.
  template <class Unit>
    requires(sizeof(Unit) == 1)
  constexpr void append(const Unit* units, detail::size_type count) {
    while (count > 0 && units[count - 1] == 0) --count;
    if (count > Capacity - length) count = Capacity - length;
    for (detail::size_type i = 0; i < count; ++i) chars[length + i] = static_cast<char>(units[i]);
    length += count;
  }
};

template <class Unit, detail::size_type Size>
fixed_string(const Unit (&)[Size]) -> fixed_string<detail::capacity_for(Size)>;

// The length of a view is not part of its type. Compilers do not store the zeros that fill the rest.
template <class Text>
fixed_string(const Text&) -> fixed_string<detail::longest_argument>;

// Text is deduced, so that nothing that merely converts to a text_view comes here.
template <detail::output_stream Stream, class Text>
  requires requires(const Text* text, const text_view* view) { view = text; }
Stream& operator<<(Stream& out, const Text& text) {
  out.write(text.chars, static_cast<decltype(out.width())>(text.length));
  return out;
}

template <detail::output_stream Stream, detail::size_type Capacity>
Stream& operator<<(Stream& out, const fixed_string<Capacity>& text) {
  out << text.c_str();
  return out;
}

}  // namespace alphametic
