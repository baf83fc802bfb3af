#include "random_puzzle.hpp"

#include <algorithm>
#include <numeric>

#include "brute_force.hpp"
#include "exact.hpp"
#include "typing.hpp"

namespace model {
namespace {

// How many assignments the brute force may face: few as a rule, and now and then all ten letters of base 10.
long long random_budget(family kind, dice& chance) {
  return kind == family::language ? 20'000 / chance.between(1, 200) : 4'000'000 / chance.between(1, 2'500);
}

// Often a base small enough for every digit to become a letter.
int random_base(long long budget, dice& chance) {
  if (chance.percent(4)) return chance.between(11, 36);
  if (chance.percent(35)) return chance.one_of({10, chance.between(2, 10)});
  int base = 2;
  for (long long arrangements = 6; arrangements <= budget; arrangements *= base + 1) ++base;
  return chance.percent(70) ? base : chance.between(2, base);
}

std::vector<int> shuffled_range(int size, dice& chance) {
  std::vector<int> items(static_cast<std::size_t>(size));
  std::iota(items.begin(), items.end(), 0);
  for (int i = 1; i < size; ++i) std::swap(at(items, i), at(items, chance.between(0, i)));
  return items;
}

// The places that may be hidden, in reading order.
void gather(expression& formula, std::vector<place*>& places) {
  for (expression& operand : formula.operands) gather(operand, places);
  for (place& one : formula.places) {
    if (formula.op == 'w' || one.digit > 9) places.push_back(&one);
  }
}

// Hides digits behind wildcards and letters for as long as the budget lasts.
void disguise(puzzle& problem, long long budget, dice& chance) {
  std::vector<place*> places;
  for (relation& claim : problem.relations) {
    for (expression& side : claim.sides) gather(side, places);
  }
  if (places.empty()) throw beyond_limits{};
  const auto any_place = [&] { return at(places, chance.between(0, static_cast<int>(places.size()) - 1)); };
  const auto is_used = [&](int digit) {
    return std::any_of(places.begin(), places.end(), [&](const place* one) { return one->digit == digit; });
  };
  if (chance.percent(12)) {
    const int other_digit = any_place()->digit;
    any_place()->digit = other_digit;
  }

  if (chance.percent(problem.base > 10 ? 60 : 15)) {
    for (int digit = 0; digit < problem.base; ++digit) {
      if (chance.percent(is_used(digit) ? 95 : 25)) problem.digits += digit_name(digit);
    }
  }
  int choices = problem.digits.empty() ? problem.base : static_cast<int>(problem.digits.size());

  std::vector<const place*> wildcards;
  for (int wanted = chance.one_of({0, 0, 0, 0, 0, 1, 1, 2, 3, 12}); wanted > 0 && budget >= choices; --wanted) {
    wildcards.push_back(any_place());
    budget /= choices;
  }

  // A digit above 9 has no numeral, so those come first.
  std::vector<int> digits = shuffled_range(std::min(problem.base, 10), chance);
  for (int digit = 10; digit < problem.base; ++digit) digits.insert(digits.begin(), digit);
  std::vector<int> ranks = shuffled_range(alphabet_size, chance);
  std::vector<int> rank_of(digits.size(), -1);
  for (const int digit : digits) {
    if (!is_used(digit) || ranks.empty() || budget < choices) continue;
    at(rank_of, digit) = ranks.back();
    ranks.pop_back();
    budget /= std::max(1, choices--);
  }

  const int shown_percent = problem.exclusive ? 0 : chance.one_of({0, 0, 0, 20});
  std::vector<int> variable_of(digits.size(), -1);
  for (place* one : places) {
    const int next = static_cast<int>(problem.variables.size());
    if (std::find(wildcards.begin(), wildcards.end(), one) != wildcards.end()) {
      one->variable = next;
      problem.variables.push_back({.is_wildcard = true});
    } else if (at(rank_of, one->digit) >= 0 && (one->digit > 9 || !chance.percent(shown_percent))) {
      if (at(variable_of, one->digit) < 0) {
        at(variable_of, one->digit) = next;
        problem.variables.push_back({.rank = at(rank_of, one->digit)});
      }
      one->variable = at(variable_of, one->digit);
    } else if (one->digit > 9) {
      throw beyond_limits{};
    }
  }
}

}  // namespace

solved_puzzle random_puzzle(family kind, dice& chance) {
  for (;;) {
    try {
      solved_puzzle problem;
      const long long budget = random_budget(kind, chance);
      problem.base = random_base(budget, chance);
      problem.zero = chance.one_of({"single_digit", "single_digit", "single_digit", "never", "allowed"});
      problem.exclusive = chance.percent(10);
      problem.w_is_wildcard = chance.percent(10);
      problem.relations = random_statement(kind, problem.base, problem.zero == "allowed", chance);
      disguise(problem, budget, chance);
      problem.text = typed(problem, chance);
      problem.solutions = brute_force(problem);
      return problem;
    } catch (const beyond_limits&) {
      continue;
    }
  }
}

}  // namespace model
