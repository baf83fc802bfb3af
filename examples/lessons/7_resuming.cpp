// Lesson 7: pausing and resuming, past the compiler's limit.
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

// New: the recursion has become arrays, so the whole search is one value that can be put down and picked up.
struct search {
  puzzle sum;
  int depth = 0;  // -1 once it has finished
  int next_digit[11]{};
  unsigned used[11]{};
  long long total[11]{};
  int nodes = 0;
  int solutions = 0;
};

constexpr search run(search state, int turns) {
  for (int& depth = state.depth; depth >= 0 && turns > 0; --turns) {
    const int digit = state.next_digit[depth]++;
    if (digit > 9) {
      --depth;
    } else if (digit >= state.sum.letters[depth].lowest && (state.used[depth] >> digit & 1) == 0) {
      ++state.nodes;
      const long long total = state.total[depth] + digit * state.sum.letters[depth].weight;
      if (!within_bounds(state.sum, depth + 1, total)) continue;
      if (depth + 1 == state.sum.count) {
        ++state.solutions;
        continue;
      }
      ++depth;
      state.next_digit[depth] = 0;
      state.used[depth] = state.used[depth - 1] | 1U << digit;
      state.total[depth] = total;
    }
  }
  return state;
}

constexpr int turns_per_slice = 20'000;

// Each of these variables is a constant evaluation of its own, with a fresh limit.
template <literal Text, int Slices>
constexpr search after = run(after<Text, Slices - 1>, turns_per_slice);
template <literal Text>
constexpr search after<Text, 0> = {parse(Text.view())};

// Asks for one more slice until the search has finished.
template <literal Text, int Slices = 1>
consteval search solve() {
  if constexpr (after<Text, Slices>.depth < 0) {
    return after<Text, Slices>;
  } else {
    return solve<Text, Slices + 1>();
  }
}

// Try it.
constexpr literal long_search = "ABC + DE + FG = HIJ";
constexpr search found = solve<long_search>();
static_assert(found.solutions == 2184);

#ifdef MISTAKE
constexpr search in_one_go = run({parse(long_search.view())}, 1'000'000'000);
#endif

int main() { std::printf("%d solutions, %d nodes\n", found.solutions, found.nodes); }

#ifdef EXERCISE
// Exercise: stop at the first slice that has found a solution, or has finished.
#ifdef SOLUTION
#include "solutions/7_resuming.inc"
#else
template <literal Text, int Slices = 1>
consteval search solve_any() {
  return solve<Text, Slices>();
}
#endif
static_assert(solve_any<long_search>().solutions > 0 && solve_any<long_search>().nodes < found.nodes &&
                  solve_any<"AB + C = D">().solutions == 0,
              "exercise 7");
#endif
