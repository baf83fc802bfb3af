// The library against the brute force. ALPHAMETIC_SEED, ALPHAMETIC_PUZZLES and ALPHAMETIC_FAMILY choose the puzzles.
#include <doctest/doctest.h>

#include <algorithm>
#include <alphametic/alphametic.hpp>
#include <alphametic/print.hpp>
#include <alphametic/verify/plain_sum.hpp>
#include <alphametic/verify/question.hpp>
#include <cstdlib>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>

#include "digits_of.hpp"
#include "random_puzzle.hpp"
#include "typing.hpp"

namespace {

namespace detail = alphametic::detail;
using model::assignment;
using model::solved_puzzle;

std::string setting(const char* name, const char* otherwise) {
  const char* const value = std::getenv(name);
  return value == nullptr ? otherwise : value;
}

void expect(bool holds, const std::string& fault) {
  if (!holds) throw std::runtime_error(fault);
}

alphametic::rules rules_of(const model::puzzle& problem) {
  alphametic::rules rules{.base = problem.base, .exclusive = problem.exclusive, .repeats = problem.repeats};
  if (problem.zero == "never") rules.zero = alphametic::leading_zero::never;
  if (problem.zero == "allowed") rules.zero = alphametic::leading_zero::allowed;
  if (!problem.digits.empty()) rules.digits = problem.digits;
  rules.wildcard = model::wildcards_of(problem);
  return rules;
}

// One puzzle, and the ways in which the library must agree about it. Each throws what went wrong.
class trial {
 public:
  trial(const solved_puzzle& problem, model::dice& chance)
      : problem_(problem),
        chance_(chance),
        rules_(rules_of(problem)),
        text_(problem.question ? problem.text + "\nfind " + problem.question_text : problem.text),
        puzzle_(text_, rules_),
        sorted_(problem.solutions) {
    std::sort(sorted_.begin(), sorted_.end());
  }

  void run() {
    expect(!puzzle_.failure, std::string("reading: ") + puzzle_.failure.message);
    verifier_agrees();
    lists_all();
    expect(alphametic::count(problem_.text, rules_) == sorted_.size(), "count differs from solve_all");
    prints_and_checks();
    finds_all();
    finds_any();
    if (!problem_.question) return;
    values_agree();
    finds_best(alphametic::aim::greatest, problem_.values.greatest);
    finds_best(alphametic::aim::least, problem_.values.least);
  }

 private:
  [[nodiscard]] bool is_solution(const assignment& digits) const {
    return std::binary_search(sorted_.begin(), sorted_.end(), digits);
  }

  // On a solution, and on assignments one digit away from it.
  void verifier_agrees() {
    if (sorted_.empty() || sorted_[0].empty()) return;
    const assignment& solution = model::at(sorted_, chance_.between(0, static_cast<int>(sorted_.size()) - 1));
    assignment near_miss = solution;
    for (int i = 0; i < 4; ++i) {
      const std::vector<detail::digit> digits(near_miss.begin(), near_miss.end());
      detail::meter work;
      const bool holds = detail::verdict_on(puzzle_, digits.data(), work) == detail::verdict::holds;
      expect(holds == is_solution(near_miss),
             holds ? "the verifier accepts too much" : "the verifier rejects a solution");
      if (detail::is_plain_sum(puzzle_)) {
        expect(holds == (detail::verdict_on_plain_sum(puzzle_, digits.data(), work) == detail::verdict::holds),
               "the two verifiers differ");
      }
      near_miss = solution;
      const int digit = chance_.between(0, problem_.base - 1);
      model::at(near_miss, chance_.between(0, static_cast<int>(solution.size()) - 1)) = digit;
    }
  }

  void lists_all() const {
    const auto all = alphametic::solve_all(problem_.text, rules_);
    expect(all.has_value(), std::string("solve_all: ") + all.error().message);
    const std::vector<assignment> found = model::digits_of(*all, problem_.variables.size());
    expect(found == problem_.solutions,
           "solve_all lists " + std::to_string(found.size()) + ", the brute force " + std::to_string(sorted_.size()));
  }

  // The blank puzzle has the same solutions, and the line of a solution is a right answer.
  void prints_and_checks() const {
    const std::string blank(to_text(*alphametic::read_puzzle(text_, rules_)));
    expect(alphametic::count(blank, rules_) == sorted_.size(), "another puzzle is printed: " + blank);
    if (sorted_.empty()) return;
    std::string line(to_line(*alphametic::solve_any(problem_.text, rules_)));
    std::ranges::replace(line, 'x', 'X');  // as a digit between others, a small one could be a times sign
    // Without their needless parentheses, joined relations may be grouped otherwise than in the puzzle.
    if (line.find(" and ") != std::string::npos || line.find(" or ") != std::string::npos) return;
    expect(alphametic::check(problem_.text, line, rules_) == true, "check rejects " + line);
  }

