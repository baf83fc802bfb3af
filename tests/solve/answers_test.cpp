// What can be asked of a solution, and how it gets on with the standard library.
#include <algorithm>
#include <alphametic/alphametic.hpp>
#include <array>
#include <ranges>
#include <set>
#include <sstream>
#include <string>
#include <string_view>
#include <unordered_set>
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

TEST_CASE("nothing that is taken from a temporary answer dangles") {
  const std::string text = "TO + GO = OUT";
  const alphametic::solution_view view = *alphametic::solve(text);
  const alphametic::solution_range<alphametic::solution> range = *alphametic::solve_all(text);
  std::string seen;
  for (const auto [letter, digit] : alphametic::solve(text)->letters())
    seen += std::string(letter) + std::to_string(digit);
  for (const auto word : alphametic::solve(text)->words()) seen += std::string_view(word);
  for (const int digit : alphametic::solve(text)->digits()) seen += std::to_string(digit);
  CHECK(seen == "G8O1T2U0TOGOOUT2180");
  CHECK((view["OUT"] == 102 && range.front() == view));
}

TEST_CASE("letters come in the order of the table, and words once each as they first appear") {
  static_assert(std::ranges::forward_range<alphametic::letter_range> &&
                std::ranges::sized_range<alphametic::word_range>);
  static constexpr auto mixed = alphametic::solve_any<"?b + Don't + DONT + 12 + a1 > b?">();
  BOTH_TIMES(std::ranges::equal(mixed.words(), std::array{"Don't"sv, "a1"sv}));
  BOTH_TIMES(std::ranges::equal(mixed.letters(), std::array{"a"sv, "b"sv, "D"sv, "n"sv, "o"sv, "t"sv}, {},
                                &alphametic::letter_digit::letter));
  CHECK(std::ranges::all_of(mixed.letters(),
                            [](auto one) { return mixed[one.letter] == static_cast<unsigned>(one.digit); }));

  const auto stack = *alphametic::solve("  É É\n+   e\n-----\ne Ω Ω");
  CHECK(std::ranges::equal(stack.words(), std::array{"ÉÉ"sv, "e"sv, "eΩΩ"sv}));
  CHECK((std::ranges::count(stack.words(), std::string("e")) == 1 && std::ranges::count(stack.words(), "ÉÉ") == 1));
  CHECK((stack.letters().size() == 3 && stack.letters()[2] == alphametic::letter_digit{"Ω", 0}));
  CHECK((alphametic::solve("1 + 1 = ?")->words().empty() && alphametic::solve("1 + 1 = ?")->letters().empty()));
  CHECK(alphametic::solve("TO + GO = OUT find GOT")->words().size() == 3);
}

TEST_CASE("digits and texts are contiguous ranges") {
  static_assert(std::ranges::contiguous_range<alphametic::digit_range> &&
                std::ranges::contiguous_range<alphametic::text_view>);
  BOTH_TIMES(std::ranges::equal(answer.digits(), std::array{9, 5, 6, 7, 1, 0, 8, 2}) && answer.digits()[1] == 5);
  BOTH_TIMES(std::ranges::count(answer.text(), 'E') == 3 && std::ranges::max(answer.digits_of("MORE")) == '8');
  const unsigned char* const pointer = answer.digits();
  CHECK(*pointer == 9);
}

TEST_CASE("spell() turns digits into letters, and leaves the rest") {
  constexpr auto spelt = answer.spell("1085 10652, 34!");
  BOTH_TIMES(spelt == "MORE MONEY, 34!" && answer.spell("９５６７ é"sv) == "SEND é" && answer.spell(""sv).empty());
  CHECK(alphametic::solve("I + BB = ILL", {.base = 16})->spell("1F0e") == "IBLe");
  CHECK(alphametic::solve("Z = Ω = A = 1", {.repeats = true})->spell("11") == "AA");
}

TEST_CASE("solutions hash, and sort into listing order") {
  const alphametic::solutions all = *alphametic::solve_all("? + B + ? + A = 3");
  CHECK(std::ranges::adjacent_find(all, std::greater_equal()) == all.end());
  std::set<alphametic::solution> ordered(all.begin(), all.end());
  std::unordered_set<alphametic::solution> hashed(all.begin(), all.end());
  for (const alphametic::solution& one : {answer, *alphametic::solve(answer.text()), all.back()}) {
    ordered.insert(one);
    hashed.insert(one);
  }
  CHECK((ordered.size() == all.size() + 1 && hashed.size() == all.size() + 1));
}

TEST_CASE("solve_each makes a table of the lines that are puzzles") {
  static constexpr auto table = alphametic::solve_each<"# Easy ones\r\nTO + GO = OUT\r\n\r\n\n\n  I + BB = ILL \r">();
  BOTH_TIMES(table.size() == 2 && table[0]["OUT"] == 102 && table[1].text() == "I + BB = ILL");
  static constexpr unsigned char embedded[] = {'A', '*', 'A', '=', '1', '0', '\n'};
  BOTH_TIMES(alphametic::solve_each<embedded, rules{.base = 16}>()[0]['A'] == 4 &&
             alphametic::solve_each<"">().empty());
}
