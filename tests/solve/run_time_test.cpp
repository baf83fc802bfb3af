// Errors as values, and the streaming solver.
#include <algorithm>
#include <alphametic/alphametic.hpp>
#include <alphametic/puzzle.hpp>
#include <ranges>
#include <string>
#include <vector>

#include "both_times.hpp"

using alphametic::cause;
using alphametic::error_kind;
using alphametic::progress;
using alphametic::solver;

TEST_CASE("each failure is its own error") {
  BOTH_TIMES(alphametic::solve("ABC + DEF = GH").error().kind == error_kind::no_solution);
  BOTH_TIMES(alphametic::solve_any("ABC + DEF = GH").error().kind == error_kind::no_solution);
  BOTH_TIMES(alphametic::solve("TWO + TWO = FOUR").error().kind == error_kind::several_solutions);
  BOTH_TIMES(alphametic::count("A^9^9 + 1 > A^9^9").error().cause == cause::number_too_large);
  BOTH_TIMES(alphametic::solve_all("prime(A^99)").error().cause == cause::prime_too_large);
  BOTH_TIMES(alphametic::solve_all("ABC + DEF = GH")->empty() && alphametic::count("ABC + DEF = GH") == 0);

  const auto bad = alphametic::solve("A + A = B\nB $ 1");
  REQUIRE_FALSE(bad);
  CHECK((bad.error().kind == error_kind::syntax && bad.error().line == 2 && bad.error().column == 3));
}

TEST_CASE("giving up never reads as a count, or as no solution") {
  const char* const puzzle = "THIS + ISA + GREAT + TIME = WASTER";
  CHECK(alphametic::count(puzzle, {.max_steps = 100}).error().kind == error_kind::gave_up);
  CHECK(alphametic::solve_all(puzzle, {.max_steps = 100}).error().kind == error_kind::gave_up);
  CHECK(alphametic::solve_any(puzzle, {.max_steps = 100}).error().kind == error_kind::gave_up);
  CHECK(alphametic::maximum(puzzle, "TIME", {.max_steps = 100}).error().kind == error_kind::gave_up);

  // This budget runs out after the one solution is found, and before it is known to be the only one.
  const char* const plentiful = "ABCD + EFGH > IJ";
  const alphametic::rules tight{.max_steps = 200'000};
  solver search(plentiful, tight);
  REQUIRE(search.next() == progress::found);
  const auto is_first = [first = search.current()](const alphametic::solution& one) { return one == first; };
  CHECK(alphametic::solve(plentiful, is_first, tight).error().kind == error_kind::gave_up);
}

TEST_CASE("solve_all refuses a list that would fill the memory") {
  std::string wide = "0";
  for (int i = 0; i < 1000; ++i) wide += "+?";
  CHECK(alphametic::solve_all(wide + " >= 0").error().cause == cause::too_many_to_list);
}

TEST_CASE("a solver pauses, goes on, and stays finished") {
  solver search(std::string("TWO + TWO = FOUR"));
  int pauses = 0;
  std::vector<alphametic::solution> found;
  for (progress state = search.next(1); state != progress::finished; state = search.next(1)) {
    REQUIRE(state != progress::failed);
    if (state == progress::paused) ++pauses;
    if (state == progress::found) found.push_back(search.current());
  }
  CHECK((pauses > 0 && found.size() == 7 && search.nodes() >= 7));
  CHECK(search.next() == progress::finished);
  for (const auto& a : found) {
    for (const auto& b : found) CHECK(search.precedes(a.digits(), b.digits()) == (a["FORTUW"] < b["FORTUW"]));
  }
}

TEST_CASE("a solver for bad text only fails") {
  solver search("A + = B");
  CHECK(search.error().cause == cause::missing_word);
  CHECK((search.next() == progress::failed && search.nodes() == 0));
  CHECK((search.current() == alphametic::solution() && search.digits() == nullptr && search.first_choice() == -1));
  CHECK(search.begin() == search.end());
}

TEST_CASE("a solver's first solution outlives the call that gave it") {
  BOTH_TIMES((*solver("A + A = 8").begin())['A'] == 4);
}

TEST_CASE("assignments possible") {
  BOTH_TIMES(solver("BASE + BALL = GAMES").assignments_possible() == "604800");
  BOTH_TIMES(solver("A + ? = B", {.digits = "2357"}).assignments_possible() == "48");
  BOTH_TIMES(solver("A + ? = 7", {.exclusive = true}).assignments_possible() == "72");
  BOTH_TIMES(solver("A + B = C", {.digits = "12"}).assignments_possible() == "0");
  const std::string word(256, '?');
  CHECK(solver(word + "+" + word + "+" + word + "=" + word).assignments_possible() == "1" + std::string(1024, '0'));
}

TEST_CASE("a solver moves in the middle of a search, and drives a loop") {
  static_assert(std::movable<solver> && std::ranges::input_range<solver>);
  solver first(*alphametic::read_puzzle("TWO + TWO = FOUR find FOUR - TWO"));
  CHECK(first.value().error().cause == cause::no_such_solution);
  REQUIRE(first.next() == progress::found);
  std::vector<alphametic::solution> found{first.current()};
  solver second = std::move(first);
  for (const alphametic::solution& one : second) {
    CHECK(second.value() == one["TWO"]);
    found.push_back(one);
  }
  std::ranges::sort(found);
  CHECK(std::ranges::equal(found, *alphametic::solve_all(found.front().text())));
}

TEST_CASE("the parts of a search add up to the whole") {
  for (const char* puzzle : {"TWO + TWO = FOUR", "AB * C = DE", "A? % 7 = B"}) {
    const int variable = solver(puzzle).first_choice();
    unsigned long long total = 0;
    for (int digit = 0; digit < 10; ++digit) {
      solver part(puzzle);
      part.next();
      part.pin(std::max(variable, 0), digit);
      CHECK(part.count(total) == progress::finished);
    }
    CHECK(alphametic::count(puzzle) == total);
  }
}

TEST_CASE("a solver keeps to its allowance of steps") {
  solver search("ABCDEFGHIJ % 1000003 = AB * CD");
  unsigned long long total = 0;
  CHECK((search.count(total, 10'000) == progress::paused && search.nodes() < 10'000));
}

TEST_CASE("results read like std::expected, and errors compare") {
  BOTH_TIMES(alphametic::count("A + B = A").value() == 9 && alphametic::count("A + = B").value_or(7) == 7);
  BOTH_TIMES(alphametic::count("A + B = A") == alphametic::count("B + A = B") &&
             alphametic::count("A > 8") != alphametic::count("A >"));
  BOTH_TIMES(alphametic::count("A + = B").error() == alphametic::solve("A + = C").error());
  BOTH_TIMES(alphametic::count("A + = B").error() != alphametic::count("AB + = C").error());
  static_assert(!std::is_constructible_v<bool, alphametic::result<unsigned long long>>);
  CHECK((std::string(name_of(cause::missing_word)) == "missing_word" &&
         std::string(name_of(error_kind::internal)) == "internal"));
}

TEST_CASE("text may be u8") {
  BOTH_TIMES(alphametic::count(u8"TWÖ + TWÖ = FÖUR") == 7 && alphametic::count(std::u8string_view(u8"É > 8")) == 1);
  CHECK(alphametic::value(std::u8string(u8"É > 8"), u8"ÉÉ") == 99);
}
