// Questions and predicates.
#include <algorithm>
#include <alphametic/alphametic.hpp>
#include <string>
#include <vector>

#include "both_times.hpp"

using alphametic::cause;
using alphametic::number;

TEST_CASE("a value that all the solutions agree on") {
  BOTH_TIMES(alphametic::value<"ABA * CD = CDCD", "A + B">() == 1);
  BOTH_TIMES(alphametic::value<"TO + GO = OUT find U - GO">() == -81);
  CHECK(alphametic::value("TWO + TWO = FOUR", "FOUR").error().cause == cause::several_values);
  CHECK(alphametic::value("ABC + DEF = GH", "A").error().cause == cause::no_solution);
  CHECK(alphametic::value("TO + GO = OUT").error().cause == cause::no_question);
  CHECK(alphametic::value("TO + GO = OUT", "T / U").error().cause == cause::undefined_value);
}

TEST_CASE("values are exact, and ascend") {
  static constexpr auto mixed = alphametic::values<"A < 3", "(A - 1/2) * 10^(20 * A)">();
  const number large = number(10'000'000'000) * 10'000'000'000;
  CHECK((mixed.size() == 3 && mixed[0].text<std::string>() == "-1/2" && mixed[1] * 2 == large));
  CHECK(mixed[2] * 2 == large * large * 3);
  const number kept = alphametic::values("A < 3", "(A - 1/2) * 10^(20 * A)")->back();
  CHECK(kept == mixed.back());
  CHECK(alphametic::values("ABC + DEF = GH", "A")->empty());

  const alphametic::number_range many = *alphametic::values("ABCD > 0", "DCB");
  CHECK((many.size() == 720 && std::ranges::adjacent_find(many, std::greater_equal()) == many.end()));
}

TEST_CASE("the best solution is the first of its value in listing order") {
  BOTH_TIMES(alphametic::maximum<"SEND + MOST = MONEY", "MONEY">()["MONEY"] == 10876);
  CHECK(alphametic::maximum("SEND + MOST = MONEY", "MONEY")->find("DT") == 24);
  BOTH_TIMES(alphametic::minimum<"C + B > A", "A / C">()["ABC"] == 12);
  CHECK(alphametic::maximum("A < 2", "1 / (A * (A - 1))").error().cause == cause::undefined_value);
  CHECK(alphametic::maximum("A < 2").error().cause == cause::no_question);
}

TEST_CASE("a predicate is applied before uniqueness is judged") {
  constexpr auto mine = [](const auto& one) { return one["FOUR"] % 34 == 0 && one['R'] == 0; };
  BOTH_TIMES(alphametic::solve<"TWO + TWO = FOUR">(mine)["FOUR"] == 1530);
  CHECK(alphametic::solve("TWO + TWO = FOUR", [](const auto&) { return false; }).error().cause == cause::no_solution);

  std::vector<alphametic::solution> seen;
  const auto keeps = [&seen](const alphametic::solution& one) { return seen.emplace_back(one)['A'] > 12; };
  CHECK(alphametic::count("A > 9", keeps, {.base = 16}) == 3);
  CHECK(std::ranges::is_permutation(seen, *alphametic::solve_all("A > 9", {.base = 16})));
}
