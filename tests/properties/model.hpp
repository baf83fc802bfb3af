// The tests' own idea of a puzzle. Like the brute force and the generators, it knows nothing of the library.
#pragma once

#include <optional>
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

struct relation;

// `op` is one of + - * / % ^ !, or '~' for unary minus, 'w' for a word, '#' for a word that is to stay shown,
// 'f' for //, or a function: 'a' abs, 'c' count, 'g' gcd, 'i' isqrt, 's' sqrt.
// A template, so that Clang 14 looks into the lists only once `relation` is complete.
template <class Relation>
struct expression_with {
  char op = 'w';
  std::vector<expression_with> operands{};
  std::vector<place> places{};
  std::vector<Relation> counted{};
};
using expression = expression_with<relation>;

// A chain with a comparison between each two sides; a test such as "prime" of one side; "distinct" with words for
// sides; or "or", "and" or "not" with parts.
struct relation {
  std::vector<std::string> tests;
  std::vector<expression> sides{};
  std::vector<relation> parts{};
};

inline bool is_chain(const relation& claim) { return claim.tests[0][0] < 'a'; }

// Calls visit(word, whether it is in an exponent) for each word of a relation or an expression, in reading order.
template <class Tree, class Visit>
void for_each_word(Tree& tree, const Visit& visit, bool in_exponent = false) {
  if constexpr (requires { tree.sides; }) {
    for (auto& side : tree.sides) for_each_word(side, visit, in_exponent);
    for (auto& part : tree.parts) for_each_word(part, visit, in_exponent);
  } else {
    if (!tree.places.empty()) visit(tree, in_exponent);
    for (auto& operand : tree.operands) {
      for_each_word(operand, visit, in_exponent || (tree.op == '^' && &operand != tree.operands.data()));
    }
    for (auto& claim : tree.counted) for_each_word(claim, visit, in_exponent);
  }
}

struct variable {
  bool is_wildcard = false;
  // The letter's position in alphabetical order.
  int rank = 0;
  // For a wildcard: which of the puzzle's limits it has, or -1.
  int limit = -1;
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
  // The digits of the wildcards O and V, if the puzzle has them.
  std::vector<std::string> limits;
  bool repeats = false;
  std::vector<relation> relations;
  std::optional<expression> question;
  // In the order of their first appearance.
  std::vector<variable> variables;
  std::string text;
  std::string question_text;
};

inline constexpr int alphabet_size = 14;

inline char digit_name(int digit) { return "0123456789abcdefghijklmnopqrstuvwxyz"[digit]; }

// The item at a signed index.
template <class Items>
auto& at(Items& items, int index) {
  return items[static_cast<std::size_t>(index)];
}

}  // namespace model
