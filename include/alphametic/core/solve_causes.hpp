// What can go wrong after a puzzle has been read.
#pragma once

// X(cause, kind, what is wrong, what would mend it)
#define ALPHAMETIC_SOLVE_CAUSES(X)                                                                                    \
  X(no_solution, no_solution, "the puzzle has no solution", "check its spelling and its rules")                       \
  X(several_solutions, several_solutions, "the puzzle has several solutions",                                         \
    "add a relation, or use solve_any, solve_all or count")                                                           \
  X(no_question, syntax, "no question is asked", "give an expression in the letters of the puzzle")                   \
  X(several_values, several_solutions, "the solutions give the question different values",                            \
    "add a relation, or use values, maximum or minimum")                                                              \
  X(undefined_value, no_solution, "the question has no value for a solution, as after a division by zero",            \
    "add a relation that rules such solutions out")                                                                   \
  X(gave_up, gave_up, "the search gave up before it finished", "raise rules::max_steps, or solve at run time")        \
  X(too_large_to_compile, gave_up, "the puzzle is too large to work on during compilation", "solve it at run time")   \
  X(predicate_not_constant, gave_up, "the predicate is not a constant expression for one of the solutions",           \
    "use a short lambda with no captures, and check its words; or solve at run time")                                 \
  X(number_too_large, limit_exceeded, "a comparison needs numbers too large to compute", "use smaller powers")        \
  X(prime_too_large, limit_exceeded, "prime() takes numbers of up to 64 bits", "test a shorter word")                 \
  X(too_many_to_compile, limit_exceeded, "the solutions hold more than the limit of 100,000 digits",                  \
    "use count, or solve at run time")                                                                                \
  X(too_many_to_list, limit_exceeded, "the solutions hold more than the limit of 50,000,000 digits",                  \
    "use count, or stream them with alphametic::solver")                                                              \
  X(too_many_values, limit_exceeded,                                                                                  \
    "the question has more than the limit of 10,000 values during compilation, or 5,000,000 at run time",             \
    "use maximum or minimum, or stream them with alphametic::solver")                                                 \
  X(too_many_to_map, limit_exceeded, "the puzzle has more than word_map's limit of 256 words",                        \
    "use digit_map or solve")                                                                                         \
  X(table_too_long, limit_exceeded, "the table is longer than the limit of 250,000 bytes or 10,000 lines",            \
    "split it in two")                                                                                                \
  X(unknown_letter, bad_word, "the word is not made of letters of the puzzle", "check its spelling")                  \
  X(value_too_large, limit_exceeded, "the value of the word is past 64 bits",                                         \
    "take its digits as text with digits_of")                                                                         \
  X(no_such_solution, no_solution, "the solver has not just found a solution", "ask after next() has returned found") \
  X(failed_verification, internal, "the search found digits that the verifier rejects",                               \
    "report this puzzle as a bug in alphametic")
