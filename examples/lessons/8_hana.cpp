// Lesson 8: from values to types, with Boost.Hana.
#include <boost/hana.hpp>
#include <utility>

#include "earlier.hpp"

namespace hana = boost::hana;

// A member of a constexpr variable can be a template argument, and so become part of a type.
template <literal Text>
constexpr search solved = [] {
  search state{parse(Text.view())};
  state.extend(0, 0, 0);
  return state;
}();

// An index sequence turns the loop over the letters into a pack expansion.
template <literal Text>
constexpr auto digit_map() {
  static_assert(solved<Text>.found.solutions == 1, "the puzzle must have one solution");
  return []<int... Index>(std::integer_sequence<int, Index...>) {
    return hana::make_map(
        hana::make_pair(hana::char_c<solved<Text>.sum.letters[Index].name>,
                        hana::int_c<solved<Text>.found.digit_of[solved<Text>.sum.letters[Index].name - 'A']>)...);
  }(std::make_integer_sequence<int, solved<Text>.sum.count>());
}

// Try it.
constexpr auto digits = digit_map<"SEND + MORE = MONEY">();
static_assert(digits[hana::char_c<'M'>] == hana::int_c<1>);

// An argument is never a constant, but its type is, and here the type holds the digit.
constexpr auto is_odd = [](auto digit) { return hana::bool_c < decltype(digit)::value % 2 == 1 > ; };
static_assert(hana::count_if(hana::values(digits), is_odd) == hana::size_c<4>);

int main() {
  hana::for_each(digits,
                 [](auto pair) { std::printf("%c = %d\n", hana::first(pair).value, hana::second(pair).value); });
}

#ifdef EXERCISE
// Exercise: return the value of a word, as an integral constant. hana::fold_left will help.
#ifdef SOLUTION
#include "solutions/8_hana.inc"
#else
template <char... Letters>
constexpr auto word_value(hana::string<Letters...> /*word*/) {
  return hana::int_c<0>;
}
#endif
static_assert(decltype(word_value(hana::string_c<'M', 'O', 'N', 'E', 'Y'>))::value == 10652, "exercise 8");
#endif
