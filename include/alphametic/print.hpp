// Puzzles, solutions and errors as text, at run time and during compilation.
#pragma once

#include <ostream>

#include "core/compiler.hpp"

ALPHAMETIC_BEGIN_INCLUDES
#include "answer/solution.hpp"
#include "print/diagnostic.hpp"
#include "print/layout.hpp"
#include "verify/number.hpp"
ALPHAMETIC_END_INCLUDES

namespace alphametic {

namespace detail {

// To stay small, a solution holds only the text of its puzzle.
constexpr stencil laid_out_for(const solution& answer, stencil (*lay_out)(const printing::spelt_puzzle&)) {
  const owned_puzzle subject(answer.text(), answer.rules());
  if (subject.failure) return {};
  return lay_out({subject, answer.text()});
}

}  // namespace detail

// The puzzle laid out without its answer, in whole lines that read back as the same puzzle.
constexpr printed_text to_text(const puzzle& subject) {
  return detail::printing::blank_of(detail::printing::spelt_puzzle(subject));
}

// The puzzle beside its numbers, in columns or in the shape that it was drawn, then the table of letters.
constexpr printed_text to_text(const solution& answer) {
  return detail::laid_out_for(answer, detail::printing::page_of).filled(answer.digits());
}

// The numbers alone, with no line break: "9567 + 1085 = 10652".
constexpr printed_text to_line(const solution& answer) {
  return detail::laid_out_for(answer, detail::printing::one_line_of).filled(answer.digits());
}

// Each solution in turn, with a blank line between them. They may be of different puzzles.
constexpr printed_text to_text(const solutions& answers) {
  if (answers.empty()) return printed_text("No solution\n");
  printed_text pages;
  detail::stencil page;
  const solution* laid_out = nullptr;
  for (const solution& answer : answers) {
    if (laid_out != nullptr) pages += '\n';
    if (laid_out == nullptr || laid_out->text() != answer.text()) {
      page = detail::laid_out_for(answer, detail::printing::page_of);
      laid_out = &answer;
    }
    page.append_to(pages, answer.digits());
  }
  return pages;
}

inline std::ostream& operator<<(std::ostream& out, const printed_text& text) { return out << std::string_view(text); }
inline std::ostream& operator<<(std::ostream& out, const puzzle& subject) { return out << to_text(subject); }
inline std::ostream& operator<<(std::ostream& out, const solution& answer) { return out << to_text(answer); }
inline std::ostream& operator<<(std::ostream& out, const solutions& answers) { return out << to_text(answers); }

// One line, with a space between them.
inline std::ostream& operator<<(std::ostream& out, const item_range<number>& values) {
  for (const number& value : values) out << (&value == values.begin() ? "" : " ") << value;
  return out;
}

// One line. An error does not hold the puzzle: to_text(error, puzzle) shows the place too.
inline std::ostream& operator<<(std::ostream& out, const error& failure) { return out << to_line(failure); }

template <class Value>
  requires requires(std::ostream& out, const Value& value) { out << value; }
std::ostream& operator<<(std::ostream& out, const result<Value>& outcome) {
  return outcome.has_value() ? out << *outcome : out << outcome.error() << '\n';
}

}  // namespace alphametic
