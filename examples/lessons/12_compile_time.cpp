// Lesson 12: measuring and cutting compile time.
#include <numeric>
#include <span>

#include "earlier.hpp"

// As one would write it for run time, where the optimiser takes every call away.
constexpr bool within_bounds_by_algorithms(const puzzle& sum, int next, long long total) {
  const std::span later(sum.letters + next, sum.letters + sum.count);
  const auto add_least = [](long long so_far, const letter& each) { return so_far + 9 * std::min(each.weight, 0LL); };
  const auto add_most = [](long long so_far, const letter& each) { return so_far + 9 * std::max(each.weight, 0LL); };
  return std::accumulate(later.begin(), later.end(), total, add_least) <= 0 &&
         std::accumulate(later.begin(), later.end(), total, add_most) >= 0;
}

// As one writes it for a constant evaluator: worked out once, and kept in raw arrays.
struct bounds_table {
  long long least[11]{}, most[11]{};

  constexpr explicit bounds_table(const puzzle& sum) {
    for (int i = sum.count; i-- > 0;) {
      least[i] = least[i + 1] + 9 * std::min(sum.letters[i].weight, 0LL);
      most[i] = most[i + 1] + 9 * std::max(sum.letters[i].weight, 0LL);
    }
  }
};

template <bool UsesTable>
struct measured_search {
  puzzle sum;
  bounds_table table{sum};
  tally now{}, found{};

  constexpr void extend(int next, unsigned used, long long total) {
    if (UsesTable ? total + table.least[next] > 0 || total + table.most[next] < 0
                  : !within_bounds_by_algorithms(sum, next, total))
      return;
    if (next == sum.count) {
      found = now;
      return;
    }
    for (int digit = sum.letters[next].lowest; digit < 10; ++digit) {
      if ((used >> digit & 1) != 0) continue;
      now.digit_of[sum.letters[next].name - 'A'] = digit;
      extend(next + 1, used | 1U << digit, total + digit * sum.letters[next].weight);
    }
  }
};

template <bool UsesTable>
constexpr tally solve(std::string_view text) {
  measured_search<UsesTable> state{parse(text)};
  state.extend(0, 0, 0);
  return state.found;
}

// Try it.
constexpr std::string_view sum_text = "CROSS + ROADS = DANGER";
constexpr tally by_algorithms = solve<false>(sum_text);
constexpr tally by_table = solve<true>(sum_text);
static_assert(value_of("DANGER", by_algorithms) == value_of("DANGER", by_table));

int main() { print(sum_text, by_table); }

#ifdef EXERCISE
// Exercise: this solves the puzzle again for each word. Solve it once, in a variable template that all words share.
#ifdef SOLUTION
#include "solutions/12_compile_time.inc"
#else
template <literal Text>
constexpr tally solved{};
template <literal Text, literal Word>
constexpr long long value = value_of(Word.view(), solve<true>(Text.view()));
#endif
static_assert(value<"TO + GO = OUT", "OUT"> == 102 && value_of("TO", solved<"TO + GO = OUT">) == 21, "exercise 12");
#endif
