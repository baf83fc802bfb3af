// Lesson 8: from values to types, with Boost.Hana.
#include <algorithm>
#include <boost/hana.hpp>
#include <cstdio>
#include <string_view>
#include <utility>

namespace hana = boost::hana;

// From the lessons before.
template <std::size_t Size>
struct literal {
  char chars[Size]{};

  constexpr literal(const char (&text)[Size]) {
    for (std::size_t i = 0; i < Size; ++i) chars[i] = text[i];
  }
  [[nodiscard]] constexpr std::string_view view() const { return {chars, Size - 1}; }
};

struct letter {
  char name = 0;
  long long weight = 0;
  int lowest = 0;
};

struct puzzle {
  letter letters[10]{};
  int count = 0;

  constexpr letter& named(char name) {
    int i = 0;
    while (i < count && letters[i].name != name) ++i;
    if (i == count) letters[count++].name = name;
    return letters[i];
  }
};

constexpr bool is_letter(char character) { return character >= 'A' && character <= 'Z'; }

constexpr puzzle parse(std::string_view text) {
  puzzle sum;
  long long sign = -1;
  long long place = 1;
  for (std::size_t i = text.size(); i-- > 0;) {
    if (is_letter(text[i])) {
      letter& entry = sum.named(text[i]);
      entry.weight += sign * place;
      if (place > 1 && (i == 0 || !is_letter(text[i - 1]))) entry.lowest = 1;
    }
    place = is_letter(text[i]) ? 10 * place : 1;
    if (text[i] == '=') sign = 1;
  }
  const auto magnitude = [](const letter& entry) { return entry.weight < 0 ? -entry.weight : entry.weight; };
  std::ranges::sort(sum.letters, sum.letters + sum.count, std::ranges::greater(), magnitude);
  return sum;
}

constexpr bool within_bounds(const puzzle& sum, int next, long long total) {
  long long least = total;
  long long most = total;
  for (int i = next; i < sum.count; ++i) (sum.letters[i].weight < 0 ? least : most) += 9 * sum.letters[i].weight;
  return least <= 0 && 0 <= most;
}

struct tally {
  int nodes = 0;
  int solutions = 0;
  int answer[10]{};  // in the order of the puzzle's letters
};

struct search {
  puzzle sum;
  int digits[10]{};
  tally found{};

  constexpr void extend(int next, unsigned used, long long total) {
    if (!within_bounds(sum, next, total)) return;
    if (next == sum.count) {
      ++found.solutions, std::ranges::copy(digits, found.answer);
      return;
    }
    for (int digit = sum.letters[next].lowest; digit < 10; ++digit) {
      if ((used >> digit & 1) != 0) continue;
      ++found.nodes;
      digits[next] = digit;
      extend(next + 1, used | 1U << digit, total + digit * sum.letters[next].weight);
    }
  }
};

// New: a member of a constexpr variable can be a template argument, and so become part of a type.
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
    return hana::make_map(hana::make_pair(hana::char_c<solved<Text>.sum.letters[Index].name>,
                                          hana::int_c<solved<Text>.found.answer[Index]>)...);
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
constexpr auto value_of(hana::string<Letters...> /*word*/) {
  return hana::int_c<0>;
}
#endif
static_assert(decltype(value_of(hana::string_c<'M', 'O', 'N', 'E', 'Y'>))::value == 10652, "exercise 8");
#endif
