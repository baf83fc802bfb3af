// Writes out what the reader made of a text, so that a test can compare it with a string.
#pragma once

#include <alphametic/read/owned_puzzle.hpp>
#include <string>
#include <string_view>

namespace reader_tests {

using namespace alphametic;
using namespace alphametic::detail;

// ASCII letters are capitals, any other letter is @ and its number, and a wildcard is ?.
inline std::string describe_place(const puzzle_view& read, symbol place) {
  if (place < first_variable) return {name_of_digit(place)};
  for (int i = 0; i < read.letter_count; ++i) {
    if (read.letters[i].variable != place - first_variable) continue;
    const char32_t code = read.letters[i].folded;
    return code < 0x80 ? std::string{static_cast<char>(code - 'a' + 'A')} : "@" + std::to_string(i);
  }
  return "?";
}

// Every operation is in parentheses, and a slice is in square brackets.
inline std::string describe_node(const puzzle_view& read, int index) {
  constexpr const char* signs[] = {"",  "",   "-", "+",  "-", "*",  "/",     "%",     "^",
                                   "=", "!=", "<", "<=", ">", ">=", "prime", "square"};
  const node& at = read.nodes[index];
  const std::string sign = signs[static_cast<int>(at.op)];
  if (at.op == operation::word || at.op == operation::slice) {
    std::string word;
    for (int i = 0; i < at.right; ++i) word += describe_place(read, read.places[at.left + i]);
    return at.op == operation::word ? word : "[" + word + "]";
  }
  if (at.op == operation::negate) return "(-" + describe_node(read, at.left) + ")";
  if (at.op >= operation::prime) return sign + " " + describe_node(read, at.left);
  const std::string both = describe_node(read, at.left) + sign + describe_node(read, at.right);
  return at.op >= operation::equal ? both : "(" + both + ")";
}

// The relations with "; " between them, or the cause of the error and its "line:column".
inline std::string describe(const puzzle_view& read, const error& failure) {
  if (failure)
    return std::string(name_of(failure.cause)) + " " + std::to_string(failure.line) + ":" + std::to_string(failure.column);
  std::string relations;
  for (int i = 0; i < read.node_count; ++i) {
    if (read.nodes[i].op >= operation::equal) relations += (relations.empty() ? "" : "; ") + describe_node(read, i);
  }
  return relations;
}

inline std::string describe(std::string_view text, const rules& given = {}) {
  const owned_puzzle read(text, given);
  return describe(read, read.failure);
}

inline std::string repeated(std::string_view unit, int count) {
  std::string text;
  for (int i = 0; i < count; ++i) text += unit;
  return text;
}

}  // namespace reader_tests
