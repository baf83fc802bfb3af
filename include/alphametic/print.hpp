// Solutions and errors as text, at run time and during compilation.
#pragma once

#include <ostream>

#include "answer/solution_view.hpp"
#include "print/diagnostic.hpp"
#include "print/page.hpp"

namespace alphametic {

// The puzzle beside its numbers, in columns or in the shape that it was drawn, then the table of letters.
constexpr printed_text to_text(const solution_view& answer) {
  return detail::page_of({answer.text(), answer.rules()}).filled(answer.digits());
}

// The numbers alone, with no line break: "9567 + 1085 = 10652".
constexpr printed_text to_line(const solution_view& answer) {
  return detail::one_line_of({answer.text(), answer.rules()}).filled(answer.digits());
}

// Each solution in turn, with a blank line between them.
template <detail::default_constructible Solution>
constexpr printed_text to_text(const solution_range<Solution>& answers) {
  printed_text pages;
  if (answers.empty()) return pages += "No solution\n";
  const detail::stencil page = detail::page_of({answers.front().text(), answers.front().rules()});
  for (const solution_view& answer : answers) {
    if (pages.size() > 0) pages += '\n';
    pages += page.filled(answer.digits());
  }
  return pages;
}

inline std::ostream& operator<<(std::ostream& out, const printed_text& text) { return out << std::string_view(text); }

inline std::ostream& operator<<(std::ostream& out, const solution_view& answer) { return out << to_text(answer); }

template <detail::default_constructible Solution>
std::ostream& operator<<(std::ostream& out, const solution_range<Solution>& answers) {
  return out << to_text(answers);
}

// One line. An error does not hold the puzzle: to_text(error, puzzle) shows the place too.
inline std::ostream& operator<<(std::ostream& out, const error& failure) { return out << to_line(failure); }

template <class Value>
  requires requires(std::ostream& out, const Value& value) { out << value; }
std::ostream& operator<<(std::ostream& out, const result<Value>& outcome) {
  return outcome.has_value() ? out << *outcome : out << outcome.error() << '\n';
}

}  // namespace alphametic