  // At each pause a fresh engine takes over from the bookmark, as it does in the next constant evaluation.
  std::vector<assignment> search(alphametic::aim wanted, bool is_paused) {
    std::vector<assignment> found;
    detail::bookmark mark{};
    // The old engine outlives the making of the new, which so cannot inherit its memory.
    std::unique_ptr<detail::engine> engine;
    const int most_steps = chance_.one_of({30, 300, 3'000, 30'000});
    for (detail::int64 pauses = 0;; ++pauses) {
      detail::meter unlimited;
      engine = std::make_unique<detail::engine>(puzzle_, unlimited, wanted);
      if (pauses > 0) engine->resume(mark, unlimited);
      // The allowance grows, so that a long search takes few turns and no step is too large for ever.
      detail::meter work{is_paused ? chance_.between(0, most_steps) + pauses * pauses * pauses : unlimited.left};
      alphametic::progress progress = engine->next(work);
      for (; progress == alphametic::progress::found; progress = engine->next(work)) {
        found.emplace_back(engine->digits(), engine->digits() + problem_.variables.size());
        expect(is_solution(found.back()), "the search finds what is no solution");
        if (wanted == alphametic::aim::any) return found;
      }
      expect(progress != alphametic::progress::failed, detail::error_from(engine->failure()).message);
      if (progress == alphametic::progress::finished) return found;
      mark = engine->mark();
    }
  }

  std::vector<assignment> search_both_ways(alphametic::aim wanted) {
    std::vector<assignment> found = search(wanted, false);
    expect(search(wanted, true) == found, "pausing changes what is found, or its order");
    return found;
  }

  void finds_all() {
    std::vector<assignment> found = search_both_ways(alphametic::aim::every);
    std::sort(found.begin(), found.end());
    expect(found == sorted_,
           "the engine finds " + std::to_string(found.size()) + " of " + std::to_string(sorted_.size()));
  }

  void finds_any() { expect(search_both_ways(alphametic::aim::any).empty() == sorted_.empty(), "aim::any finds none"); }

  void values_agree() const {
    for (std::size_t i = 0; i < problem_.solutions.size(); ++i) {
      const std::vector<detail::digit> digits(problem_.solutions[i].begin(), problem_.solutions[i].end());
      detail::meter work;
      const auto value = detail::value_of_question(puzzle_, digits.data(), work).value.text<std::string>();
      expect(value == problem_.values.texts[i], "a value is " + value + ", not " + problem_.values.texts[i]);
    }
  }

  // It may hand out worse solutions too, but each of the best must come, once.
  void finds_best(alphametic::aim wanted, int best) {
    const std::vector<assignment> found = search_both_ways(wanted);
    for (std::size_t i = 0; best >= 0 && i < problem_.solutions.size(); ++i) {
      if (problem_.values.texts[i] != model::at(problem_.values.texts, best)) continue;
      expect(std::count(found.begin(), found.end(), problem_.solutions[i]) == 1,
             wanted == alphametic::aim::greatest ? "aim::greatest loses a best solution"
                                                 : "aim::least loses a best solution");
    }
  }

  const solved_puzzle& problem_;
  model::dice& chance_;
  alphametic::rules rules_;
  std::string text_;
  detail::owned_puzzle puzzle_;
  std::vector<assignment> sorted_;
};

void check_family(const model::named_family& family, unsigned long long puzzles) {
  const auto seed =
      std::stoull(setting("ALPHAMETIC_SEED", "1")) * std::size(model::families) + static_cast<unsigned>(family.kind);
  // Pauses have their own dice, so that a change to the engine does not change the puzzles.
  model::dice chance(seed);
  model::dice pauses(~seed);
  std::multimap<std::size_t, std::string> faults_by_length;
  unsigned long long solvable = 0;
  for (unsigned long long i = 0; i < puzzles; ++i) {
    const solved_puzzle problem = model::random_puzzle(family.kind, chance);
    if (!problem.solutions.empty()) ++solvable;
    try {
      trial(problem, pauses).run();
    } catch (const std::runtime_error& fault) {
      const std::string question = problem.question ? ", find " + problem.question_text : "";
      faults_by_length.emplace(problem.text.size(), model::as_arguments(problem) + question + ": " + fault.what());
    }
  }

  std::string shortest;
  int shown = 0;
  for (const auto& [length, fault] : faults_by_length) {
    if (++shown <= 5) shortest += "\n" + fault;
  }
  INFO("family ", std::string(family.name));
  CHECK_MESSAGE(faults_by_length.empty(), faults_by_length.size(), " disagreements, the shortest:", shortest);
  CHECK_MESSAGE(2 * solvable > puzzles, "puzzles without a solution cannot show a search that prunes too much");
}

}  // namespace

TEST_CASE("random puzzles") {
  const std::string wanted = setting("ALPHAMETIC_FAMILY", "");
  std::vector<model::named_family> chosen;
  for (const model::named_family& family : model::families) {
    if (wanted.empty() || ("," + wanted + ",").find("," + std::string(family.name) + ",") != std::string::npos) {
      chosen.push_back(family);
    }
  }
  REQUIRE_MESSAGE(!chosen.empty(), "ALPHAMETIC_FAMILY names no family");
  for (const auto& family : chosen)
    check_family(family, std::stoull(setting("ALPHAMETIC_PUZZLES", "2700")) / chosen.size());
}
