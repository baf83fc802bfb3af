// Puzzles at the edges of the searches' number types and of their shortcuts.
#include <doctest/doctest.h>

#include <alphametic/alphametic.hpp>
#include <string>

using alphametic::count;
using alphametic::leading_zero;

TEST_CASE("a factor of 0 leaves the other factors free") {
  CHECK(count("0 * I = A", {.base = 7, .digits = "04"}) == 1);
  CHECK(count("X * K = X * 0", {.base = 2, .zero = leading_zero::allowed}) == 2);
  CHECK(count("A * B = C * 0") == 144);
}

TEST_CASE("a divisor that is moved across still cannot be 0") {
  CHECK(count("A / B = A * C") == 72);
  CHECK(count("A / B = C / D; A = 0") == 0);
}

TEST_CASE("totals and products past 64 bits stay exact") {
  // 2^64 would be 0 to a search that wrapped around.
  CHECK(count("A * 18446744073709551616 = 0") == 1);
  CHECK(count("4294967296 * 4294967296 * A = B - B") == 9);
  CHECK(count("9007199254740993 + A = 9007199254740992 + B") == 9);
  const auto power = alphametic::solve("3^60 = " + std::string(29, '?'));
  REQUIRE(power.has_value());
  std::string digits;
  for (int place = 0; place < 29; ++place) digits += static_cast<char>('0' + power->digits()[place]);
  CHECK(digits == "42391158275216203514294433201");
}

TEST_CASE("letters that matter only below the columns that fit are still told apart") {
  const std::string top(40, 'A');
  CHECK(count(top + "SEND + MORE = " + top + "MONY; M = 1") == 0);
  CHECK(count(top + "B + C = " + top + "D") == 192);
}

TEST_CASE("the largest tree of letters fits its batches") {
  const std::string letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZΑΒΓΔΕΖΗΘΙΚ";
  CHECK(alphametic::solve_any(letters + " = " + letters, {.base = 36}).has_value());
}
