// What can be asked of a solution, and how it gets on with the standard library.
#include <algorithm>
#include <alphametic/alphametic.hpp>
#include <ranges>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "both_times.hpp"

using alphametic::cause;
using alphametic::rules;
using namespace std::string_view_literals;

constexpr auto answer = alphametic::solve<"SEND + MORE = MONEY">();

TEST_CASE("letters and words") {
  BOTH_TIMES(answer['M'] == 1 && answer['y'] == 2);
  BOTH_TIMES(answer["MONEY"] == 10652 && answer["Monday"sv.substr(0, 4)] == 1067 && answer["S0S"] == 909);
  BOTH_TIMES(answer["DOESN'O"] == 705960);
  BOTH_TIMES(answer.digits_of("ONE") == "065");
  CHECK(answer[std::string("DEMON")] == 75106);
}

TEST_CASE("a letter beyond ASCII is asked for as a word, in any spelling") {
  static constexpr auto accented = alphametic::solve<"E + ÉÉ = EΩΩ">();
  BOTH_TIMES(accented['E'] == 1 && accented["É"] == 9 && accented["e\u0301"] == 9 && accented[u8"éω"] == 90);
}

TEST_CASE("find() returns what operator[] would refuse") {
  BOTH_TIMES(answer.find("SEND") == 9567);
  BOTH_TIMES(answer.find("SENT").error().cause == cause::unknown_letter);
  BOTH_TIMES(answer.find("").error().cause == cause::unknown_letter);
  BOTH_TIMES(answer.find("S + M").error().cause == cause::unknown_letter);
  BOTH_TIMES(answer.find("18446744073709551615") == ~0ULL);
  BOTH_TIMES(answer.find("18446744073709551616").error().cause == cause::value_too_large);
  CHECK(answer.find(std::string(257, 'O')).error().cause == cause::word_too_long);
  CHECK(answer.digits_of(std::string(256, 'S')) == std::string(256, '9'));
}

TEST_CASE("digits are in the puzzle's base") {
  static constexpr auto hexadecimal = alphametic::solve<"I + BB = ILL", rules{.base = 16}>();
  BOTH_TIMES(hexadecimal['B'] == 15 && hexadecimal["BB"] == 255 && hexadecimal.digits_of("BIB") == "f1f");
  BOTH_TIMES(alphametic::solve<"I + BB = ILL", rules{.base = 8}>().find("8").error().cause == cause::unknown_letter);
}

TEST_CASE("text works with std::string_view and streams") {
  constexpr std::string_view text = answer.text();
  BOTH_TIMES(text == "SEND + MORE = MONEY" && text == answer.text() && answer.text() != "SEND");
  BOTH_TIMES("9567"sv == answer.digits_of("SEND") && answer.digits_of("SEND") != answer.digits_of("MORE"));
  CHECK(std::string(answer.digits_of("MORE")) == "1085");
  std::ostringstream out;
  out << answer.text() << ": " << answer.digits_of("OM");
  CHECK(out.str() == "SEND + MORE = MONEY: 01");
}

TEST_CASE("lists of solutions are ranges") {
  static constexpr auto compiled = alphametic::solve_all<"TWO + TWO = FOUR">();
  static_assert(std::ranges::contiguous_range<decltype(compiled)> && std::ranges::sized_range<decltype(compiled)>);
  static_assert(std::ranges::contiguous_range<alphametic::solutions> && std::copyable<alphametic::solutions>);
  BOTH_TIMES(std::ranges::count_if(compiled, [](const auto& one) { return one['T'] == 9; }) == 2);
  CHECK(std::ranges::equal(compiled, *alphametic::solve_all("TWO + TWO = FOUR")));
}

TEST_CASE("run-time solutions outlive their text, their result and their list") {
  const auto temporary_text = [] { return std::string("TWO + TWO = FOUR") + std::string(100, ' '); };
  std::vector<alphametic::solution> kept;
  for (const auto& one : *alphametic::solve_all(temporary_text())) kept.push_back(one);
  kept.push_back(*alphametic::solve_any(temporary_text()));
  kept.emplace_back(answer);
  CHECK(kept.back() == answer);
  kept.back() = kept.front();

  alphametic::solutions copy;
  {
    const auto original = alphametic::solve_all(temporary_text());
    copy = *original;
  }
  kept.insert(kept.end(), copy.begin(), copy.end());
  REQUIRE(kept.size() == 16);
  for (const auto& one : kept) CHECK((2 * one["TWO"] == one["FOUR"] && one.text() == temporary_text()));
}
