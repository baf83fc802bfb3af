// The meaning of expressions and relations, on Boost.Multiprecision rationals.
#pragma once

#include <optional>

#include "model.hpp"

namespace model {

// Thrown for what the library may rightly refuse, or what would take the tests too long.
struct beyond_limits {};

struct fraction {
  bool negative = false;
  numeral numerator;
  numeral denominator;
};

// The value with the planted digits; nothing if it divides by zero.
std::optional<fraction> planted_value(const expression& formula, int base);

struct question_values {
  // By solution, as "-7/2" or "undefined".
  std::vector<std::string> texts;
  // The first solutions with these values; -1 if none has a value.
  int greatest = -1;
  int least = -1;
};

question_values values_of(const expression& question, int base, const std::vector<assignment>& solutions);

// An empty assignment stands for the planted digits.
bool holds(const relation& claim, int base, const assignment& digits = {});

}  // namespace model
