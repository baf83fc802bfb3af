// The text that printing returns. It stands in for std::string, which Clang cannot use in constant expressions.
#pragma once

#include <string_view>

#include "../core/fixed_string.hpp"
#include "../core/numeral.hpp"
#include "../core/owner.hpp"
#include "../core/result.hpp"
#include "../core/vector.hpp"

namespace alphametic {

namespace detail {

// Not constexpr, so a constant evaluation that reaches it fails with its name.
[[noreturn]] inline void the_text_needs_a_larger_capacity() { stop("the text needs a larger capacity"); }

}  // namespace detail

// On the heap: for run time, and for use within one constant expression.
class printed_text {
 public:
  using value_type = char;

  constexpr printed_text() = default;
  constexpr explicit printed_text(text_view first) { *this += first; }

  constexpr void push_back(char character) { chars_.push_back(character); }
  constexpr printed_text& operator+=(char character) {
    chars_.push_back(character);
    return *this;
  }
  constexpr printed_text& operator+=(text_view more) {
    const int count = static_cast<int>(more.length);
    // `more` may be part of this text, so the old characters live until it has been copied.
    detail::vector<char> old;
    if (chars_.size + count > chars_.capacity) {
      old = detail::moved(chars_);
      chars_.reserve(2 * old.size + count + 32);
      copy_in(old.items, old.size);
    }
    copy_in(more.chars, count);
    return *this;
  }
  constexpr void clear() { chars_.size = 0; }
  constexpr void repeat(char character, int count) {
    for (int i = 0; i < count; ++i) chars_.push_back(character);
  }

  constexpr char& operator[](detail::size_type index) { return chars_[static_cast<int>(index)]; }
  [[nodiscard]] constexpr const char* data() const ALPHAMETIC_BORROWS { return empty() ? "" : chars_.items; }
  [[nodiscard]] constexpr detail::size_type size() const { return static_cast<detail::size_type>(chars_.size); }
  [[nodiscard]] constexpr bool empty() const { return chars_.size == 0; }
  [[nodiscard]] constexpr const char* begin() const { return data(); }
  [[nodiscard]] constexpr const char* end() const { return data() + size(); }
  constexpr operator std::string_view() const ALPHAMETIC_BORROWS { return {data(), size()}; }
  template <class Text>
    requires requires(const Text& text) { text_view(text); }
  constexpr bool operator==(const Text& other) const {
    return text_view(*this) == other;
  }
  constexpr bool operator==(const printed_text& other) const { return text_view(*this) == other; }

  // A copy that a constexpr variable can hold.
  template <detail::size_type Capacity = 4096>
  [[nodiscard]] constexpr fixed_string<Capacity> fixed() const {
    if (size() > Capacity) detail::the_text_needs_a_larger_capacity();
    return *this;
  }

 private:
  detail::vector<char> chars_;

  constexpr void copy_in(const char* chars, int count) {
    char* const out = chars_.items + chars_.size;
    for (int i = 0; i < count; ++i) out[i] = chars[i];
    chars_.size += count;
  }
};

}  // namespace alphametic
