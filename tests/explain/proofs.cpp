#include <doctest/doctest.h>

#include <fstream>
#include <sstream>

#include "audit.hpp"

namespace {

using alphametic::difficulty;
using alphametic::explain;
using alphametic::hint;
using alphametic::proof_outcome;

constexpr bool says(const alphametic::explanation& told, std::string_view words) {
  return std::string_view(told.text()).find(words) != std::string_view::npos;
}

std::string repeated(std::string_view part, int times) {
  std::string whole;
  for (int i = 0; i < times; ++i) whole += part;
  return whole;
}

}  // namespace

static_assert(alphametic::explain("SEND + MORE = MONEY").steps.size <= 20);
static_assert(alphametic::grade("SEND + MORE = MONEY") == alphametic::difficulty::easy);
static_assert(alphametic::hint("SEND + MORE = MONEY; M = 1").digits[0].value == 0);

static_assert(says(explain("SEND + MORE = MONEY"), "Column 5 holds only a carry, so M = 1"));
// Our own answer, not the compiler's step limit.
static_assert(says(explain("ONE + NINE + TWENTY + FIFTY = EIGHTY"), "Gave up"));

TEST_CASE("the classic sums have sound proofs that are short enough to read") {
  struct classic {
    const char* text;
    int most_steps;
    difficulty grade;
  };
  for (const classic& sum : {classic{"SEND + MORE = MONEY", 15, difficulty::easy},
                             {"I + BB = ILL", 5, difficulty::easy},
                             {"USA + USSR = PEACE", 11, difficulty::easy},
                             {"BASE + BALL = GAMES", 13, difficulty::easy},
                             {"A + A + A + A + A + A + A + A + A + A + A + B = BCC", 5, difficulty::easy},
                             {"FORTY + TEN + TEN = SIXTY", 25, difficulty::medium},
                             {"THIS + ISA + GREAT + TIME = WASTER", 50, difficulty::hard},
                             {"ONE + NINE + TWENTY + FIFTY = EIGHTY", 110, difficulty::hard}}) {
    INFO(std::string(sum.text));
    const alphametic::explanation told = explain(sum.text);
    CHECK(audit::fault_in(told, audit::solutions_of(sum.text)) == "");
    CHECK(told.steps.size <= sum.most_steps);
    CHECK(told.grade == sum.grade);
    CHECK_FALSE(says(told, "outline"));
  }
}

TEST_CASE("the proof in the manual is the one that is printed") {
  std::ostringstream manual;
  std::ostringstream printed;
  manual << std::ifstream(MANUAL_PROOF).rdbuf();
  printed << explain("SEND + MORE = MONEY");
  CHECK(printed.str() == manual.str());
}

TEST_CASE("the audit sees a broken proof") {
  const char* const puzzle = "FORTY + TEN + TEN = SIXTY";
  const std::vector<audit::digits> solutions = audit::solutions_of(puzzle);
  alphametic::explanation told = explain(puzzle);
  told.steps[1].conclusions[0].after = {9, 9};
  CHECK(audit::fault_in(told, solutions).starts_with("a true digit is removed"));
  told = explain(puzzle);
  for (alphametic::proof_step& step : told.steps) step.contradiction = false;
  CHECK(audit::fault_in(told, solutions) == "a case is left open");
}

TEST_CASE("a step is data, and a sentence") {
  const alphametic::explanation told = explain("SEND + MORE = MONEY");
  const alphametic::proof_step& step = told.steps[2];
  CHECK(name_of(step.reason) == std::string_view("range"));
  CHECK(step.columns.first == 4);
  CHECK(told.name_of(step.conclusions[0].unknown) == "O");
  CHECK(step.conclusions[0].after == alphametic::value_set{0, 0});
  CHECK(told.sentence(step) ==
        "Column 4 gives O = S + c3 - 9, which is at most 9 + 1 - 9 = 1, and 1 is taken, so O = 0.");
}

