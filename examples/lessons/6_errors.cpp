// Lesson 6: errors that people can read.
#include "earlier.hpp"

// A fault is a value, found by ordinary code before anything can go wrong.
enum class cause {
  none,
  unexpected_character,
  missing_word,
  not_one_equals,
  long_word,
  too_many_letters,
  no_solution,
  several_solutions
};

struct fault {
  cause why = cause::none;
  std::size_t column = 0;
  char character = ' ';
};

constexpr fault find_fault(std::string_view text) {
  constexpr int longest_word = 12;  // leaves the weights far from overflow
  int letters = 0, equals = 0, places = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char next = text[i];
    cause why = cause::none;
    if (is_letter(next)) {
      if (places > 0 && text[i - 1] == ' ') why = cause::unexpected_character;
      if (text.find(next) == i && ++letters > 10) why = cause::too_many_letters;
      if (++places > longest_word) why = cause::long_word;
    } else if (next == '+' || next == '=') {
      if (places == 0) why = cause::missing_word;
      if (next == '=' && ++equals > 1) why = cause::not_one_equals;
      places = 0;
    } else if (next != ' ') {
      why = cause::unexpected_character;
    }
    if (why != cause::none) return {why, i + 1, next};
  }
  return {places == 0 ? cause::missing_word : equals == 0 ? cause::not_one_equals : cause::none, text.size() + 1};
}

struct outcome {
  fault problem;
  tally found;
};

constexpr outcome try_to_solve(std::string_view text) {
  if (const fault problem = find_fault(text); problem.why != cause::none) return {problem, {}};
  const tally found = search_all(text);
  const int count = found.solutions;
  return {{count == 1 ? cause::none : count == 0 ? cause::no_solution : cause::several_solutions}, found};
}

// The message is fixed, but the compiler prints the template arguments beside it.
template <cause Why, std::size_t Column, char Character>
constexpr void report() {
  static_assert(Why != cause::unexpected_character, "a puzzle holds only words of capitals, with + or = between them");
  static_assert(Why != cause::missing_word, "a word is missing");
  static_assert(Why != cause::not_one_equals, "a puzzle has exactly one =");
  static_assert(Why != cause::long_word, "a word has more than twelve letters");
  static_assert(Why != cause::too_many_letters, "the puzzle has more than ten letters");
  static_assert(Why != cause::no_solution, "the puzzle has no solution");
  static_assert(Why != cause::several_solutions, "the puzzle has several solutions");
}

template <literal Text>
consteval tally solve() {
  constexpr outcome result = try_to_solve(Text.view());
  report<result.problem.why, result.problem.column, result.problem.character>();
  return result.found;
}

// Try it.
// Asking about a bad puzzle does not stop the build.
static_assert(try_to_solve("ABC + DEF = GH").problem.why == cause::no_solution);
static_assert(try_to_solve("SEND = MORE = MONEY").problem.column == 13);
static_assert(try_to_solve("AAAAAAAAAAAAAAAAAAAAAAAA + B = C").problem.why == cause::long_word);

#ifdef MISTAKE
const tally mistyped = solve<"SEND & MORE = MONEY">();
#endif

int main() { print("SEND + MORE = MONEY", solve<"SEND + MORE = MONEY">()); }

#ifdef EXERCISE
// Exercise: give the count of a good puzzle, and -1 for any fault of the text, without ever stopping the build.
#ifdef SOLUTION
#include "solutions/6_errors.inc"
#else
template <literal Text>
consteval int count_or_minus_one() {
  return try_to_solve(Text.view()).found.solutions;
}
#endif
static_assert(count_or_minus_one<"TO + GO = OUT">() == 1 && count_or_minus_one<"ABCDEF + GHIJK = L">() == -1,
              "exercise 6");
#endif
