// The library against the brute force. ALPHAMETIC_SEED and ALPHAMETIC_PUZZLES choose the puzzles and their number.
#include <doctest/doctest.h>

#include <algorithm>
#include <alphametic/alphametic.hpp>
#include <cstdlib>
#include <map>
#include <memory>
#include <string>

#include "digits_of.hpp"
#include "random_puzzle.hpp"
#include "typing.hpp"

namespace {

using model::assignment;
using model::family;

unsigned long long setting(const char* name, unsigned long long otherwise) {
  const char* const value = std::getenv(name);
  return value == nullptr ? otherwise : std::stoull(value);
}

alphametic::rules rules_of(const model::puzzle& problem) {
  alphametic::rules rules{.base = problem.base, .exclusive = problem.exclusive};
  if (problem.zero == "never") rules.zero = alphametic::leading_zero::never;
  if (problem.zero == "allowed") rules.zero = alphametic::leading_zero::allowed;
  if (!problem.digits.empty()) rules.digits = problem.digits;
  if (problem.w_is_wildcard) rules.wildcard = U'W';
  return rules;
}

// Each of the following returns what went wrong, or nothing.
std::string listing_fault(const model::solved_puzzle& problem) {
  const auto all = alphametic::solve_all(problem.text, rules_of(problem));
  if (!all) return std::string("solve_all: ") + all.error().message;
  const std::vector<assignment> found = model::digits_of(*all, problem.variables.size());
  if (found == problem.solutions) return {};
  return "solve_all lists " + std::to_string(found.size()) + ", the brute force " +
         std::to_string(problem.solutions.size());
}

std::string counting_fault(const model::solved_puzzle& problem) {
  const auto count = alphametic::count(problem.text, rules_of(problem));
  return count && *count == problem.solutions.size() ? "" : "count differs from solve_all";
}

// At each pause a fresh engine takes over from the bookmark, as it does in the next constant evaluation.
std::string resuming_fault(const model::solved_puzzle& problem, model::dice& chance) {
  namespace detail = alphametic::detail;
  const detail::owned_puzzle puzzle(problem.text, rules_of(problem));
  std::vector<assignment> found;
  detail::bookmark mark{};
  // The old engine outlives the making of the new, which so cannot inherit its memory.
  std::unique_ptr<detail::engine> engine;
  const int most_steps = chance.one_of({30, 300, 3'000, 30'000});
  for (int pauses = 0;; ++pauses) {
    detail::meter unlimited;
    engine = std::make_unique<detail::engine>(puzzle, unlimited);
    if (pauses > 0) engine->resume(mark, unlimited);
    // The allowance grows, so that a long search takes few turns and no step is too large for ever.
    detail::meter meter{chance.between(0, most_steps) + detail::int64{pauses} * pauses * pauses};
    detail::progress progress = engine->next(meter);
    for (; progress == detail::progress::found; progress = engine->next(meter)) {
      found.emplace_back(engine->digits(), engine->digits() + problem.variables.size());
    }
    if (progress == detail::progress::failed) {
      return std::string("resuming: ") + detail::error_from(engine->failure()).message;
    }
    if (progress == detail::progress::finished) break;
    mark = engine->mark();
  }
  std::vector<assignment> expected = problem.solutions;
  std::sort(expected.begin(), expected.end());
  std::sort(found.begin(), found.end());
  return found == expected
             ? ""
             : "resuming finds " + std::to_string(found.size()) + " of " + std::to_string(expected.size());
}

void check_family(family kind) {
  const auto family_count = std::size(model::families);
  const auto puzzles = setting("ALPHAMETIC_PUZZLES", 10'000) / family_count;
  const auto seed = setting("ALPHAMETIC_SEED", 1) * family_count + static_cast<unsigned>(kind);
  // Pauses have their own dice, so that a change to the engine does not change the puzzles.
  model::dice chance(seed);
  model::dice pauses(~seed);
  std::multimap<std::size_t, std::string> faults_by_length;
  unsigned long long solvable = 0;
  for (unsigned long long i = 0; i < puzzles; ++i) {
    const model::solved_puzzle problem = model::random_puzzle(kind, chance);
    if (!problem.solutions.empty()) ++solvable;
    std::string fault = listing_fault(problem);
    if (fault.empty()) fault = counting_fault(problem);
    if (fault.empty()) fault = resuming_fault(problem, pauses);
    if (!fault.empty()) faults_by_length.emplace(problem.text.size(), model::as_arguments(problem) + ": " + fault);
  }

  std::string shortest;
  int shown = 0;
  for (const auto& [length, fault] : faults_by_length) {
    if (++shown <= 5) shortest += "\n" + fault;
  }
  CHECK_MESSAGE(faults_by_length.empty(), faults_by_length.size(), " disagreements, the shortest:", shortest);
  CHECK_MESSAGE(2 * solvable > puzzles, "puzzles without a solution cannot show a search that prunes too much");
}

}  // namespace

TEST_CASE("the whole language") { check_family(family::language); }
TEST_CASE("one linear equation") { check_family(family::sum); }
TEST_CASE("one equation of products") { check_family(family::product); }
TEST_CASE("a sum with side conditions") { check_family(family::sum_with_conditions); }
TEST_CASE("several equations") { check_family(family::system); }
