// Work that no single constant evaluation could do, under the compiler's default limits. Each kind fills at least one
// whole turn, so this file compiles only if the steps that it charges cover what the compiler really spends.
#include <algorithm>
#include <alphametic/alphametic.hpp>
#include <memory>

#include "both_times.hpp"

namespace {

namespace detail = alphametic::detail;
using alphametic::cause;
using alphametic::rules;
using detail::goal;

// "A+A+...+A" with 32,000 words, then `ending`.
constexpr alphametic::fixed_string<alphametic::max_text_bytes> longest_sum(alphametic::text_view ending) {
  alphametic::fixed_string<alphametic::max_text_bytes> text;
  for (int i = 0; i < 2 * 32'000 - 1; ++i) text.chars[text.length++] = i % 2 == 0 ? 'A' : '+';
  text.append(ending.chars, ending.length);
  return text;
}

struct counting_to_1100 {
  struct state {
    int turns;
    bool done;
  };
  static constexpr state start() { return {0, false}; }
  static constexpr state advance(const state& before) { return {before.turns + 1, before.turns + 1 == 1100}; }
};

template <alphametic::fixed_string Puzzle, goal Wanted, rules Rules = rules{},
          alphametic::fixed_string Question = detail::no_question>
using search = detail::search_for<Puzzle, Rules, Wanted, Question>;

// It is stopped by its budget, soon after it has spent a whole turn.
template <alphametic::fixed_string Puzzle, int Base = 10>
constexpr bool fills_a_turn =
    search<Puzzle, goal::count, rules{.base = Base, .max_steps = detail::steps_per_turn + 50'000}>::failure().cause ==
    cause::gave_up;

// An engine that finds the solutions of another puzzle.
detail::engine misled_engine(const detail::puzzle_view& /*subject*/, detail::meter& work, alphametic::aim wanted) {
  static const detail::owned_puzzle other("A + A = B + 1", {});
  return {other, work, wanted};
}

template <goal Wanted>
cause failure_of_misled_search() {
  const alphametic::text_view text = "A + A = B find B";
  const detail::owned_puzzle subject(text, {});
  using state = detail::search_state<detail::collector_for<Wanted, detail::fixed_storage>>;
  const auto now = std::make_unique<state>();
  now->text = text;
  now->found.wanted = Wanted;
  detail::meter work;
  now->take_turn(subject, {misled_engine, detail::verdict_on, detail::read_any_place}, {}, work);
  return now->failure.cause;
}

}  // namespace

TEST_CASE("a chain is not bounded by the depth of templates") {
  BOTH_TIMES(detail::final_state<counting_to_1100>.turns == 1100);
}

TEST_CASE("each kind of search") {
  BOTH_TIMES(fills_a_turn<"ABCDEF + GHIJKL = MNOPQR", 36>);
  BOTH_TIMES(fills_a_turn<"ABCD * EFGH = IJKLMNOP", 24>);
  BOTH_TIMES(fills_a_turn<"ABC * DEF + GHI * JKL = MNOPQR", 24>);
  BOTH_TIMES(fills_a_turn<"ABCDE % FGH < IJ^2 / KL or prime(MNO)", 24>);
  BOTH_TIMES(fills_a_turn<"    ????\nx   ????\n--------\n   ?????\n  ?????\n ?????\n?????\n--------\n????????", 24>);
}

TEST_CASE("many solutions are searched, verified and sorted") {
  static constexpr auto all = alphametic::solve_all<"CBA > 0">();
  BOTH_TIMES(all.size() == 9 * 9 * 8 && all.front()["ABC"] == 12 && all.back()["ABC"] == 987);
  CHECK(std::ranges::is_sorted(all, {}, [](const auto& one) { return one["ABC"]; }));
  CHECK(std::ranges::equal(all, *alphametic::solve_all("CBA > 0")));
}

TEST_CASE("many values, whole and not") {
  CHECK(alphametic::values<"ABC < 500", "CBA">() == *alphametic::values("ABC < 500", "CBA"));
  CHECK(alphametic::values<"AB < 50", "AB / 7">() == *alphametic::values("AB < 50", "AB / 7"));
}

TEST_CASE("a predicate that is too slow for a whole batch") {
  constexpr auto is_slowly_odd = [](const alphametic::solution& one) {
    unsigned long long value = one["AB"];
    for (int i = 0; i < 30'000; ++i) value += 2;
    return value % 2 == 1;
  };
  BOTH_TIMES(alphametic::count<"AB < 30">(is_slowly_odd) == 9);
}

TEST_CASE("a sum of 64 KiB") { BOTH_TIMES(alphametic::solve<longest_sum("=32000")>()["A"] == 1); }

TEST_CASE("a search stops as soon as it has what was asked for") {
  static_assert(detail::last_turn<search<"ABCDEFGHIJ > 0", goal::solve_any>>() <= 3);
  static_assert(detail::last_turn<search<"ABCDEFGHIJ > 0", goal::solve>>() <= 3);
  BOTH_TIMES(search<"ABCDEFGHIJ > 0", goal::solve>::failure().cause == cause::several_solutions);
}

TEST_CASE("the compiler lists digits up to its limit, and no more") {
  const detail::owned_puzzle subject("ABCDEFGHIJ > 0", {});
  const auto list = std::make_unique<detail::solution_list<detail::fixed_storage>>();
  list->wanted = goal::solve_all;
  list->verify_with = detail::verdict_on;
  const detail::digit digits[] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 0};
  detail::meter work;
  while (list->take(subject, digits, work)) REQUIRE(list->failure == cause::none);
  CHECK((list->count * 10 == alphametic::max_compiled_digits && list->failure == cause::too_many_to_compile));
}

TEST_CASE("the verifier rejects what a faulty search finds") {
  CHECK(failure_of_misled_search<goal::solve_any>() == cause::failed_verification);
  CHECK(failure_of_misled_search<goal::count>() == cause::failed_verification);
  CHECK(failure_of_misled_search<goal::values>() == cause::failed_verification);
  CHECK(failure_of_misled_search<goal::solve_all>() == cause::failed_verification);
}
