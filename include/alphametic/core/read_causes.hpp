// What can be wrong with the text of a puzzle or with its rules.
#pragma once

// X(cause, kind, what is wrong, what would mend it)
#define ALPHAMETIC_READ_CAUSES(X)                                                                                      \
  X(not_utf8, not_utf8, "the text is not UTF-8 (it may be Latin-1 or another old encoding)", "save it as UTF-8")       \
  X(utf16_text, not_utf8, "the text is UTF-16 or UTF-32, not UTF-8", "save it as UTF-8")                               \
  X(binary_text, not_utf8, "this is binary data, not UTF-8 text", "give the puzzle as plain text")                     \
  X(bad_base, bad_rules, "the base is not between 2 and 36", "choose a base from 2 to 36")                             \
  X(bad_digit_set, bad_rules, "the allowed digits are not digits of the base",                                         \
    "list one or more digits of the base, as in 2357")                                                                 \
  X(bad_wildcard, bad_rules, "the list of wildcards is malformed",                                                     \
    "name single letters, each alone or with digits of the base, as in X or O=13579 E=02468")                          \
  X(text_too_long, limit_exceeded, "the puzzle is longer than the limit of 64 KiB", "shorten it")                      \
  X(word_too_long, limit_exceeded, "a word is longer than the limit of 256 places", "shorten the word")                \
  X(too_many_wildcards, limit_exceeded, "the puzzle has more than the limit of 1,024 wildcards",                       \
    "show some of their digits")                                                                                       \
  X(nested_too_deeply, limit_exceeded, "the formula has more than the limit of 64 levels of nesting",                  \
    "use fewer parentheses, powers or signs")                                                                          \
  X(too_many_letters, too_many_letters, "the puzzle has more letters than the base has digits",                        \
    "use a larger base, or the rule `repeats` (--repeats) to let letters share a digit")                               \
  X(too_many_repeating_letters, limit_exceeded, "the puzzle has more than the limit of 256 letters",                   \
    "use fewer letters")                                                                                               \
  X(too_many_readings, limit_exceeded, "the text can be read in too many ways to try them all",                        \
    "write ? for each wildcard and line up the rows")                                                                  \
  X(unknown_function, syntax, "no function has this name",                                                             \
    "put * before the ( of a product; the functions are prime square cube triangular even odd distinct not count abs " \
    "gcd sqrt isqrt")                                                                                                  \
  X(wrong_argument_count, syntax, "this function has the wrong number of arguments",                                   \
    "gcd takes two, count and distinct one or more, and the others one")                                               \
  X(distinct_of_no_word, syntax, "distinct takes words, not expressions",                                              \
    "list the words whose places differ, as in distinct(AB, CD)")                                                      \
  X(letter_not_in_puzzle, syntax, "the question has a letter or a wildcard that the puzzle lacks",                     \
    "ask about the letters of the puzzle")                                                                             \
  X(bad_question, syntax, "a question is one expression, not a relation or a list",                                    \
    "ask for one value, as in find A + B")                                                                             \
  X(latex_text, syntax, "this looks like LaTeX, which is not read", "type the puzzle plainly, as in TWO + TWO = FOUR") \
  X(table_text, syntax, "this looks like a table, which is not read",                                                  \
    "type each row as one word, without the borders of the cells")                                                     \
  X(sentence_text, syntax, "this looks like a sentence, which is not read",                                            \
    "type only the puzzle, or put # before the sentence or a colon after it")                                          \
  X(ambiguous_bullet, syntax, "this dash could be a bullet or a minus sign",                                           \
    "remove a bullet, or write a minus against its word, as in -A")                                                    \
  X(ambiguous_bang, syntax, "the last ! could be a factorial or an exclamation mark",                                  \
    "write a factorial as (L)!, or remove the mark")                                                                   \
  X(ambiguous_not_equal, syntax, "this != could end a factorial or mean not equal", "write A! = B or A != B")          \
  X(ambiguous_dot, syntax, "this dot could be a wildcard or punctuation",                                              \
    "write ? for a wildcard, and leave out full stops and ellipses")                                                   \
  X(ambiguous_row_order, syntax, "the first partial product could belong to the first digit or to the last",           \
    "shift each row under its digit, without trailing zeros")                                                          \
  X(ambiguous_last_zero, syntax, "this could be the last digit of a partial product or a 0 for its shift",             \
    "indent the rows, so that each ends in its column")                                                                \
  X(staggered_rows, syntax, "these staggered rows could be a sum or a long multiplication",                            \
    "line up a sum on the right, or draw both factors and both rules")                                                 \
  X(digit_outside_base, digit_outside_base, "a shown digit is outside the base", "use a larger base or another digit") \
  X(empty_puzzle, syntax, "the puzzle is empty", "write one such as SEND + MORE = MONEY")                              \
  X(unexpected_character, syntax, "this character has no meaning here",                                                \
    "remove it; the operators are + - * / % ^ and = != < <= > >=")                                                     \
  X(missing_word, syntax, "a word is missing", "put a word on each side of every operator")                            \
  X(missing_operator, syntax, "an operator is missing",                                                                \
    "put one such as + or * between the words, and no space inside a word")                                            \
  X(missing_relation, syntax, "nothing is compared: = is missing", "finish the relation, as in SEND + MORE = MONEY")   \
  X(unclosed_parenthesis, syntax, "this parenthesis is never closed", "add the missing )")                             \
  X(unopened_parenthesis, syntax, "this parenthesis was never opened", "remove it, or add the missing (")              \
  X(unmatched_quote, syntax, "this quotation mark has no partner", "remove it, or enclose the whole puzzle")           \
  X(relation_as_number, syntax, "a relation is used as a number", "write relations side by side, with ; between them") \
  X(separator_in_number, syntax, "a . or , between digits could mark decimals or group thousands",                     \
    "write whole numbers without separators, and ; between relations")                                                 \
  X(fractional_exponent, syntax, "an exponent could be a fraction", "keep / and negative powers out of exponents")     \
  X(ambiguous_power, syntax, "a power of a raised power could be (A^2)^B or A^(2^B)", "add parentheses")               \
  X(ambiguous_question_mark, syntax, "the last ? could be a wildcard or a question mark",                              \
    "remove it, or put a full stop after it to keep the wildcard")                                                     \
  X(ambiguous_x, syntax, "this x could be a letter or a times sign",                                                   \
    "write the operators out: + for a sum, * for a product")                                                           \
  X(ambiguous_star, syntax, "this * could be a wildcard or a times sign",                                              \
    "write ? for a wildcard, or set the sign apart from the digits")                                                   \
  X(ambiguous_emphasis, syntax, "the stars around this line could be wildcards or mark italics",                       \
    "remove them, or write ? for a wildcard")                                                                          \
  X(ambiguous_hash, syntax, "this # could be a wildcard or start a comment",                                           \
    "write ? for a wildcard, or put a space after the # of a comment")                                                 \
  X(ambiguous_slashes, syntax, "this // could divide or start a comment",                                              \
    "start a comment with #, or write the divisor in capitals")                                                        \
  X(ambiguous_chain, syntax, "this line could be a chain of equations or a long multiplication",                       \
    "put the product of a chain in parentheses, or ; before each + of a long multiplication")                          \
  X(ambiguous_ligature, syntax, "this ligature could be one letter or several", "type its letters one by one")         \
  X(ambiguous_title, syntax, "this line could be a title or the puzzle",                                               \
    "remove the colon from a puzzle, or put # before a title")                                                         \
  X(ambiguous_fence, syntax, "this word could be a row or the language of a code block",                               \
    "remove it, or start a new line after the backticks")                                                              \
  X(ambiguous_spacing, syntax, "this row could be one word or several",                                                \
    "space all of its letters or none; end a title with a colon")                                                      \
  X(ambiguous_sign, syntax, "this row could be added, or take the sign of another row",                                \
    "put a sign before every row but the first")                                                                       \
  X(ambiguous_order, syntax, "this stack could be worked from the top down or products first",                         \
    "write it as a formula")                                                                                           \
  X(ambiguous_second_stack, syntax, "this row could go on from the total or start another stack",                      \
    "put a sign before it, or write the second stack as a formula")                                                    \
  X(ambiguous_partial_product, syntax, "this partial product could belong to the next digit or to one after a zero",   \
    "shift it under its digit, without trailing zeros")                                                                \
  X(ambiguous_tabs, syntax, "the rows line up one way with narrow tabs and another with wide ones",                    \
    "align the drawing with spaces")                                                                                   \
  X(misaligned_row, syntax, "this row does not line up with the drawing",                                              \
    "put each of its digits in the column where it belongs")                                                           \
  X(missing_row, syntax, "a digit of the multiplier or quotient has no row",                                           \
    "add its row, or check how the rows line up")                                                                      \
  X(misplaced_line, syntax, "this line does not fit the stack or drawing",                                             \
    "give each row one word, and put relations after the last row")