TEST_CASE("differences, bases, scripts and wildcards") {
  CHECK(says(explain("COUNT - COIN = SNUB"), "COUNT - COIN = SNUB says the same as COIN + SNUB = COUNT"));
  CHECK(says(explain("COUNT - COIN = SNUB"), "10652 - 1085 = 9567"));
  CHECK(says(explain("I + BB = ILL", {.base = 16}), "B = 15"));
  CHECK(says(explain("I + BB = ILL", {.base = 16}), "1 + ff = 100"));
  CHECK(says(explain("я + ББ = ЯЛЛ"), "so я = 1"));
  CHECK(says(explain("1? + 27 = ?2"), "15 + 27 = 42"));
}

TEST_CASE("why there is no solution, and where there are several") {
  CHECK(says(explain("ABC + DEF = GH"), "Column 3 gives A + D + c2 = 0, but that is at least"));
  CHECK(says(explain("A + 0 = B"), "Column 1 gives A = B, but they differ. Impossible."));
  CHECK(says(explain("A + B = A"), "Column 1 gives B = 0.\n2. The puzzle forks at A"));
}

TEST_CASE("grade() agrees with a proof that drops a long case") {
  const char* const puzzle = "FBBB + F□BCA + □CFF + DBBE - 4BDAF = EBEFD";
  CHECK(alphametic::grade(puzzle) == explain(puzzle).grade);
}

TEST_CASE("other puzzles are not explained") {
  for (const char* text : {"AB * C = DE", "A + B < C", "A + B = C; A < B", "A + B = C; B + C = D"}) {
    CHECK(explain(text).outcome == proof_outcome::not_a_sum);
    CHECK(says(hint(text), "not explained"));
    CHECK(alphametic::grade(text) == difficulty::ungraded);
  }
  CHECK(explain("A + = B").error.kind == alphametic::error_kind::syntax);
}

TEST_CASE("a long proof is cut to its outline") {
  const alphametic::explanation told = explain("ONE + NINE + TWENTY + FIFTY = EIGHTY");
  const std::string outline(told.text(60));
  CHECK(outline.find("too many to read. This is its outline.") != std::string::npos);
  CHECK(outline.find("That proves impossible in") != std::string::npos);
  CHECK(std::ranges::count(outline, '\n') < 60);
  CHECK(std::string_view(told.text(1)).ends_with("984 + 8584 + 364832 + 75732 = 450132.\n"));
}

TEST_CASE("large input is explained, or given up") {
  CHECK(explain(repeated("A + ", 10'100) + "A = AAA + AAA + B0BA").outcome == proof_outcome::impossible);
  CHECK(explain(repeated("A + ", 10'100) + "A = 70707").outcome == proof_outcome::solved);
  CHECK(explain(repeated("□", 256) + " + " + repeated("1", 256) + " = " + repeated("3", 256)).outcome ==
        proof_outcome::solved);
  CHECK(says(explain("THIS + ISA + GREAT + TIME = WASTER", {.max_steps = 10'000}), "Gave up"));
}

TEST_CASE("a hint gives the next digit, and only its reason") {
  CHECK(says(hint("SEND + MORE = MONEY"), "Next digit: M = 1."));
  CHECK(hint("SEND + MORE = MONEY").steps.size == 2);
  CHECK(says(hint("SEND + MORE = MONEY; M = 1; 0 = O; S = 9"), "Next digit: R = 8."));
  CHECK(hint("SEND + MORE = MONEY; SEND = 9567; MONEY = 10652; R = 8").outcome == proof_outcome::solved);
  CHECK(says(hint("TWO + TWO = FOUR; F = 1"), "forks"));
}

TEST_CASE("a hint names the known digit that is wrong") {
  CHECK(says(hint("SEND + MORE = MONEY; M = 1; E = 4"), "No solution has E = 4:"));
  CHECK(says(hint("TWO + TWO = FOUR; F = 1; O = 3"), "No solution has O = 3:"));
  CHECK(says(hint("TWO + TWO = FOUR; T = 7; O = 6"), "No solution has T = 7 and O = 6:"));
  CHECK(hint("ABC + DEF = GH; A = 1").outcome == proof_outcome::impossible);
}
