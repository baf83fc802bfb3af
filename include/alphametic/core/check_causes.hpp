// What can be wrong with an answer to check.
#pragma once

// X(cause, kind, what is wrong, what would mend it)
#define ALPHAMETIC_CHECK_CAUSES(X)                                                                          \
  X(answer_not_digits, digit_outside_base, "the answer to check has a letter that is no digit of the base", \
    "write the puzzle again with a digit in every place")
