// The tests' own idea of a puzzle. Like the brute force and the generators, it knows nothing of the library.
#pragma once

#include <string>
#include <vector>

namespace model {

// Most significant first.
using numeral = std::vector<int>;
// The digit of each variable.
using assignment = std::vector<int>;

struct place {
  int digit = 0;
  // Which variable hides the digit; -1 if it is shown.
  int variable = -1;
};

// `op` is one of + - * / % ^, or '~' for unary minus, 'w' for a word, '#' for a word that is to stay shown.
struct expression {
  char op = 'w';
  std::vector<expression> operands{};
  std::vector<place> places{};
};

// A chain with a comparison between each two sides, or "prime" or "square" with one side.
struct relation {
  std::vector<std::string> tests;
  std::vector<expression> sides;
};

struct variable {
  bool is_wildcard = false;
  // The letter's position in alphabetical order.
  int rank = 0;
};

struct puzzle {
  int base = 10;
  // "single_digit", "never" or "allowed".
  std::string zero = "single_digit";
  // As rules::digits spells them; empty for all.
  std::string digits;
  bool exclusive = false;
  // Whether the letter W is a wildcard.
  bool w_is_wildcard = false;
  std::vector<relation> relations;
  // In the order of their first appearance.
  std::vector<variable> variables;
  std::string text;
};

inline constexpr int alphabet_size = 14;

inline char digit_name(int digit) { return "0123456789abcdefghijklmnopqrstuvwxyz"[digit]; }

// The item at a signed index.
template <class Items>
auto& at(Items& items, int index) {
  return items[static_cast<std::size_t>(index)];
}

}  // namespace model
