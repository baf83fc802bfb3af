// Text that owns its characters. It stands in for std::string, which Clang cannot use in constant expressions.
#pragma once

#include <string_view>

#include "../core/fixed_string.hpp"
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
  constexpr printed_text& operator+=(char character) {
    chars_.push_back(character);
    return *this;
  }
  constexpr printed_text& operator+=(text_view more) {
    const int count = static_cast<int>(more.length);
    if (chars_.size + count > chars_.capacity) chars_.reserve(2 * chars_.size + count + 32);
    for (int i = 0; i < count; ++i) chars_.items[chars_.size++] = more.chars[i];
    return *this;
  }
  constexpr void clear() { chars_.size = 0; }
  constexpr void repeat(char character, int count) {
    for (int i = 0; i < count; ++i) chars_.push_back(character);
  }
  constexpr void add_number(int number) {
    if (number >= 10) add_number(number / 10);
    chars_.push_back(detail::name_of_digit(number % 10));
  }

  constexpr char& operator[](int index) { return chars_[index]; }
  [[nodiscard]] constexpr const char* data() const { return chars_.items == nullptr ? "" : chars_.items; }
  [[nodiscard]] constexpr detail::size_type size() const { return static_cast<detail::size_type>(chars_.size); }
  constexpr operator std::string_view() const { return {data(), size()}; }
  friend constexpr bool operator==(const printed_text& left, std::string_view right) {
    return std::string_view(left) == right;
  }

  // A copy that a constexpr variable can hold.
  template <detail::size_type Capacity = 4096>
  [[nodiscard]] constexpr fixed_string<Capacity> fixed() const {
    if (size() > Capacity) detail::the_text_needs_a_larger_capacity();
    return *this;
  }

 private:
  detail::vector<char> chars_;
};

}  // namespace alphametic
