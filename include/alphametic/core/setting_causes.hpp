// What can be wrong with arithmetic that is to be made into a puzzle.
#pragma once

// X(cause, kind, what is wrong, what would mend it)
#define ALPHAMETIC_SETTING_CAUSES(X)                                                                                   \
  X(not_arithmetic, syntax, "this is not one product, one division or a sum of numbers",                               \
    "write it as 1234 * 56, 9876 / 54 or 12 + 34")                                                                     \
  X(false_arithmetic, no_solution, "the arithmetic is false",                                                          \
    "leave out the result, and it is worked out, with any remainder")                                                  \
  X(undrawable_arithmetic, no_solution,                                                                                \
    "the arithmetic cannot be drawn, as a factor, the divisor or the result is 0 or less", "choose other numbers")     \
  X(skeleton_of_sum, syntax, "a sum has no working to hide", "give a key for its letters, or a product or a division") \
  X(skeleton_rules, bad_rules, "no skeleton of this arithmetic has one solution under these rules",                    \
    "leave out exclusive; in a base above 10, where larger digits cannot be shown, give a key")                        \
  X(bad_key, bad_word, "the key is not a word of letters", "give one letter for each digit, such as BLACKHORSE")       \
  X(key_length, bad_word, "the key does not have one letter for each digit of the base",                               \
    "give ten letters in base 10, for 0 to 9")                                                                         \
  X(key_repeats_letter, bad_word, "the key has a letter twice", "give a different letter for each digit")              \
  X(key_not_unique, several_solutions, "with letters for its digits this arithmetic has more than one solution",       \
    "choose longer or other numbers; another key would not help")
