// Answers as Hana maps, and puzzles in Hana sequences.
#include <alphametic/hana.hpp>
#include <boost/hana/contains.hpp>
#include <boost/hana/equal.hpp>
#include <boost/hana/filter.hpp>
#include <boost/hana/front.hpp>
#include <boost/hana/sum.hpp>
#include <boost/hana/transform.hpp>

#include "solve/both_times.hpp"

namespace hana = boost::hana;
using alphametic::rules;
using alphametic::word_c;

TEST_CASE("digit_map takes each letter, as first typed, to a constant") {
  constexpr auto digits = alphametic::digit_map<"SEND + MORE = MONEY">();
  static_assert(hana::is_a<hana::map_tag>(digits) && hana::length(digits) == hana::size_c<8>);
  static_assert(std::is_same_v<std::remove_cvref_t<decltype(digits[hana::char_c<'M'>])>, hana::int_<1>>);
  BOTH_TIMES(hana::sum<>(hana::values(digits)) == 45 - 3 - 4);
  BOTH_TIMES(alphametic::digit_map<"i + Bb = ILL">()[hana::char_c<'i'>] == 1);
  BOTH_TIMES(alphametic::digit_map<"I + BB = ILL", rules{.base = 16}>()[hana::char_c<'B'>] == 15);
}

TEST_CASE("letters beyond ASCII") {
  BOTH_TIMES(alphametic::digit_map<"E + ÉÉ = ELL">()[hana::integral_c<char32_t, U'É'>] == 9);
  BOTH_TIMES(alphametic::digit_map<"E + E\u0301É = ELL">()[hana::integral_c<char32_t, U'é'>] == 9);
  BOTH_TIMES(alphametic::word_map<"E + ÉÉ = ELL">()[word_c<"ÉÉ">] == 99);
}

TEST_CASE("word_map takes each word to a constant") {
  constexpr auto words = alphametic::word_map<"SEND + MORE = MONEY">();
  static_assert(hana::length(words) == hana::size_c<3>);
  BOTH_TIMES(words[BOOST_HANA_STRING("MONEY")] == 10652);
  BOTH_TIMES(words[word_c<"SEND">] + words[word_c<"MORE">] == hana::int_c<10652>);
  BOTH_TIMES(alphametic::word_map<"  S E N D\n+ M O R E\n---------\nM O N E Y">() == words);
  BOTH_TIMES(alphametic::word_map<"AAAAAAAAAAAAAAAAAAAA > 0; A = 1">()[word_c<"AAAAAAAAAAAAAAAAAAAA">] ==
             11111111111111111111ULL);
}

TEST_CASE("word_map lists a repeated word once, and no numbers or wildcards") {
  constexpr auto words = alphametic::word_map<"Aa + AA + A1 + ? = 33">();
  BOTH_TIMES(hana::length(words) == hana::size_c<2> && words[word_c<"Aa">] == 11 && words[word_c<"A1">] == 11);
}

TEST_CASE("a collection of puzzles is a sequence") {
  constexpr auto puzzles = alphametic::puzzles_c<"TWO + TWO = FOUR", "I + BB = ILL", "ABC + DEF = GH">;
  constexpr auto counts = hana::transform(puzzles, [](auto puzzle) { return puzzle.count(); });
  BOTH_TIMES(counts == hana::tuple_c<int, 7, 1, 0>);
  constexpr auto unique = hana::filter(puzzles, [](auto puzzle) { return puzzle.count() == hana::int_c<1>; });
  BOTH_TIMES(hana::front(unique).text == "I + BB = ILL" && hana::front(unique).word_map()[word_c<"ILL">] == 100);
}

TEST_CASE("puzzles compare and hash by their text and rules") {
  using alphametic::puzzle_c;
  constexpr auto same_text = puzzle_c<alphametic::fixed_string<100>("A = B")>;
  static_assert(hana::contains(alphametic::puzzles_c<"A < B", "A = B">, same_text));
  static_assert(puzzle_c<"A = B"> != puzzle_c<"A = B", rules{.base = 9}>);
  constexpr auto points = hana::make_map(hana::make_pair(puzzle_c<"A < B">, 1), hana::make_pair(puzzle_c<"A = B">, 2));
  BOTH_TIMES(points[same_text] == 2 && !hana::contains(points, puzzle_c<"A > B">));
}
