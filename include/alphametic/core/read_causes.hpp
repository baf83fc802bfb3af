// What can be wrong with the text of a puzzle or with its rules.
#pragma once

// X(cause, kind, what is wrong, what would mend it)
#define ALPHAMETIC_READ_CAUSES(X)                                                               \
  X(not_utf8, not_utf8, "the text is not UTF-8", "save it as UTF-8")                            \
  X(too_many_letters, too_many_letters, "the puzzle has more letters than the base has digits", \
    "use a larger base or fewer letters")
