// Errors as values, and the streaming solver.
#include <alphametic/alphametic.hpp>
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
  // Some of these run out after the solution is found, and before it is known to be the only one.
  int solved = 0;
  for (long long steps = 1; steps < 100'000'000; steps += 1 + steps / 4) {
    const auto found = alphametic::solve(puzzle, {.max_steps = steps});
    CHECK(found.has_value() == alphametic::count(puzzle, {.max_steps = steps}).has_value());
    CHECK((found ? ++solved > 0 : found.error().kind == error_kind::gave_up));
  }
  CHECK(solved > 0);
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
}

TEST_CASE("assignments possible") {
  BOTH_TIMES(solver("BASE + BALL = GAMES").assignments_possible() == "604800");
  BOTH_TIMES(solver("A + ? = B", {.digits = "2357"}).assignments_possible() == "48");
  BOTH_TIMES(solver("A + ? = 7", {.exclusive = true}).assignments_possible() == "72");
  BOTH_TIMES(solver("A + B = C", {.digits = "12"}).assignments_possible() == "0");
  const std::string word(256, '?');
  CHECK(solver(word + "+" + word + "+" + word + "=" + word).assignments_possible() == "1" + std::string(1024, '0'));
}
