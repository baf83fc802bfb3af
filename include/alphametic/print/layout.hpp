// A puzzle laid out once, for printing any number of its solutions.
#pragma once

#include "arrangement.hpp"

namespace alphametic {

// std::string, printed_text and their like.
template <class Text>
concept editable_text = requires(Text& text, std::string_view more) {
  text += more;
  text[text.size() - 1] = '0';
};

class layout {
 public:
  // `digits` are those of a solution, or of a solver that has found one.
  [[nodiscard]] constexpr printed_text filled(const unsigned char* digits) const { return stencil_.filled(digits); }
  template <editable_text Text>
  constexpr void append_to(Text& out, const unsigned char* digits) const {
    stencil_.append_to(out, digits);
  }

 private:
  friend constexpr layout page_layout(const puzzle& subject);
  friend constexpr layout line_layout(const puzzle& subject);

  detail::stencil stencil_;
};

// As to_text() prints a solution.
constexpr layout page_layout(const puzzle& subject) {
  layout made;
  made.stencil_ = detail::printing::page_of(detail::printing::spelt_puzzle(subject));
  return made;
}

// As to_line() prints a solution.
constexpr layout line_layout(const puzzle& subject) {
  layout made;
  made.stencil_ = detail::printing::one_line_of(detail::printing::spelt_puzzle(subject));
  return made;
}

}  // namespace alphametic
