// Work that no single constant evaluation could do, under the compiler's default limits.
#include <algorithm>
#include <alphametic/alphametic.hpp>
#include <string_view>

#include "both_times.hpp"

namespace {

namespace detail = alphametic::detail;
using alphametic::rules;

// "A+A+...+A" with 32,000 words, then `ending`.
constexpr alphametic::fixed_string<alphametic::max_text_bytes> longest_sum(alphametic::text_view ending) {
  alphametic::fixed_string<alphametic::max_text_bytes> text;
  for (int i = 0; i < 2 * 32'000 - 1; ++i) text.chars[text.length++] = i % 2 == 0 ? 'A' : '+';
  text.append(ending.chars, ending.length);
  return text;
}

struct counting_to_2000 {
  struct state {
    int turns;
    bool done;
  };
  static constexpr state start() { return {0, false}; }
  static constexpr state advance(const state& before) { return {before.turns + 1, before.turns + 1 == 2000}; }
};

template <alphametic::fixed_string Puzzle, detail::goal Wanted, rules Rules = rules{}>
using search = detail::search_for<Puzzle, Rules, Wanted>;

}  // namespace

TEST_CASE("a chain is not bounded by the depth of templates") {
  BOTH_TIMES(detail::final_state<counting_to_2000>.turns == 2000);
}

TEST_CASE("thousands of solutions are searched, verified and sorted over several evaluations") {
  static_assert(detail::last_turn<search<"DCBA > 0", detail::goal::all>>() > 0);
  static constexpr auto all = alphametic::solve_all<"DCBA > 0">();
  BOTH_TIMES(all.size() == 9 * 9 * 8 * 7 && all.front()["ABCD"] == 123 && all.back()["ABCD"] == 9876);
  CHECK(std::ranges::is_sorted(all, {}, [](const auto& one) { return one["ABCD"]; }));
  CHECK(std::ranges::equal(all, *alphametic::solve_all("DCBA > 0")));
}

TEST_CASE("a sum of 64 KiB") { BOTH_TIMES(alphametic::solve<longest_sum("=BCDDD; A=1")>()["BCDDD"] == 32'000); }

TEST_CASE("a search stops as soon as it has what was asked for") {
  static_assert(detail::last_turn<search<"ABCDEFGHIJ > 0", detail::goal::any>>() == 0);
  static_assert(detail::last_turn<search<"ABCDEFGHIJ > 0", detail::goal::only>>() == 0);
  BOTH_TIMES(search<"ABCDEFGHIJ > 0", detail::goal::only>::failure().cause == alphametic::cause::several_solutions);
}

TEST_CASE("the ceiling holds across evaluations") {
  using endless = search<"ABCDEFGHIJ > 0", detail::goal::count, rules{.max_steps = 1'200'000}>;
  static_assert(detail::last_turn<endless>() == 1);
  BOTH_TIMES(endless::failure().cause == alphametic::cause::gave_up);
}

TEST_CASE("the run-time functions give up before the compiler does") {
  constexpr alphametic::error failure = alphametic::count("ABCDEFGHIJ > 0").error();
  CHECK(failure.cause == alphametic::cause::gave_up);
}
