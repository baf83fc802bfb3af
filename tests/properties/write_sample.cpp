// Prints the random puzzles that compile_time.cpp hands to the compiler.
#include <iostream>

#include "random_puzzle.hpp"
#include "typing.hpp"

int main() {
  constexpr int puzzles_per_family = 4;
  model::dice chance(2);
  for (const auto& [kind, name] : model::families) {
    for (int i = 0; i < puzzles_per_family; ++i) {
      const model::solved_puzzle problem = model::random_puzzle(kind, chance);
      std::cout << "BOTH_TIMES_AGREE(" << problem.solutions.size() << ", " << problem.variables.size() << ", "
                << model::as_arguments(problem) << ");\n";
    }
  }
}
