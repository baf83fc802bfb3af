// Lesson 7: pausing and resuming, past the compiler's limit.
#include "earlier.hpp"

// The recursion has become arrays, so the whole search is one value that can be put down and picked up.
struct paused_search {
  puzzle sum;
  int depth = 0;  // -1 once it has finished
  int next_digit[11]{};
  unsigned used[11]{};
  long long total[11]{};
  tally found{};
};

constexpr paused_search run(paused_search state, int turns) {
  for (int& depth = state.depth; depth >= 0 && turns > 0; --turns) {
    const int digit = state.next_digit[depth]++;
    if (digit > 9) {
      --depth;
    } else if (digit >= state.sum.letters[depth].lowest && (state.used[depth] >> digit & 1) == 0) {
      ++state.found.nodes;
      const long long total = state.total[depth] + digit * state.sum.letters[depth].weight;
      if (!within_bounds(state.sum, depth + 1, total)) continue;
      if (depth + 1 == state.sum.count) {
        ++state.found.solutions;
        for (int i = 0; i <= depth; ++i)
          state.found.digit_of[state.sum.letters[i].name - 'A'] = state.next_digit[i] - 1;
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
constexpr paused_search after = run(after<Text, Slices - 1>, turns_per_slice);
template <literal Text>
constexpr paused_search after<Text, 0> = {parse(Text.view())};

// Asks for one more slice until the search has finished.
template <literal Text, int Slices = 1>
consteval tally solve() {
  if constexpr (after<Text, Slices>.depth < 0) {
    return after<Text, Slices>.found;
  } else {
    return solve<Text, Slices + 1>();
  }
}

// Try it.
constexpr literal long_search = "ABC + DE + FG = HIJ";
constexpr tally found = solve<long_search>();
static_assert(found.solutions == 2184);

#ifdef MISTAKE
constexpr paused_search in_one_go = run({parse(long_search.view())}, 1'000'000'000);
#endif

int main() {
  std::printf("%d solutions after %d nodes. The last is\n", found.solutions, found.nodes);
  print(long_search.view(), found);
}

#ifdef EXERCISE
// Exercise: stop at the first slice that has found a solution, or has finished.
#ifdef SOLUTION
#include "solutions/7_resuming.inc"
#else
template <literal Text, int Slices = 1>
consteval tally solve_any() {
  return solve<Text, Slices>();
}
#endif
constexpr tally any = solve_any<long_search>();
static_assert(value_of("ABC", any) + value_of("DE", any) + value_of("FG", any) == value_of("HIJ", any));
static_assert(any.solutions > 0 && any.nodes < found.nodes && solve_any<"AB + C = D">().solutions == 0, "exercise 7");
#endif
