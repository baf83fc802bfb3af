// Answers as types, and a collection of puzzles that the compiler sifts.
#include <alphametic/hana.hpp>
#include <boost/hana/filter.hpp>
#include <boost/hana/for_each.hpp>
#include <iostream>

namespace hana = boost::hana;

constexpr auto digits = alphametic::digit_map<"SEND + MORE = MONEY">();
static_assert(digits[hana::char_c<'M'>] == hana::int_c<1>);

constexpr auto words = alphametic::word_map<"SEND + MORE = MONEY">();
static_assert(words[alphametic::word_c<"MONEY">] == hana::int_c<10652>);

constexpr auto candidates = alphametic::puzzles_c<"I + BB = ILL", "TWO + TWO = FOUR", "USA + USSR = PEACE">;
constexpr auto fair = hana::filter(candidates, [](auto puzzle) { return puzzle.count() == hana::int_c<1>; });
static_assert(hana::length(fair) == hana::size_c<2>);

int main() {
  hana::for_each(fair, [](auto puzzle) {
    std::cout << puzzle.text << '\n';
    hana::for_each(puzzle.word_map(), [](auto entry) {
      std::cout << "  " << hana::first(entry).c_str() << " is " << hana::second(entry) << '\n';
    });
  });
}
