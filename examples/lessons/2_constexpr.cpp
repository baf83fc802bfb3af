// Lesson 2: the same search, run by the compiler.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdio>
#include <string_view>

struct puzzle {
  std::string_view letters;  // each one once
  std::string_view first, second, total;
};

// Element i is the digit of letter i.
using guess = std::array<int, 10>;

constexpr long long value_of(std::string_view word, const puzzle& sum, const guess& digits) {
  long long value = 0;
  for (const char letter : word) value = 10 * value + digits[sum.letters.find(letter)];
  return value;
}

constexpr bool adds_up(const puzzle& sum, const guess& digits) {
  return value_of(sum.first, sum, digits) + value_of(sum.second, sum, digits) == value_of(sum.total, sum, digits);
}

constexpr bool starts_with_zero(const puzzle& sum, const guess& digits) {
  for (const std::string_view word : {sum.first, sum.second, sum.total}) {
    if (word.size() > 1 && digits[sum.letters.find(word[0])] == 0) return true;
  }
  return false;
}

struct tally {
  int nodes = 0;  // guesses tried
  int solutions = 0;
  int false_hits = 0;
  guess answer{};
};

constexpr tally solve(const puzzle& sum) {
  tally found;
  // Bit d of `chosen` says that digit d is used: these are the combinations.
  for (unsigned chosen = 0; chosen < 1024; ++chosen) {
    if (std::popcount(chosen) != std::ssize(sum.letters)) continue;
    guess digits{};
    int* end = digits.data();
    for (int digit = 0; digit < 10; ++digit) {
      if ((chosen >> digit & 1) != 0) *end++ = digit;
    }
    // Every order of the chosen digits: these are the permutations.
    do {
      ++found.nodes;
      if (!adds_up(sum, digits)) continue;
      if (starts_with_zero(sum, digits)) {
        ++found.false_hits;
      } else {
        ++found.solutions;
        found.answer = digits;
      }
    } while (std::next_permutation(digits.data(), end));
  }
  return found;
}

// Try it.
constexpr puzzle ill{"IBL", "I", "BB", "ILL"};
constexpr tally found = solve(ill);  // a constexpr variable makes the compiler run the call
static_assert(found.nodes == 720 && found.solutions == 1);
static_assert(value_of("ILL", ill, found.answer) == 100);

int main() {
  constexpr long long i = value_of("I", ill, found.answer), bb = value_of("BB", ill, found.answer);
  std::printf("%lld + %lld = %lld\n", i, bb, i + bb);
}

#ifdef EXERCISE
// Exercise: solve first - second = total, with the help of solve().
#ifdef SOLUTION
#include "solutions/2_constexpr.inc"
#else
constexpr tally solve_difference(const puzzle& difference) { return solve(difference); }
#endif
static_assert(solve_difference({"IBL", "ILL", "BB", "I"}).answer == guess{1, 9, 0}, "exercise 2");
#endif
