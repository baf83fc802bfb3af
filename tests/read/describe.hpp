// Writes out what the reader made of a text, so that a test can compare it with a string.
#pragma once

#include <alphametic/read/owned_puzzle.hpp>
#include <map>
#include <string>
#include <string_view>

namespace reader_tests {

using namespace alphametic;
using namespace alphametic::detail;

// ASCII letters are capitals, any other letter is @ and its number, and a wildcard is ?.
inline std::string describe_places(const puzzle_view& read, const node& word) {
  std::string text;
  for (const symbol* place = read.places + word.left; place != read.places + word.left + word.right; ++place) {
    std::string name = *place < first_variable ? std::string{name_of_digit(*place)} : "?";
    for (int i = 0; i < read.letter_count; ++i) {
      if (read.letters[i].variable != *place - first_variable) continue;
      const char32_t code = read.letters[i].folded;
      name = code < 0x80 ? std::string{static_cast<char>(code - 'a' + 'A')} : "@" + std::to_string(i);
    }
    text += name;
  }
  return text;
}

// Every operation is in parentheses, and a slice is in square brackets.
inline std::string describe_node(const puzzle_view& read, int index) {
  using enum operation;
  static const std::map<operation, std::string> signs = {{negate, "-"},
                                                         {add, "+"},
                                                         {subtract, "-"},
                                                         {multiply, "*"},
                                                         {divide, "/"},
                                                         {modulo, "%"},
                                                         {power, "^"},
                                                         {equal, "="},
                                                         {not_equal, "!="},
                                                         {less, "<"},
                                                         {less_equal, "<="},
                                                         {greater, ">"},
                                                         {greater_equal, ">="},
                                                         {prime, "prime "},
                                                         {square, "square "},
                                                         {cube, "cube "},
                                                         {triangular, "triangular "},
                                                         {even, "even "},
                                                         {odd, "odd "},
                                                         {both, " and "},
                                                         {either, " or "},
                                                         {opposite, "not "},
                                                         {truth, "truth "},
                                                         {absolute, "abs "},
                                                         {exact_root, "sqrt "},
                                                         {floor_root, "isqrt "},
                                                         {factorial, "!"},
                                                         {floor_divide, "//"},
                                                         {common_divisor, " gcd "}};
  const node& at = read.nodes[index];
  if (at.op == word) return describe_places(read, at);
  if (at.op == slice) return "[" + describe_places(read, at) + "]";
  if (at.op == distinct) return "distinct " + describe_places(read, at);
  const std::string left = describe_node(read, at.left);
  const std::string text =
      operand_count(at.op) == 1 ? signs.at(at.op) + left : left + signs.at(at.op) + describe_node(read, at.right);
  return is_comparison(at.op) || is_test(at.op) ? text : "(" + text + ")";
}

// The relations and the question with "; " between them, or the cause of the error and its "line:column".
inline std::string describe(const puzzle_view& read, const error& failure) {
  if (failure) {
    return std::string(name_of(failure.cause)) + " " + std::to_string(failure.line) + ":" +
           std::to_string(failure.column);
  }
  std::string relations;
  for (int i = 0; i < read.node_count; ++i) {
    if (read.nodes[i].must_hold) relations += (relations.empty() ? "" : "; ") + describe_node(read, i);
  }
  return read.question == nowhere ? relations : relations + "; find " + describe_node(read, read.question);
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

inline std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace reader_tests
