// Seeded sums and differences under every rule, against the solver.
#include <doctest/doctest.h>

#include <map>

#include "../properties/dice.hpp"
#include "audit.hpp"

namespace {

using alphametic::proof_outcome;

struct random_sum {
  std::string text;
  alphametic::rules rules;

  explicit random_sum(model::dice& dice) {
    using enum alphametic::leading_zero;
    rules = {.base = dice.between(2, 10), .zero = dice.one_of({single_digit, single_digit, never, allowed})};
    rules.exclusive = dice.percent(15);
    if (dice.percent(15)) rules.digits = std::string("0123456789", static_cast<std::size_t>(rules.base)).substr(1);
    const int letters = dice.between(2, std::min(rules.base, 7));
    const int width = dice.between(1, 4);
    const int before_equals = dice.between(1, 4);
    const int words = before_equals + dice.one_of({1, 1, 1, 2});
    for (int word = 0, wildcards = 0; word < words; ++word) {
      if (word > 0) text += word == before_equals ? " = " : dice.percent(20) ? " - " : " + ";
      for (int left = std::max(1, width + dice.between(-1, 0) + (word == before_equals ? 1 : 0)); left > 0; --left) {
        const bool is_wild = dice.percent(5) && ++wildcards <= 2;
        text += is_wild           ? "□"
                : dice.percent(8) ? std::to_string(dice.between(0, rules.base - 1))
                                  : std::string(1, static_cast<char>('A' + dice.between(0, letters - 1)));
      }
    }
    if (dice.percent(20)) text += "; A = " + std::to_string(dice.between(0, rules.base - 1));
  }
};

void check_hint(const random_sum& sum, const std::vector<audit::digits>& solutions) {
  const alphametic::explanation told = alphametic::hint(sum.text, sum.rules);
  CHECK(told.text().size() > 0);
  CHECK(solutions.empty() == (told.outcome == proof_outcome::impossible || told.outcome == proof_outcome::wrong_digit));
  if (told.outcome == proof_outcome::wrong_digit) CHECK(told.digits.size == 1);
  if (told.outcome != proof_outcome::next_digit) return;
  const auto variable = static_cast<std::size_t>(told.digits[0].variable);
  for (const audit::digits& solution : solutions) {
    CHECK(audit::digits_reached(told, solution.size())[variable] == solution[variable]);
    CHECK(told.digits[0].value == solution[variable]);
  }
}

}  // namespace

TEST_CASE("proofs and hints of random sums agree with the solver") {
  model::dice dice(6);
  std::map<proof_outcome, int> outcomes;
  std::map<alphametic::reason, int> reasons;
  for (int round = 0; round < 4000; ++round) {
    const random_sum sum(dice);
    INFO(sum.text, " in base ", sum.rules.base, ", round ", round);
    const std::vector<audit::digits> solutions = audit::solutions_of(sum.text, sum.rules);
    const alphametic::explanation told = alphametic::explain(sum.text, sum.rules);
    REQUIRE(audit::fault_in(told, solutions) == "");
    CHECK(told.grade == alphametic::grade(sum.text, sum.rules));
    CHECK(std::string_view(told.text()).ends_with(".\n"));
    check_hint(sum, solutions);
    ++outcomes[told.outcome];
    for (const alphametic::proof_step& step : told.steps) ++reasons[step.reason];
  }
  CHECK(outcomes[proof_outcome::solved] > 100);
  CHECK(outcomes[proof_outcome::ambiguous] > 100);
  CHECK(reasons.size() == static_cast<std::size_t>(alphametic::reason::solved) + 1);
}
