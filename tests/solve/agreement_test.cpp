// Every call gives the same whether the compiler or the program makes it, on seeded random puzzles.
#include <doctest/doctest.h>

#include <algorithm>
#include <alphametic/alphametic.hpp>
#include <string>
#include <utility>

// A compiler first tries these as constants. The first is too long for that, and the second is not.
const auto long_count = alphametic::count("A/BC + D/EF + G/HI = 1");
const auto short_count = alphametic::count("TWO + TWO = FOUR");

namespace {

namespace detail = alphametic::detail;
using alphametic::fixed_string;
using alphametic::rules;
using detail::goal;

// Three words of one or two places, with two operators between them.
constexpr fixed_string<16> random_puzzle(unsigned seed) {
  const auto pick = [&seed](alphametic::text_view choices) {
    seed = seed * 1664525 + 1013904223;
    return choices[(seed >> 16) % choices.size()];
  };
  fixed_string<16> text;
  text.push_back('A');
  for (const char after : {pick("+++-**/%"), pick("====<"), ' '}) {
    if (text.size() > 1 && pick("ny") == 'y') text.push_back(pick("ABC1"));
    text.push_back(pick("ABBCCD?"));
    text.push_back(after);
  }
  return text;
}

constexpr auto is_odd = [](const alphametic::solution& one) { return one['A'] % 2 == 1; };
using odd = std::remove_const_t<decltype(is_odd)>;

// An error at run time is a failure of the build, for the same reason. Otherwise the outcomes are equal.
#define EXPECT_SAME(search, computed, compiled)   \
  CHECK((computed).error() == search::failure()); \
  if constexpr (!detail::failed<search>) CHECK(((computed) == (compiled)))

#define EXPECT_SAME_SOLUTIONS(call)                                                             \
  using call##_search = detail::search_for<Text, Rules, goal::call>;                            \
  EXPECT_SAME(call##_search, alphametic::call(Text, Rules), (alphametic::call<Text, Rules>())); \
  using odd_##call = detail::search_for<Text, Rules, goal::call, detail::no_question, odd>;     \
  EXPECT_SAME(odd_##call, alphametic::call(Text, is_odd, Rules), (alphametic::call<Text, Rules>(is_odd)))

#define EXPECT_SAME_ANSWER(call)                                                \
  using call##_search = detail::search_for<Text, Rules, goal::call, "A/2 - 1">; \
  EXPECT_SAME(call##_search, alphametic::call(Text, "A/2 - 1", Rules), (alphametic::call<Text, "A/2 - 1", Rules>()))

void expect_same_lookups(const alphametic::solution& compiled, const alphametic::solution& computed) {
  for (const char* key : {"A", "a1", "ＡＡ", "A’A", "A\u200BA", "Å", "Z", "", "?"})
    CHECK(compiled.find(key) == computed.find(key));
  CHECK(
      (compiled.find("ａ1").has_value() && compiled.hash() == computed.hash() && compiled.rules() == computed.rules()));
  CHECK((std::ranges::equal(compiled.letters(), computed.letters()) &&
         std::ranges::equal(compiled.words(), computed.words())));
  CHECK(compiled.spell("0123456") == computed.spell(std::string("0123456")));
}

template <fixed_string Text, rules Rules>
void expect_agreement() {
  INFO(Text);
  EXPECT_SAME_SOLUTIONS(solve);
  EXPECT_SAME_SOLUTIONS(solve_any);
  EXPECT_SAME_SOLUTIONS(solve_all);
  EXPECT_SAME_SOLUTIONS(count);
  EXPECT_SAME_ANSWER(value);
  EXPECT_SAME_ANSWER(values);
  EXPECT_SAME_ANSWER(maximum);
  EXPECT_SAME_ANSWER(minimum);
  if constexpr (!detail::failed<solve_any_search>)
    expect_same_lookups(alphametic::solve_any<Text, Rules>(), *alphametic::solve_any(Text, Rules));
}

template <unsigned... Seed>
void expect_agreement_for(std::integer_sequence<unsigned, Seed...> /*seeds*/) {
  (expect_agreement<random_puzzle(Seed), rules{.base = 4 + Seed % 3, .repeats = Seed % 4 == 3}>(), ...);
}

// The compiler and the program need the same least max_steps.
template <fixed_string Text>
void expect_same_need() {
  INFO(Text);
  constexpr long long plenty = 10'000'000;
  constexpr long long needed =
      plenty - detail::final_state<detail::search_for<Text, rules{.max_steps = plenty}, goal::count>>.steps.left;
  CHECK(alphametic::count(Text, {.max_steps = needed}).has_value());
  CHECK(alphametic::count(Text, {.max_steps = needed - 1}).error().cause == alphametic::cause::gave_up);
  CHECK(detail::search_for<Text, rules{.max_steps = needed - 1}, goal::count>::failure().cause ==
        alphametic::cause::gave_up);
}

}  // namespace

TEST_CASE("every call agrees at both times") { expect_agreement_for(std::make_integer_sequence<unsigned, 6>()); }

TEST_CASE("max_steps means the same at both times") {
  expect_same_need<"TWO + TWO = FOUR">();
  // A program tests this one's table of residues through a window, and the compiler digit by digit.
  expect_same_need<"CRONE + GNOME + MERMAN + OGRE + ORC + TITAN = GORGON">();
  expect_same_need<"AB * C = DE">();
  expect_same_need<"AB * C * D = EFG">();
  expect_same_need<"AB + C = DE; A < B">();
  expect_same_need<"A / B < 2">();
}

TEST_CASE("an outcome does not depend on how its variable is declared") {
  CHECK((long_count == 168 && short_count == 7));
}
