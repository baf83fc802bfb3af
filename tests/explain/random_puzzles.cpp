// Seeded sums, products and drawings under every rule: each proof and each hint is audited.
#include <doctest/doctest.h>

#include "../drawings/random_drawing.hpp"
#include "../properties/dice.hpp"
#include "audit.hpp"

namespace {

using alphametic::proof_outcome;

class random_formula {
 public:
  std::string text;
  alphametic::rules rules;

  explicit random_formula(model::dice& dice) : dice_(dice) {
    using enum alphametic::leading_zero;
    rules = {.base = dice.between(2, 11), .zero = dice.one_of({single_digit, single_digit, never, allowed})};
    rules.exclusive = dice.percent(15);
    rules.repeats = dice.percent(10);
    if (dice.percent(15)) rules.digits = std::string("0123456789a", static_cast<std::size_t>(rules.base)).substr(1);
    letters_ = dice.between(2, std::min(rules.base, 7));
    dice.percent(30) ? add_product() : add_sum();
    if (dice.percent(20)) text += "; A = " + shown_digit();
    if (dice.percent(20)) {
      text += dice.one_of({"; A < B", "; BA >= AB", "; A % 2 = 0", "; A != 1", "; A + 1 = B", "; A = 1 or B = 0",
                           "; not(A * B > 1)", "; prime(AB)", "; AB + A = B + BA", "; count(A > B, odd(B)) = 1"});
    }
  }

 private:
  model::dice& dice_;
  int letters_ = 0;
  int wildcards_ = 0;

  std::string shown_digit() { return std::to_string(dice_.between(0, std::min(rules.base, 10) - 1)); }

  void add_word(int length) {
    for (int i = 0; i < std::max(1, length); ++i) {
      if (dice_.percent(5) && ++wildcards_ <= 2) {
        text += "□";
      } else {
        text +=
            dice_.percent(8) ? shown_digit() : std::string(1, static_cast<char>('A' + dice_.between(0, letters_ - 1)));
      }
    }
  }

  void add_sum() {
    const int width = dice_.between(1, 4);
    const int before_equals = dice_.one_of({1, 2, 2, 2, 3, 3, 4, 9});
    const int words = std::max(3, before_equals + dice_.one_of({1, 1, 1, 2}));
    for (int word = 0; word < words; ++word) {
      if (word > 0) text += word == before_equals ? " = " : dice_.percent(20) ? " - " : " + ";
      if (rules.base > 3 && dice_.percent(4)) text += "3 * ";
      add_word(width + dice_.between(-1, 0) + (word == before_equals ? 1 : 0));
    }
  }

  void add_product() {
    const int one = dice_.between(1, 4);
    const int other = dice_.one_of({1, 1, 1, 2});
    add_word(one);
    text += " * ";
    add_word(other);
    text += " = ";
    add_word(one + other - dice_.between(0, 1));
  }
};

alphametic::rules rules_of(const drawings::drawing& puzzle) {
  alphametic::rules given{.base = puzzle.base, .exclusive = puzzle.exclusive, .repeats = puzzle.repeats};
  if (puzzle.allows_leading_zeros) given.zero = alphametic::leading_zero::allowed;
  std::string limits[] = {" e=", "o="};
  for (int value = 0; value < std::min(puzzle.base, 10); ++value)
    limits[value % 2] += alphametic::detail::name_of_digit(value);
  given.wildcard = limits[1] + limits[0];
  return given;
}

struct tally {
  std::map<proof_outcome, int> outcomes;
  std::set<alphametic::reason> reasons;

  void take(const audit::auditor& checker, const alphametic::explanation& told) {
    REQUIRE(checker.fault_in(told) == "");
    ++outcomes[told.outcome];
    for (const alphametic::proof_step& step : told.steps) reasons.insert(step.reason);
    // A sentence that lacks a part has one of these.
    const std::string page(told.text());
    const std::string_view last_line = std::string_view(page).substr(page.rfind('\n', page.size() - 2) + 1);
    CHECK(last_line.ends_with(told.steps[told.steps.size - 1].contradiction ? "Impossible.\n" : ".\n"));
    for (const char* const gap : {" .", " ,", "..\n", "so .", "is so", "when ."}) {
      if (page.find("\n...\n") == std::string::npos) CHECK_MESSAGE(page.find(gap) == std::string::npos, page);
    }
  }

  void audit_puzzle(const std::string& text, const alphametic::rules& rules) {
    INFO(text, "\nin base ", rules.base);
    const alphametic::explanation told = alphametic::explain(text, rules);
    if (told.error) return;
    const audit::auditor checker(text, rules);
    take(checker, told);
    CHECK(told.grade == alphametic::grade(text, rules));
    const alphametic::explanation next = alphametic::hint(text, rules);
    take(checker, next);
    for (const audit::digits& solution : checker.solutions()) {
      for (const auto& [variable, value] : next.digits) CHECK(solution[static_cast<std::size_t>(variable)] == value);
    }
    CHECK((next.digits.size > 0) ==
          (next.outcome == proof_outcome::next_digit || next.outcome == proof_outcome::wrong_digit));
  }
};

int setting(const char* name, int otherwise) {
  const char* const value = std::getenv(name);
  return value == nullptr ? otherwise : std::stoi(value);
}

}  // namespace

TEST_CASE("every step of the proofs and hints of random puzzles follows") {
  const int seed = setting("ALPHAMETIC_SEED", 6);
  const int rounds = setting("ALPHAMETIC_PUZZLES", 1500);
  tally seen;
  model::dice dice(static_cast<std::uint64_t>(seed));
  for (int round = 0; round < rounds; ++round) {
    const random_formula puzzle(dice);
    seen.audit_puzzle(puzzle.text, puzzle.rules);
  }
  const int formulas_solved = seen.outcomes[proof_outcome::solved];
  std::mt19937 bits(static_cast<std::uint32_t>(seed));
  for (int round = 0; round < rounds / 5; ++round) {
    const drawings::drawing puzzle = drawings::random_drawing(bits);
    seen.audit_puzzle(puzzle.text(), rules_of(puzzle));
  }
  CHECK(formulas_solved > rounds / 40);
  CHECK(seen.outcomes[proof_outcome::solved] - formulas_solved > rounds / 40);
  CHECK(seen.outcomes.size() == 6);  // all but gave_up, not_a_sum and bad_puzzle
  CHECK(seen.reasons.size() == static_cast<std::size_t>(alphametic::reason::solved) + 1);
}
