#include "random_puzzle.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "brute_force.hpp"
#include "typing.hpp"

namespace model {
namespace {

// How many assignments the brute force may face: few as a rule, and now and then all ten letters of base 10.
long long random_budget(family kind, dice& chance) {
  const bool is_slow = kind == family::language || kind == family::logic || kind == family::question;
  return is_slow ? 20'000 / chance.between(1, 200) : 4'000'000 / chance.between(1, 2'500);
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

// Hides digits behind wildcards and letters for as long as the budget lasts.
class disguiser {
 public:
  disguiser(puzzle& problem, long long budget, dice& chance) : problem_(problem), budget_(budget), chance_(chance) {
    for (relation& claim : problem.relations) {
      for_each_word(claim, [&](expression& word, bool) {
        for (place& one : word.places) {
          if (word.op == 'w' || one.digit > 9) places_.push_back(&one);
        }
      });
    }
    if (places_.empty()) throw beyond_limits{};
  }

  void run(bool favours_rules) {
    if (chance_.percent(12)) {
      const int other_digit = any_place()->digit;
      any_place()->digit = other_digit;
    }
    if (chance_.percent(problem_.base > 10 ? 60 : 15)) limit_digits();
    choices_ = problem_.digits.empty() ? problem_.base : static_cast<int>(problem_.digits.size());
    choose_wildcards(favours_rules ? chance_.between(0, 4) : chance_.one_of({0, 0, 0, 0, 0, 1, 1, 2, 3, 12}));
    choose_letters();
    hide(problem_.exclusive ? 0 : chance_.one_of({0, 0, favours_rules ? 30 : 0, 20}));
  }

 private:
  place* any_place() { return at(places_, chance_.between(0, static_cast<int>(places_.size()) - 1)); }

  [[nodiscard]] bool is_used(int digit) const {
    return std::any_of(places_.begin(), places_.end(), [&](const place* one) { return one->digit == digit; });
  }

  void limit_digits() {
    for (int digit = 0; digit < problem_.base; ++digit) {
      if (chance_.percent(is_used(digit) ? 95 : 25)) problem_.digits += digit_name(digit);
    }
  }

  void choose_wildcards(int wanted) {
    for (; wanted > 0 && budget_ >= choices_; --wanted) {
      wildcards_.push_back(any_place());
      budget_ /= choices_;
    }
    if (wildcards_.empty() || !chance_.percent(30)) return;
    // The two limits share the digits between them, and may overlap.
    problem_.limits = {"0", "1"};
    for (int digit = 2; digit < problem_.base; ++digit) {
      at(problem_.limits, chance_.between(0, 1)) += digit_name(digit);
    }
    if (chance_.percent(30)) problem_.limits[1] += '0';
  }

  void choose_letters() {
    // A digit above 9 has no numeral, so those come first.
    std::vector<int> digits = shuffled_range(std::min(problem_.base, 10), chance_);
    for (int digit = 10; digit < problem_.base; ++digit) digits.insert(digits.begin(), digit);
    for (int again = problem_.repeats ? chance_.between(0, 6) : 0; again > 0; --again) {
      const int position = chance_.between(std::max(0, problem_.base - 10), static_cast<int>(digits.size()));
      digits.insert(digits.begin() + position, any_place()->digit);
    }
    std::vector<int> ranks = shuffled_range(alphabet_size, chance_);
    for (const int digit : digits) {
      if (!is_used(digit) || ranks.empty() || budget_ < choices_) continue;
      ranks_of_[digit].push_back(ranks.back());
      ranks.pop_back();
      budget_ /= std::max(1, choices_);
      if (!problem_.repeats) --choices_;
    }
  }

  int limit_for(int digit) {
    if (problem_.limits.empty() || chance_.percent(25)) return -1;
    return problem_.limits[0].find(digit_name(digit)) == std::string::npos ? 1 : 0;
  }

  void hide(int shown_percent) {
    std::map<int, int> variable_of_rank;
    for (place* one : places_) {
      const int next = static_cast<int>(problem_.variables.size());
      const std::vector<int>& ranks = ranks_of_[one->digit];
      if (std::find(wildcards_.begin(), wildcards_.end(), one) != wildcards_.end()) {
        one->variable = next;
        problem_.variables.push_back({.is_wildcard = true, .limit = limit_for(one->digit)});
      } else if (!ranks.empty() && (one->digit > 9 || !chance_.percent(shown_percent))) {
        const int rank = at(ranks, chance_.between(0, static_cast<int>(ranks.size()) - 1));
        one->variable = variable_of_rank.emplace(rank, next).first->second;
        if (one->variable == next) problem_.variables.push_back({.rank = rank});
      } else if (one->digit > 9) {
        throw beyond_limits{};
      }
    }
  }

  puzzle& problem_;
  long long budget_;
  dice& chance_;
  std::vector<place*> places_;  // that may be hidden, in reading order
  std::vector<const place*> wildcards_;
  std::map<int, std::vector<int>> ranks_of_;  // the letters of each digit
  int choices_ = 0;                           // of a digit for the next variable
};

expression question_about(const puzzle& problem, dice& chance) {
  std::vector<int> letters;
  for (int i = 0; i < static_cast<int>(problem.variables.size()); ++i) {
    if (!at(problem.variables, i).is_wildcard) letters.push_back(i);
  }
  if (letters.empty()) throw beyond_limits{};
  expression question = random_question(problem.base, chance);
  for_each_word(question, [&](expression& word, bool) {
    for (place& one : word.places) {
      if (word.op == 'w' || one.digit > 9) {
        one.variable = at(letters, chance.between(0, static_cast<int>(letters.size()) - 1));
      }
    }
  });
  return question;
}

solved_puzzle attempt(family kind, dice& chance) {
  solved_puzzle problem;
  const long long budget = random_budget(kind, chance);
  problem.base = random_base(budget, chance);
  problem.zero = chance.one_of({"single_digit", "single_digit", "single_digit", "never", "allowed"});
  problem.w_is_wildcard = chance.percent(10);
  problem.repeats = chance.percent(kind == family::sum_with_rules ? 60 : 10);
  problem.relations = random_statement(kind, problem.base, problem.zero == "allowed", chance);
  // Its shown digits are those of the first relation, which has to be plain to see.
  const std::string& first = problem.relations[0].tests[0];
  problem.exclusive = chance.percent(10) && first != "and" && first != "or";
  disguiser(problem, budget, chance).run(kind == family::sum_with_rules);
  problem.text = typed(problem, chance);
  problem.solutions = brute_force(problem);
  if (kind == family::question) {
    problem.question = question_about(problem, chance);
    problem.question_text = typed(problem, *problem.question, chance);
    problem.values = values_of(*problem.question, problem.base, problem.solutions);
  }
  return problem;
}

}  // namespace

solved_puzzle random_puzzle(family kind, dice& chance) {
  for (;;) {
    try {
      return attempt(kind, chance);
    } catch (const beyond_limits&) {
      continue;
    }
  }
}

}  // namespace model
