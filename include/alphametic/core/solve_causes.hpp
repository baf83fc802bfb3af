// What can go wrong after a puzzle has been read.
#pragma once

// X(cause, kind, what is wrong, what would mend it)
#define ALPHAMETIC_SOLVE_CAUSES(X)                                                                                  \
  X(no_solution, no_solution, "the puzzle has no solution", "check its spelling and its rules")                     \
  X(several_solutions, several_solutions, "the puzzle has several solutions",                                       \
    "add a relation, or use solve_any, solve_all or count")                                                         \
  X(gave_up, gave_up, "the search gave up before it finished", "raise rules::max_steps, or solve at run time")      \
  X(too_large_to_compile, gave_up, "the puzzle is too large to work on during compilation", "solve it at run time") \
  X(number_too_large, limit_exceeded, "a comparison needs numbers too large to compute", "use smaller powers")      \
  X(prime_too_large, limit_exceeded, "prime() takes numbers of up to 64 bits", "test a shorter word")
