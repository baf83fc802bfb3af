// Lesson 11: concepts, and lambdas as compile-time arguments.
#include <concepts>

#include "earlier.hpp"

// What a caller's condition must be able to do.
template <class Test>
concept condition = requires(const Test& test, const tally& digits) {
  { test(digits) } -> std::same_as<bool>;
};

// Lesson 5's search, which now counts only the solutions that `test` accepts.
template <condition Test>
constexpr void search_where(const puzzle& sum, const Test& test, tally& now, tally& kept, int next = 0,
                            unsigned used = 0, long long total = 0) {
  if (!within_bounds(sum, next, total)) return;
  if (next == sum.count) {
    if (!test(now)) return;
    ++now.solutions;
    kept = now;
    return;
  }
  for (int digit = sum.letters[next].lowest; digit < 10; ++digit) {
    if ((used >> digit & 1) != 0) continue;
    now.digit_of[sum.letters[next].name - 'A'] = digit;
    search_where(sum, test, now, kept, next + 1, used | 1U << digit, total + digit * sum.letters[next].weight);
  }
}

// The argument is no constant. But a lambda that captures nothing has no state, so its type can make another.
template <literal Text, condition Test>
  requires std::default_initializable<Test>
consteval tally solve(Test /*test*/) {
  constexpr tally found = [] {
    tally now, kept;
    search_where(parse(Text.view()), Test{}, now, kept);
    return kept;
  }();
  static_assert(found.solutions == 1, "the puzzle and the condition must leave one solution");
  return found;
}

// Try it.
constexpr tally answer =
    solve<"TWO + TWO = FOUR">([](const tally& digits) { return value_of("FOUR", digits) % 67 == 0; });

#ifdef MISTAKE
constexpr tally forgetful = solve<"TWO + TWO = FOUR">([](const tally& digits) { return value_of("FOUR", digits); });
#endif

int main() { print("TWO + TWO = FOUR", answer); }

#ifdef EXERCISE
// Exercise: a concept can test a constant as well as a type. Make this one hold only for a puzzle with one solution.
#ifdef SOLUTION
#include "solutions/11_concepts.inc"
#else
template <literal Text>
concept fair = true;
#endif
static_assert(fair<"TO + GO = OUT"> && !fair<"TWO + TWO = FOUR">, "exercise 11");
#endif
