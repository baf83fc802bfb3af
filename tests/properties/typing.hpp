// Writes a puzzle as text.
#pragma once

#include "dice.hpp"
#include "model.hpp"

namespace model {

// Chance picks the case of each letter, the spelling of each sign, and parentheses that change nothing.
std::string typed(const puzzle& problem, dice& chance);
std::string typed(const puzzle& problem, const expression& question, dice& chance);

// As rules::wildcard spells them.
std::string wildcards_of(const puzzle& problem);

// The arguments that pose the puzzle in C++: a literal, then its rules.
std::string as_arguments(const puzzle& problem);

}  // namespace model
