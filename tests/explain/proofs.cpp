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

std::string fault_in_proof(std::string_view text, const alphametic::rules& rules = {}) {
  return audit::auditor(text, rules).fault_in(explain(text, rules));
}

constexpr const char* multiplication = R"(
   ?7
x  3?
-----
  ??2
 1?1
-----
 ????)";

}  // namespace

TEST_CASE("the classic puzzles have sound proofs that are short enough to read") {
  struct classic {
    const char* text;
    int most_steps;
    difficulty grade;
  };
  for (const classic& puzzle : {classic{"SEND + MORE = MONEY", 15, difficulty::easy},
                                {"I + BB = ILL", 5, difficulty::easy},
                                {"USA + USSR = PEACE", 11, difficulty::easy},
                                {"BASE + BALL = GAMES", 14, difficulty::easy},
                                {"A + A + A + A + A + A + A + A + A + A + A + B = BCC", 5, difficulty::easy},
                                {"ABCD * 4 = DCBA", 7, difficulty::easy},
                                {"FORTY + TEN + TEN = SIXTY", 25, difficulty::medium},
                                {"THIS + ISA + GREAT + TIME = WASTER", 50, difficulty::hard},
                                {"URANUS + EARTH = SATURN", 110, difficulty::hard}}) {
    INFO(std::string(puzzle.text));
    const alphametic::explanation told = explain(puzzle.text);
    CHECK(fault_in_proof(puzzle.text) == "");
    CHECK(told.steps.size <= puzzle.most_steps);
    CHECK(told.grade == puzzle.grade);
    CHECK_FALSE(says(told, "outline"));
    CHECK_FALSE(says(told, "00×"));
  }
  CHECK(alphametic::grade("APPLE + LEMON + PEAR + MELON = ORANGE") == difficulty::fiendish);
}

TEST_CASE("the proofs in the manual are the ones that are printed") {
  for (const auto& [file, puzzle] :
       {std::pair{"to_go_out.txt", "TO + GO = OUT"}, {"times_four.txt", "ABCD * 4 = DCBA"}}) {
    std::ostringstream manual;
    std::ostringstream printed;
    manual << std::ifstream(file).rdbuf();
    printed << explain(puzzle);
    CHECK(printed.str() == manual.str());
  }
}

TEST_CASE("the audit sees a false conclusion in any step, and a missing step") {
  for (const char* const puzzle : {"FORTY + TEN + TEN = SIXTY", "ABCD * E = DCBA", multiplication}) {
    const audit::auditor checker(puzzle, {});
    const alphametic::explanation told = explain(puzzle);
    const std::vector<alphametic::proof_step> sound(told.steps.begin(), told.steps.end());
    CHECK(checker.first_unsound(sound, told.outcome) == -1);
    int spoilt = 0;
    for (int index = 0; index < told.steps.size; ++index) {
      const alphametic::proof_step& step = told.steps[index];
      INFO(std::string(told.sentence(step)));
      std::vector<alphametic::proof_step> steps = sound;
      const bool is_claim = step.reason == alphametic::reason::last_case || step.depth == 0;
      if (step.contradiction) {
        steps.erase(steps.begin() + index);
        CHECK(checker.first_unsound(steps, told.outcome) == index);
      } else if (is_claim && step.conclusions.size > 0 && step.conclusions[0].after.size() == 1) {
        alphametic::conclusion wrong = step.conclusions[0];
        wrong.after = wrong.before.without(wrong.after.mask());
        steps[static_cast<std::size_t>(index)].conclusions = {&wrong, 1};
        CHECK(checker.first_unsound(steps, told.outcome) == index);
        ++spoilt;
      }
    }
    CHECK(spoilt >= 2);
  }
}

TEST_CASE("a step is data, and a sentence") {
  const alphametic::explanation copy = [] {
    const alphametic::explanation told = explain("SEND + MORE = MONEY");
    return alphametic::explanation(told);
  }();
  const alphametic::proof_step& step = copy.steps[2];
  CHECK(name_of(step.reason) == std::string_view("range"));
  CHECK(step.columns.first == 4);
  CHECK(step.equation.terms.size == 3);
  CHECK(copy.name_of(step.conclusions[0].unknown) == "O");
  CHECK(copy.name_of(copy.variable_count + 1) == "c1");
  CHECK(step.conclusions[0].after == alphametic::value_set{0, 0});
  CHECK(copy.sentence(step) ==
        "Column 4: S + 1 + carry = 10 + O. The left side is at most 9 + 1 + 1 = 11, and 1 is taken, so O = 0.");
  CHECK(copy.in_digits(0) == "9567 + 1085 = 10652");
  static_assert(std::is_same_v<decltype(copy.steps[0].conclusions[0]), const alphametic::conclusion&>);
  static_assert(std::is_same_v<decltype(*copy.solutions[0].begin()), const int&>);
}

TEST_CASE("differences, bases, scripts and wildcards") {
  CHECK(says(explain("COUNT - COIN = SNUB"), "COUNT - COIN = SNUB says the same as COIN + SNUB = COUNT"));
  CHECK(says(explain("COUNT - COIN = SNUB"), "10652 - 1085 = 9567"));
  CHECK(says(explain("I + BB = ILL", {.base = 16}), "B = 15"));
  CHECK(says(explain("I + BB = ILL", {.base = 16}), "1 + ff = 100"));
  CHECK(says(explain("я + ББ = ЯЛЛ"), "so я = 1"));
  CHECK(says(explain("1? + 27 = ?2"), "15 + 27 = 42"));
}

