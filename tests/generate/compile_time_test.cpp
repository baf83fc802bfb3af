// The compiler makes the same puzzles as a running program, within its default limits.
#include "texts.hpp"

namespace {

using alphametic::cause;
using alphametic::recipe;
using alphametic::rules;

template <alphametic::fixed_string Words, recipe Wanted = recipe{}, rules Rules = rules{}>
using work = alphametic::detail::generating<Words, Wanted, Rules>;

template <alphametic::fixed_string Words, recipe Wanted = recipe{}, rules Rules = rules{}>
void expect(std::size_t count) {
  constexpr auto puzzles = alphametic::generate<Words, Wanted, Rules>();
  CHECK(puzzles.size() == count);
  CHECK(texts_of(puzzles) == generated(Words.c_str(), Wanted, Rules));
}

// Different words of three letters, in no order, up to the limit.
constexpr auto longest_list = [] {
  alphametic::fixed_string<alphametic::max_compiled_list_bytes> list;
  for (int i = 0; list.length + 8 < alphametic::max_compiled_list_bytes; i += 97) {
    const char word[] = {static_cast<char>('a' + i % 26), static_cast<char>('a' + i / 26 % 26), 'x', ' '};
    list.append(word, 4);
  }
  return list;
}();

constexpr int count_puzzles(const char* words, int most_addends) {
  alphametic::generator source(words, {.most_addends = most_addends});
  int count = 0;
  while (source.next() == alphametic::progress::found) ++count;
  return source.error() ? -1 : count;
}

// A compiler tries both as constants. The second is too much work for it, and is left to the program.
const int small_count = count_puzzles("send more money", 2);
const int large_count = count_puzzles("mercury venus earth mars jupiter saturn uranus neptune pluto", 8);

}  // namespace

TEST_CASE("an embedded puzzle comes with its answer") {
  constexpr auto puzzles = alphametic::generate<"send more money">();
  static_assert(puzzles.size() == 1 && puzzles[0].text() == "MORE + SEND = MONEY");
  CHECK(puzzles[0]["MONEY"] == 10652);
}

TEST_CASE("both times agree") {
  expect<"mercury venus earth mars jupiter saturn uranus neptune pluto", recipe{.most_addends = 8}>(5);
  expect<"saturn uranus jupiter earth", recipe{.limit = 1}>(1);
  expect<"one 1, two 2, three 3, eleven 11", recipe{.fewest_addends = 5, .required = "one"}>(1);
  expect<"\u0436 \u0431\u0431 \u0436\u044F\u044F", recipe{}, rules{.base = 16}>(1);
  expect<"a abcde", recipe{.result = "eeeeee", .products = true}>(1);
  expect<"no gun no hunt", recipe{.fewest_addends = 3, .in_order = true}>(1);
  expect<"saturn uranus jupiter earth", recipe{.shuffle = true, .seed = 3}>(2);
  expect<"ten an at", recipe{.quotients = true}>(2);
  expect<"an no too", recipe{.products = true, .long_form = true}>(2);
  expect<"a b">(0);
  expect<longest_list, recipe{.result = "abcde"}>(0);
}

TEST_CASE("one candidate may take several evaluations") {
  constexpr recipe wanted{.fewest_addends = 3, .result = "lceeiigkb"};
  constexpr rules large{.base = 13};
  static_assert(
      alphametic::detail::state_after<work<"mkccflfel jfjajjajm ehdhhfajb", wanted, large>, 0>.place.search.size > 0);
  expect<"mkccflfel jfjajjajm ehdhhfajb", wanted, large>(1);
}

TEST_CASE("a generator gives the same whether or not a compiler tries it") {
  CHECK(small_count == 1);
  static_assert(small_count == 1);
  CHECK(large_count == 5);
}

TEST_CASE("the ceiling is the library's own error") {
  constexpr cause reason = work<"alpha beta gamma delta", recipe{}, rules{.max_steps = 1000}>::failure().cause;
  CHECK(reason == cause::gave_up);
}
