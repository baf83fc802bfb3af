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
  VERDICT_IS(fails, "A < 1", "0", {.zero = leading_zero::never});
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
