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
  X(prime_too_large, limit_exceeded, "prime() takes numbers of up to 64 bits", "test a shorter word")               \
  X(too_many_to_compile, limit_exceeded, "the solutions hold more than the limit of 100,000 digits",                \
    "use count, or solve at run time")                                                                              \
  X(too_many_to_list, limit_exceeded, "the solutions hold more than the limit of 50,000,000 digits",                \
    "use count, or stream them with alphametic::solver")                                                            \
  X(too_many_to_map, limit_exceeded, "the puzzle has more than word_map's limit of 256 words",                      \
    "use digit_map or solve")                                                                                       \
  X(unknown_letter, bad_word, "the word is not made of letters of the puzzle", "check its spelling")                \
  X(value_too_large, limit_exceeded, "the value of the word is past 64 bits",                                       \
    "take its digits as text with digits_of")                                                                       \
  X(no_such_solution, no_solution, "the index is past the last solution", "compare it with size()")                 \
  X(failed_verification, internal, "the search found digits that the verifier rejects",                             \
    "report this puzzle as a bug in alphametic")
