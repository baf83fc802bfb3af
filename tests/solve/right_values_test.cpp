// Published answers, and mistakes that other solvers have made. Hana walks the tables, so that each row is both a
// template argument and a run-time string.
#include <alphametic/hana.hpp>
#include <alphametic/print.hpp>
#include <boost/hana/first.hpp>
#include <boost/hana/for_each.hpp>
#include <boost/hana/second.hpp>

#include "both_times.hpp"

namespace {

namespace hana = boost::hana;
using alphametic::fixed_string;
using alphametic::leading_zero;
using alphametic::rules;

template <fixed_string Puzzle, fixed_string Answer, rules Rules = rules{}>
constexpr auto solved = hana::make_pair(alphametic::puzzle_c<Puzzle, Rules>, alphametic::puzzle_c<Answer>);

template <fixed_string Puzzle, int Count, rules Rules = rules{}>
constexpr auto counted = hana::make_pair(alphametic::puzzle_c<Puzzle, Rules>, hana::int_c<Count>);

constexpr auto answers = hana::make_tuple(
    solved<"SEND + MORE = MONEY", "9567 + 1085 = 10652">,  //
    solved<"send + more = money", "9567 + 1085 = 10652">, solved<"I + BB = ILL", "1 + 99 = 100">,
    solved<"USA + USSR = PEACE", "932 + 9338 = 10270">, solved<"BASE + BALL = GAMES", "7483 + 7455 = 14938">,
    solved<"ONE + NINE + TWENTY + FIFTY = EIGHTY", "984 + 8584 + 364832 + 75732 = 450132">,
    solved<"THIS + ISA + GREAT + TIME = WASTER", "5628 + 280 + 97405 + 5234 = 108547">,
    solved<"A + A + A + A + A + A + A + A + A + A + A + B = BCC",
           "9 + 9 + 9 + 9 + 9 + 9 + 9 + 9 + 9 + 9 + 9 + 1 = 100">,
    solved<"MONEY - MORE = SEND", "10652 - 1085 = 9567">, solved<"ABCDE * 4 = EDCBA", "21978 * 4 = 87912">,
    solved<"I + BB = ILL", "1 + ff = 100", rules{.base = 16}>);

constexpr auto counts =
    hana::make_tuple(counted<"A + B = A", 9>,  //
                     counted<"ABC + DEF = GH", 0>, counted<"TWO + TWO = FOUR", 7>,
                     counted<"BASE + BALL = GAMES", 3, rules{.zero = leading_zero::allowed}>,
                     counted<"A + B = A", 0, rules{.zero = leading_zero::never}>, counted<"O^O^P = OMG", 1>,
                     counted<"prime(?A)", 21>, counted<"1 + 1 = 2", 1>, counted<"1 + 1 = 3", 0>);

}  // namespace

TEST_CASE("puzzles with one solution") {
  hana::for_each(answers, []<class Puzzle, class Answer>(hana::pair<Puzzle, Answer>) {
    INFO(Puzzle::text);
    static_assert(Answer::text == alphametic::to_line(Puzzle::solve()));
    static_assert(Puzzle::solve_any() == Puzzle::solve());
    CHECK(*alphametic::solve(Puzzle::text, Puzzle::rules) == Puzzle::solve());
    CHECK(*alphametic::solve_any(Puzzle::text, Puzzle::rules) == Puzzle::solve());
    CHECK(*alphametic::check(Puzzle::text, Answer::text, Puzzle::rules));
  });
}

TEST_CASE("numbers of solutions") {
  hana::for_each(counts, []<class Puzzle, class Count>(hana::pair<Puzzle, Count>) {
    INFO(Puzzle::text);
    static_assert(Puzzle::count() == Count{});
    static constexpr auto compiled = Puzzle::solve_all();
    static_assert(compiled.size() == Count::value);
    CHECK(*alphametic::count(Puzzle::text, Puzzle::rules) == Count::value);
    const alphametic::solutions computed = *alphametic::solve_all(Puzzle::text, Puzzle::rules);
    REQUIRE(computed.size() == compiled.size());
    for (std::size_t i = 0; i < computed.size(); ++i) CHECK(computed[i] == compiled[i]);
  });
}

TEST_CASE("solutions are listed by their letters in alphabetical order, then by their wildcards") {
  static constexpr auto all = alphametic::solve_all<"BASE + BALL = GAMES", rules{.zero = leading_zero::allowed}>();
  BOTH_TIMES(all[0].digits_of("ABEGLMS") == "4210596");
  BOTH_TIMES(all[0]["GAMES"] == 4916);
  static constexpr auto mixed = alphametic::solve_all<"? + B + A = 3">();
  BOTH_TIMES(alphametic::to_line(mixed.front()) == "2 + 1 + 0 = 3");
  BOTH_TIMES(alphametic::to_line(mixed.back()) == "0 + 0 + 3 = 3");
}

TEST_CASE("eleven letters do not fit base 10") {
  BOTH_TIMES(alphametic::solve("ABCDE + FGHIJ = K").error().kind == alphametic::error_kind::too_many_letters);
}
