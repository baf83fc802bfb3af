// Lesson 6: errors that people can read.
#include <algorithm>
#include <cstdio>
#include <string_view>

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

// New: a fault is a value, found by ordinary code before anything can go wrong.
enum class cause { none, unexpected_character, too_many_letters, no_solution, several_solutions };

struct fault {
  cause why = cause::none;
  std::size_t column = 0;
  char character = ' ';
};

constexpr fault find_fault(std::string_view text) {
  int letters = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char next = text[i];
    if (is_letter(next) && text.find(next) == i && ++letters > 10) return {cause::too_many_letters, i + 1, next};
    if (!is_letter(next) && next != ' ' && next != '+' && next != '=')
      return {cause::unexpected_character, i + 1, next};
  }
  return {};
}

struct outcome {
  fault problem;
  tally found;
};

constexpr outcome try_to_solve(std::string_view text) {
  if (const fault problem = find_fault(text); problem.why != cause::none) return {problem, {}};
  search state{parse(text)};
  state.extend(0, 0, 0);
  const int count = state.found.solutions;
  return {{count == 1 ? cause::none : count == 0 ? cause::no_solution : cause::several_solutions}, state.found};
}

// The message is fixed, but the compiler prints the template arguments beside it.
template <cause Why, std::size_t Column, char Character>
constexpr void report() {
  static_assert(Why != cause::unexpected_character, "a puzzle holds only capital letters, + and =");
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
static_assert(try_to_solve("ABC + DEF = GH").problem.why == cause::no_solution);  // asking does not stop the build

#ifdef MISTAKE
const tally mistyped = solve<"SEND & MORE = MONEY">();
#endif

int main() { std::printf("%d nodes\n", solve<"SEND + MORE = MONEY">().nodes); }

#ifdef EXERCISE
// Exercise: return the column of the first + or = that has no word before it, or 0.
#ifdef SOLUTION
#include "solutions/6_errors.inc"
#else
constexpr std::size_t find_missing_word(std::string_view text) { return text.size(); }
#endif
static_assert(find_missing_word("A + = B") == 5 && find_missing_word("+ A = B") == 1 &&
                  find_missing_word("A + B = C") == 0,
              "exercise 6");
#endif
