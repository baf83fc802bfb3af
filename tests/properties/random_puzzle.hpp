// Random puzzles, each with the brute force's solutions.
#pragma once

#include "exact.hpp"
#include "statements.hpp"

namespace model {

struct solved_puzzle : puzzle {
  std::vector<assignment> solutions;
  question_values values;
};

// Most have a planted solution, so that a search which prunes too much is found out.
solved_puzzle random_puzzle(family kind, dice& chance);

}  // namespace model
