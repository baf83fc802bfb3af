// Text of any length that owns its characters. It stands in for std::string, whose header costs more than a solve.
#pragma once

#include "fixed_string.hpp"
#include "vector.hpp"

namespace alphametic {

namespace detail {

template <class Char>
class basic_owned_text {
 public:
  using value_type = Char;

  constexpr void push_back(char character) { chars_.push_back(character); }

  [[nodiscard]] constexpr const char* data() const ALPHAMETIC_BORROWS { return chars_.size == 0 ? "" : chars_.items; }
  [[nodiscard]] constexpr size_type size() const { return static_cast<size_type>(chars_.size); }
  [[nodiscard]] constexpr bool empty() const { return chars_.size == 0; }
  [[nodiscard]] constexpr const char* begin() const { return data(); }
  [[nodiscard]] constexpr const char* end() const { return data() + size(); }

  template <string_view_like View>
  constexpr operator View() const ALPHAMETIC_BORROWS {
    return View(data(), size());
  }

  constexpr bool operator==(const basic_owned_text& other) const { return text_view(*this) == other; }
  template <class Text>
    requires requires(const Text& text) { text_view(text); }
  constexpr bool operator==(const Text& text) const {
    return text_view(*this) == text;
  }

  template <output_stream Stream>
  friend Stream& operator<<(Stream& out, const basic_owned_text& text) {
    return out << text_view(text);
  }

 private:
  vector<Char> chars_;
};

}  // namespace detail

using owned_text = detail::basic_owned_text<char>;

}  // namespace alphametic