TEST_CASE("products argue from lengths, last digits and a repeated row") {
  CHECK(says(explain("ABCD * 4 = DCBA"), "DCBA has only 4 digits"));
  CHECK(says(explain("DCBA / 4 = ABCD"), "8712 / 4 = 2178"));
  CHECK(says(explain(multiplication), "7 × b ends in 2"));
  CHECK(says(explain(multiplication), "  ×     3 b\n"));
  CHECK(says(explain("  AB\nx CA\n----\n  AB\n DB\n----\n EAB"), "leaves the number as it is, so A = 1"));
  CHECK(says(explain("  ?0?\n ----\n?)721\n  ?\n  --\n   21\n   ??"), "721 / 7 = 103"));
  CHECK(says(explain("  ???\n ----\n?)721\n  ?\n  --\n   21\n   ??"), "has no row of its own"));
}

TEST_CASE("side conditions are quoted and used") {
  const char* const puzzle = "TWO + TWO = FOUR; W % 2 = 0; T < O + 1 or R = 0; U < W";
  CHECK(fault_in_proof(puzzle) == "");
  CHECK(says(explain("TWO + TWO = FOUR; R % 4 = 2; W < 3"), "Given: R % 4 = 2"));
  CHECK(explain("AB + BA = CC; A < B; C = 3").in_digits(0) == "12 + 21 = 33");
  CHECK(explain("A + B = C; A^A^A^B > B^B^B^A^A").outcome != proof_outcome::solved);
}

TEST_CASE("other forms and rules have sound proofs") {
  CHECK(fault_in_proof("  ?7\nx 3?\n----\n ??2\n1?1?\n----\n????") == "");
  CHECK(fault_in_proof("  AB\nx CA\n----\n  AB\n DBF\n----\n EAB") == "");
  CHECK(fault_in_proof("  AB\n+ BA\n----\n  CC\n- DA\n----\n  AB") == "");
  CHECK(fault_in_proof("SEND + MORE = MONEY\nfind M + O") == "");
  CHECK(fault_in_proof("AB + BA = CD; distinct(A, B); C < 4", {.repeats = true}) == "");
  CHECK(fault_in_proof("OE + EO = OEO", {.wildcard = "O=13579 E=02468"}) == "");
}

TEST_CASE("why there is no solution, and where there are several") {
  CHECK(says(explain("ABC + DEF = GH"), "Column 3: A + D + carry = 0. The left side is at least"));
  CHECK(says(explain("A + 0 = B"), "Column 1: A + 0 = B, but A and B must differ. Impossible."));
  CHECK(says(explain("2 * 3 = 7"), "2 × 3 = 7 is not true. Impossible."));
  CHECK(explain("2 * 3 = 6").outcome == proof_outcome::solved);
  CHECK(says(explain("A + B = A"), "The puzzle forks at A"));
}

TEST_CASE("other puzzles are refused by name") {
  CHECK(says(explain("A + B < C"), "it has no sum, difference or product of words"));
  CHECK(says(hint("AB * C * D = EF"), "too many letters for a condition"));
  CHECK(explain("A + B = C; ABC % DE = 0").outcome == proof_outcome::not_a_sum);
  CHECK(alphametic::grade("A^B = CD") == difficulty::ungraded);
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
  CHECK(says(explain(repeated("□", 40) + " * 7 = " + repeated("7", 40)), "7 * " + repeated("1", 40)));
  CHECK(says(explain("THIS + ISA + GREAT + TIME = WASTER", {.max_steps = 10'000}), "Gave up"));
}

TEST_CASE("a hint is the next thing worth knowing, and only its reason") {
  CHECK(says(hint("SEND + MORE = MONEY"), "Next digit: M = 1."));
  CHECK(hint("SEND + MORE = MONEY").steps.size == 2);
  CHECK(says(hint("SEND + MORE = MONEY; M = 1; 0 = O; S = 9"), "Next digit: R = 8."));
  CHECK(hint("SEND + MORE = MONEY; SEND = 9567; MONEY = 10652; R = 8").outcome == proof_outcome::solved);
  CHECK(says(hint("TWO + TWO = FOUR; F = 1"), "Worth knowing: R is 0, 2, 4, 6 or 8."));
}

TEST_CASE("hints that are fed back lead to the solution, a few lines at a time") {
  std::string puzzle = "OCEANS - REEF = WATER";
  for (int turn = 0; turn < 40; ++turn) {
    const alphametic::explanation next = hint(puzzle);
    if (next.outcome == proof_outcome::solved) break;
    CHECK(std::ranges::count_if(next.steps, [&](const alphametic::proof_step& step) {
            return step.reason != alphametic::reason::condition && step.reason != alphametic::reason::known_digit;
          }) <= 8);
    const auto& [unknown, before, after] = *std::prev(next.steps[next.steps.size - 1].conclusions.end());
    const std::string name(std::string_view(next.name_of(unknown)));
    for (int value = 0; value < 10; ++value) {
      if (after.size() == 1 && after.contains(value)) puzzle += "; " + name + " = " + std::to_string(value);
      if (after.size() > 1 && !after.contains(value)) puzzle += "; " + name + " != " + std::to_string(value);
    }
  }
  CHECK_MESSAGE(hint(puzzle).outcome == proof_outcome::solved, std::string(hint(puzzle).text()));
}

TEST_CASE("a hint names the known digit that is wrong") {
  CHECK(says(hint("SEND + MORE = MONEY; M = 1; E = 4"), "No solution has E = 4:"));
  CHECK(says(hint("TWO + TWO = FOUR; F = 1; O = 3"), "No solution has O = 3:"));
  CHECK(says(hint("TWO + TWO = FOUR; T = 7; O = 6"), "No solution has T = 7 and O = 6:"));
  CHECK(hint("ABC + DEF = GH; A = 1").outcome == proof_outcome::impossible);
}
