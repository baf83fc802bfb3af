// Random drawings have the solutions that a brute force finds, however the search is routed or paused.
// ALPHAMETIC_DRAWINGS sets how many are tried, and ALPHAMETIC_SEED which.
#include <doctest/doctest.h>

#include <algorithm>
#include <alphametic/read/owned_puzzle.hpp>
#include <alphametic/search/engine.hpp>
#include <cstdlib>
#include <memory>

#include "random_drawing.hpp"

namespace {

using namespace alphametic;
using namespace alphametic::detail;
using solution_list = std::vector<drawings::digit_list>;

unsigned setting(const char* name, unsigned otherwise) {
  const char* const text = std::getenv(name);
  return text == nullptr ? otherwise : static_cast<unsigned>(std::stoul(text));
}

rules rules_of(const drawings::drawing& puzzle) {
  rules given{.base = puzzle.base, .exclusive = puzzle.exclusive, .repeats = puzzle.repeats};
  if (puzzle.allows_leading_zeros) given.zero = leading_zero::allowed;
  std::string odd = "o=";
  std::string even = " e=";
  for (int value = 0; value < puzzle.base && value < 10; ++value) (value % 2 == 1 ? odd : even) += name_of_digit(value);
  given.wildcard = odd + even;
  return given;
}

// With a `slice` it pauses that often, and a fresh engine resumes. The tag, if any, asks for one kind of search.
solution_list found_by_engine(const puzzle_view& subject, aim wanted, int64 slice, auto... tag) {
  meter unlimited;
  auto search = std::make_unique<engine>(tag..., subject, unlimited, wanted);
  solution_list found;
  for (;;) {
    meter work{slice};
    const progress state = search->next(work);
    if (state == progress::found) found.emplace_back(search->digits(), search->digits() + subject.variable_count);
    if (state == progress::finished || state == progress::failed) return found;
    if (state != progress::paused) continue;
    const bookmark place = search->mark();
    search = std::make_unique<engine>(tag..., subject, unlimited, wanted);
    search->resume(place, unlimited);
    slice += slice / 3 + 1;
  }
}

uint64 counted_by_engine(const puzzle_view& subject) {
  meter unlimited;
  uint64 total = 0;
  engine(subject, unlimited).next(unlimited, &total);
  return total;
}

// The planner has little reason to leave the plain routes on drawings this small.
solution_list found_by_random_route(const puzzle_view& subject, std::mt19937& dice) {
  const skeleton::figure<when_used> shape(subject);
  const skeleton::clues<when_used> clues(shape);
  skeleton::fans<when_used> fans(shape.base);
  skeleton::completion<when_used> completion(shape);
  const auto below = [&](int end) { return static_cast<int>(dice() % static_cast<unsigned>(end)); };
  const skeleton::route<when_used> way{shape.base <= 10 ? below(shape.width) : 0, 1 + below(shape.width), below(2) == 0,
                                       below(4)};
  const skeleton::schedule<when_used> steps =
      skeleton::scheduler<when_used>(clues, fans.classes.count, way).make(unlimited_steps, unlimited_steps);
  meter unlimited;
  skeleton::walk<when_used> path(clues, fans, steps, below(3), unlimited);
  int64 nodes = 0;
  solution_list found;
  while (path.depth != nowhere) {
    if (!path.is_at_bottom()) {
      path.advance(unlimited, nodes, unlimited_steps);
      continue;
    }
    const bool is_solution = completion.work_out(path.page.given);
    if (clues.are_complete && !is_solution) FAIL("a count would have taken this for a solution");
    const digit* const digits = path.page.given.digits.items + first_variable;
    if (is_solution) found.emplace_back(digits, digits + subject.variable_count);
    --path.depth;
  }
  return found;
}

solution_list sorted(solution_list list) {
  std::ranges::sort(list);
  return list;
}

}  // namespace

TEST_CASE("random drawings agree with a brute force") {
  std::mt19937 dice(setting("ALPHAMETIC_SEED", 1));
  const unsigned count = setting("ALPHAMETIC_DRAWINGS", 100);
  unsigned solved = 0;
  unsigned products = 0;
  for (unsigned index = 0; index < count; ++index) {
    const drawings::drawing puzzle = drawings::random_drawing(dice);
    const std::string text = puzzle.text();
    INFO("base ", puzzle.base, ", repeats ", puzzle.repeats, ", exclusive ", puzzle.exclusive, ", leading zeros ",
         puzzle.allows_leading_zeros, "\n", text);
    const owned_puzzle subject(text, rules_of(puzzle));
    if (subject.failure) continue;
    const solution_list expected = drawings::brute_force(puzzle);
    const aim wanted = index % 2 == 0 ? aim::every : aim::any;
    const solution_list found = found_by_engine(subject, wanted, unlimited_steps);
    REQUIRE(found.size() == expected.size());
    REQUIRE(sorted(found) == expected);
    REQUIRE(counted_by_engine(subject) == expected.size());
    REQUIRE(found_by_engine(subject, wanted, static_cast<int64>(dice() % 200)) == found);
    if (puzzle.less.empty() && subject.drawing.row_count > 0)
      REQUIRE(sorted(found_by_random_route(subject, dice)) == expected);
    // Drawings this small never go that way by themselves.
    constexpr only_search<search_kind::product_first, true> by_product;
    if (meter work; engine(by_product, subject, work, wanted).fit_of_puzzle() == fit::taken) {
      REQUIRE(sorted(found_by_engine(subject, wanted, static_cast<int64>(dice() % 200), by_product)) == expected);
      ++products;
    }
    if (!expected.empty()) ++solved;
  }
  CHECK(solved > count / 2);
  CHECK(products > count / 50);
}
