// Verdicts that can be worked out by hand, at compile time and at run time.
#include <doctest/doctest.h>

#include <string>

#include "verdict_of.hpp"

using alphametic::leading_zero;
using alphametic::detail::verdict;

#define VERDICT_IS(expected, ...)                              \
  static_assert(verdict_of(__VA_ARGS__) == verdict::expected); \
  CHECK_MESSAGE(verdict_of(__VA_ARGS__) == verdict::expected, #__VA_ARGS__)

TEST_CASE("digits must obey the rules") {
  VERDICT_IS(holds, "SEND + MORE = MONEY", "95671082");
  VERDICT_IS(fails, "SEND + MORE = MONEY", "95671083");
  VERDICT_IS(fails, "A = B", "11");
  VERDICT_IS(holds, "A = ?", "11");
  VERDICT_IS(fails, "A > 1", "a");
  VERDICT_IS(holds, "A > 1", "a", {.base = 11});
  VERDICT_IS(fails, "? > 1", "4", {.digits = "2357"});
  VERDICT_IS(fails, "A = 1", "1", {.exclusive = true});
  VERDICT_IS(fails, "A = ?", "11", {.exclusive = true});
  VERDICT_IS(holds, "? = ? < A", "112", {.exclusive = true});
}

TEST_CASE("leading zeros") {
  VERDICT_IS(holds, "A < 1", "0");
  VERDICT_IS(fails, "A < B", "01", {.zero = leading_zero::never});
  VERDICT_IS(fails, "AB < 2", "01");
  VERDICT_IS(fails, "?B < 2", "01");
  VERDICT_IS(holds, "AB < 2", "01", {.zero = leading_zero::allowed});
  VERDICT_IS(holds, "0B < 2", "1", {.zero = leading_zero::never});
}

TEST_CASE("arithmetic is exact") {
  VERDICT_IS(holds, "1/3 + 1/6 = 1/2");
  VERDICT_IS(fails, "7/2 = 3");
  VERDICT_IS(holds, "-7 % 3 = 2; 7 % -3 = -2; (7/2) % (4/3) = 5/6; -6 % 3 = 0");
  VERDICT_IS(holds, "2^-2 = 1/4; (-2)^-3 = -1/8; 0^0 = 1; -2^2 = -4");
  VERDICT_IS(holds, "2^64 - 1 = 18446744073709551615; 2^62 + 2^62 > 2^62; 2^64 != 0");
  VERDICT_IS(holds, "(2^70 + 1) / 2^70 > 1; 2^70 / 2^68 = 4; -(2^70) % 7 = 5");
  VERDICT_IS(holds, "3^999 + 1 > 3^999");
}

TEST_CASE("a zero divisor is no solution, whatever surrounds it") {
  VERDICT_IS(fails, "1/0 != 1");
  VERDICT_IS(fails, "0 * (1 % 0) = 0");
  VERDICT_IS(fails, "(0^-1)^0 = 1");
  VERDICT_IS(fails, "9^9^9 / (2^70 - 2^70) != 1");
  VERDICT_IS(fails, "0^-(9^9^9) = 0");
}

TEST_CASE("primes and squares") {
  VERDICT_IS(holds, "prime(2); prime(18446744073709551557); prime(6/2)");
  VERDICT_IS(fails, "prime(1)");
  VERDICT_IS(fails, "prime(-7)");
  VERDICT_IS(fails, "prime(7/2)");
  VERDICT_IS(fails, "prime(3825123056546413051)");  // passes for every prime base up to 23
  VERDICT_IS(prime_too_large, "prime(2^64 + 13)");
  VERDICT_IS(prime_too_large, "prime(9^9^9 + 2)");
  VERDICT_IS(holds, "square(0); square(8/2); square(7^200)");
  VERDICT_IS(fails, "square(1/4)");
  VERDICT_IS(fails, "square(-4)");
  VERDICT_IS(fails, "square(7^200 - 1)");
}

TEST_CASE("sign and size decide what is too large to compute") {
  VERDICT_IS(fails, "9^9^9 = 123");
  VERDICT_IS(holds, "9^9^9 > 5; 9^9^9 != 5; -(9^9^9) < 5; 9^9^9^9 > 9^9^9");
  VERDICT_IS(holds, "9^9^9 > 8^9^9; 2 * 9^9^9 > 9^9^9 + 1; 9^9^9 - 8^9^9 > 0");
  VERDICT_IS(holds, "0 * 9^9^9 = 0; 1^9^9^9 = 1; 0^9^9^9 = 0; (9^9^9)^0 = 1; 0 / 9^9^9 = 0");
  VERDICT_IS(holds, "(-1)^9^9^9 = -1; (-1)^8^9^9 = 1; (-1)^(9^9^9 + 1) = 1; (-9)^9^9 < 0");
  VERDICT_IS(holds, "0 < 1 / 9^9^9 < 1; 5 % 9^9^9 = 5; 9^9^9 % 100 = 89; (9^9^9 + 1) % 7 < 8");
}

TEST_CASE("nothing else is guessed") {
  VERDICT_IS(number_too_large, "9^9^9 + 1 > 9^9^9");
  VERDICT_IS(number_too_large, "0 * (1 / (9^9^9 - 9^9^9)) = 0");
  VERDICT_IS(number_too_large, "square(9^9^9 + 1)");
  VERDICT_IS(fails, "9^9^9 + 1 > 9^9^9; 1 = 2");
  VERDICT_IS(fails, "1 = 2; prime(2^64 + 13)");
}

TEST_CASE("repeats, limited wildcards and distinct") {
  VERDICT_IS(holds, "A = B", "11", {.repeats = true});
  VERDICT_IS(fails, "A = B = ?", "111", {.exclusive = true, .repeats = true});
  VERDICT_IS(holds, "O < O", "13", {.wildcard = "O=13"});
  VERDICT_IS(fails, "O < O", "12", {.wildcard = "O=13"});
  VERDICT_IS(holds, "distinct(A1, ?); not(distinct(A, 2))", "23");
}

TEST_CASE("functions") {
  VERDICT_IS(holds, "abs(-7/2) = 7/2; abs(-(2^70)) = 2^70; gcd(-12, 18) = 6; gcd(0, 0) = 0; gcd(6^40, 10^40) = 2^40");
  VERDICT_IS(holds, "-7 // 2 = -4; (7/2) // (1/3) = 10; -(2^70 + 1) // 2^69 = -3; 5 // 9^9^9 = 0; -5 // 9^9^9 = -1");
  VERDICT_IS(holds, "sqrt(49) = 7; sqrt(7^80) = 7^40; isqrt(48) = 6; isqrt(7/2) = 1; isqrt(7^80 - 1) = 7^40 - 1");
  VERDICT_IS(holds, "(0)! = 1; (20)! = 2432902008176640000; (30)! / (28)! = 870; (100)! / (99)! = 100");
  VERDICT_IS(holds, "cube(-8); cube(7^90); not(cube(7^91)); triangular(0); triangular(2^69 * (2^70 + 1))");
  VERDICT_IS(holds, "not(triangular(5)); not(triangular(3/8)); even(-2); odd(-3); odd(9^9^9); not(odd(1/2))");
}

TEST_CASE("a comparison with an undefined value does not hold") {
  VERDICT_IS(holds, "not(1/0 = 1); not(1/0 != 1); 1/0 = 1 or 1 = 1; count(1/0 = 1, 2 = 2, even(1/0)) = 1");
  VERDICT_IS(holds, "not(sqrt(2) > 0); not(sqrt(1/4) > 0); not(isqrt(-1) < 9); not(gcd(1/2, 1) > 0)");
  VERDICT_IS(holds, "not((-1)! != 0); not((1/2)! != 0); not(1 // 0 != 0)");
}

TEST_CASE("a factorial too large to compute is like a tower") {
  VERDICT_IS(holds, "(99999)! > (99998)! * 9; (9^9^9)! > 9^9^9; ((9)!)! != 5; even((99999)!)");
  VERDICT_IS(holds, "(1008)! % 1009 = 1008; (10^15)! % 1009 = 0; isqrt((99999)!) > 9^9");
  VERDICT_IS(number_too_large, "(99999)! + 1 > (99999)! + 0");
  VERDICT_IS(holds, "9^9^9 + 1 > 9^9^9 or 1 = 1; not(9^9^9 + 1 > 9^9^9 and 1 = 2)");
  VERDICT_IS(number_too_large, "9^9^9 + 1 > 9^9^9 or 1 = 2");
  VERDICT_IS(holds, "99^99^99 > 98^99^99; 9^9^9^9^9 > 9^9^9");
}

TEST_CASE("the ceiling is 65,536 bits") {
  CHECK(verdict_of("2^65535 + 1 > 2^65535") == verdict::holds);
  CHECK(verdict_of("2^65536 + 1 > 2^65536") == verdict::number_too_large);
  const std::string word(256, 'Z');
  CHECK(verdict_of("(" + word + " + 1) * (" + word + " - 1) = " + word + "^2 - 1", "z", {.base = 36}) ==
        verdict::holds);
}

TEST_CASE("work is paid for before it is done") {
  VERDICT_IS(out_of_steps, "1 = 1", "", {}, 10);
  VERDICT_IS(out_of_steps, "3^40000 + 1 > 3^40000", "", {}, alphametic::detail::steps_per_evaluation);
}
