// What can be wrong with a word list, or with what is asked of it.
#pragma once

// X(cause, kind, what is wrong, what would mend it)
#define ALPHAMETIC_GENERATE_CAUSES(X)                                                                                \
  X(no_words, syntax, "the list holds no words", "give words made of letters, one a line")                           \
  X(list_too_long, limit_exceeded, "the list is longer than the limit of 64 MiB", "shorten it")                      \
  X(list_too_long_to_compile, limit_exceeded, "the list is longer than the limit of 1,000 bytes during compilation", \
    "shorten it, or generate at run time")                                                                           \
  X(ambiguous_value, syntax, "this word has more than one value", "give it one whole number, without separators")    \
  X(bad_addends, bad_rules, "the number of addends is not a range within 2 to 1,000", "choose one such as 2 to 8")   \
  X(bad_result_word, bad_word, "the result is not one word", "give one word made of letters")                        \
  X(bad_required_word, bad_word, "a word that must appear is not a word", "give a few words made of letters")        \
  X(products_and_quotients, bad_rules, "products and quotients cannot be made together", "choose one of them")       \
  X(long_form_of_sum, bad_rules, "only products and quotients have a long form", "ask for one of them too")          \
  X(needs_two_operands, bad_rules, "a quotient or a long multiplication has two operands", "leave out the addends")  \
  X(word_without_value, bad_word, "the result or a word that must appear has no value", "choose it from the list")
