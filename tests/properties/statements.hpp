// Random true statements in plain digits. Hiding their digits makes a puzzle with a known solution.
#pragma once

#include "dice.hpp"
#include "model.hpp"

namespace model {

enum class family { language, logic, sum, sum_with_rules, product, sum_of_products, conditions, system, question };

struct named_family {
  family kind;
  const char* name;
};

inline constexpr named_family families[] = {
    {family::language, "language"},  // arithmetic and comparisons
    {family::logic, "logic"},        // the same with or, and, not, count, tests and functions
    {family::sum, "sum"},
    {family::sum_with_rules, "sum_with_rules"},  // repeats, wildcards and shown digits
    {family::product, "product"},
    {family::sum_of_products, "sum_of_products"},
    {family::conditions, "conditions"},  // an equation with side conditions
    {family::system, "system"},          // several equations
    {family::question, "question"},
};

// Throws beyond_limits when chance leads nowhere.
std::vector<relation> random_statement(family kind, int base, bool leading_zeros, dice& chance);

// An expression whose words are yet to be given their letters.
expression random_question(int base, dice& chance);

}  // namespace model
