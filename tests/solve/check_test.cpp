// check(): a wrong answer is false, and only text that is no answer at all is an error.
#include <alphametic/alphametic.hpp>

#include "both_times.hpp"

using alphametic::cause;
using alphametic::leading_zero;
using alphametic::rules;

#define CHECKS_AS(expected, ...)                                 \
  static_assert(alphametic::check<__VA_ARGS__>() == (expected)); \
  CHECK_MESSAGE(*alphametic::check(__VA_ARGS__) == (expected), #__VA_ARGS__)

static_assert(alphametic::check<"SEND + MORE = MONEY", "9567 + 1085 = 10652">());
static_assert(!alphametic::check<"SEND + MORE = MONEY", "9567 + 1085 = 10653">());

TEST_CASE("right answers, however they are typed") {
  CHECKS_AS(true, "SEND + MORE = MONEY", "9567+1085==10652");
  CHECKS_AS(true, "send more money", "9567 + 1085 = 10652");
  CHECKS_AS(true, "SEND + MORE = MONEY", " 9567\n+1085\n-----\n10652");
  CHECKS_AS(true, "I + BB = ILL", "1 + ZZ = 100", rules{.base = 36});
  CHECKS_AS(true, "?? + ? = A0A", "99 + 2 = 101");
}

TEST_CASE("leading zeros and side conditions need not be written, but must be right") {
  CHECKS_AS(true, "BASE + BALL = GAMES", "2461 + 2455 = 04916", rules{.zero = leading_zero::allowed});
  CHECKS_AS(true, "BASE + BALL = GAMES", "2461 + 2455 = 4916", rules{.zero = leading_zero::allowed});
  CHECKS_AS(false, "BASE + BALL = GAMES", "2461 + 2455 = 04916");
  CHECKS_AS(true, "A + A = B; A > 2", "3 + 3 = 6");
  CHECKS_AS(false, "A + A = B; A > 2", "2 + 2 = 4");
  CHECKS_AS(false, "A + A = B; C > 2", "2 + 2 = 4");
}

TEST_CASE("true arithmetic that is not the puzzle's") {
  CHECKS_AS(false, "SEND + MORE = MONEY", "9567 + 1085 = 10653");
  CHECKS_AS(false, "A + B = C", "2 + 2 = 4");
  CHECKS_AS(false, "A + A = B", "1 + 2 = 3");
  CHECKS_AS(false, "A + A = B", "2 * 2 = 4");
  CHECKS_AS(false, "AB*C = DE", "12*3=9999");
  CHECKS_AS(true, "AB*C = DE", "13*4=52");
  CHECKS_AS(false, "A + 1 = B", "2 + 3 = 5");
  CHECKS_AS(false, "A + B = C", "11 + 2 = 13");
  CHECKS_AS(false, "A + B = C", "1 + 2 + 3 = 6");
}

TEST_CASE("drawings") {
  CHECKS_AS(true, "   B\n ---\nA)CD\n  CD\n  --\n   ?", "   4\n ---\n3)12\n  12\n  --\n   0");
  CHECKS_AS(true, "  AB\nx CD\n----\n  ??\n ??\n----\n ???", "  12\nx 34\n----\n  48\n 36\n----\n 408");
  CHECKS_AS(false, "  AB\nx CD\n----\n  ??\n ??\n----\n ???", "  12\nx 34\n----\n  58\n 35\n----\n 408");
}

TEST_CASE("false arithmetic in the right words") {
  CHECKS_AS(false, "  AB\nx CD\n----\n  ??\n ??\n----\n ???", "12 - 34 + 48 / 36 = 408");
  CHECKS_AS(true, " A\n+B\n--\n C\n-D\n--\n E", " 2\n+3\n--\n 5\n-1\n--\n 4");
  CHECKS_AS(false, " A\n+B\n--\n C\n-D\n--\n E", " 2\n-3\n--\n 5\n+1\n--\n 4");
}

TEST_CASE("a wrong digit is false, even where the digits show how the rows line up") {
  CHECKS_AS(true, "JE\nx BB\n---\nJE\nJEA\n---\nBADE", "93\nx 11\n---\n93\n930\n---\n1023");
  CHECKS_AS(false, "JE\nx BB\n---\nJE\nJEA\n---\nBADE", "03\nx 11\n---\n93\n930\n---\n1023");
}

TEST_CASE("a square root, in either form") {
  CHECKS_AS(true, "√AABC=DE-F=GBC-GBC=0", "   3  4\n  -----\n√ 11 56\n   9\n  --\n   2 56\n   2 56");
  CHECKS_AS(false, "√AABC=DE-F=GBC-GBC=0", "√1156=34-8=256-256=0");
}

TEST_CASE("logic, functions and questions") {
  CHECKS_AS(true, "A! = BA or A = 0; distinct(A, B) find A", "4! = 24 or 4 = 0");
  CHECKS_AS(false, "A! = BA or A = 0", "4! = 24");
  CHECKS_AS(false, "A! = BA or A = 0", "4! = 24 and 4 = 0");
  CHECKS_AS(true, "A + B = C", "2 + 2 = 4", rules{.repeats = true});
  CHECKS_AS(false, "O + O = A", "1 + 2 = 3", rules{.wildcard = "O=13579"});
}

TEST_CASE("an error says which text is at fault") {
  using alphametic::error_source;
  CHECK(alphametic::check("A + = B", "2 + 2 = 4").error().source == error_source::puzzle);
  CHECK(alphametic::check("A + A = B", "2 + = 4").error().source == error_source::answer);
  CHECK(alphametic::check("A + A = B", "2 + 2 = B").error().source == error_source::answer);
}

TEST_CASE("a result is true only for a right answer") {
  BOTH_TIMES(alphametic::check("A + A = B", "2 + 2 = 4") && !alphametic::check("A + A = B", "2 + 2 = 5"));
  BOTH_TIMES(alphametic::check("A + A = B", "2 + 2 = 5").has_value());
  BOTH_TIMES(alphametic::check("A + A = B", "2 + 2 = B").error().cause == cause::answer_not_digits);
  BOTH_TIMES(alphametic::check("A + A = B", "2 + 2 = ?").error().kind != alphametic::error_kind::none);
  BOTH_TIMES(alphametic::check("A + = B", "2 + 2 = 4").error().cause == cause::missing_word);
  BOTH_TIMES(alphametic::check("A^A^A = A^A^A", "9^9^9 = 9^9^9").error().cause == cause::number_too_large);
}
