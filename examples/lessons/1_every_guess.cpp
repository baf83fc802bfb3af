// Lesson 1: try every guess, at run time.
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

long long value_of(std::string_view word, const puzzle& sum, const guess& digits) {
  long long value = 0;
  for (const char letter : word) value = 10 * value + digits[sum.letters.find(letter)];
  return value;
}

bool adds_up(const puzzle& sum, const guess& digits) {
  return value_of(sum.first, sum, digits) + value_of(sum.second, sum, digits) == value_of(sum.total, sum, digits);
}

bool starts_with_zero(const puzzle& sum, const guess& digits) {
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

tally solve(const puzzle& sum) {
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
int main() {
  for (const puzzle& sum : {puzzle{"IBL", "I", "BB", "ILL"}, puzzle{"BASELGM", "BASE", "BALL", "GAMES"}}) {
    const tally found = solve(sum);
    std::printf("%lld + %lld = %lld after %d guesses, with %d false hits\n", value_of(sum.first, sum, found.answer),
                value_of(sum.second, sum, found.answer), value_of(sum.total, sum, found.answer), found.nodes,
                found.false_hits);
  }
}

#ifdef EXERCISE
// Exercise: a static_assert can call only what the compiler may run. Mark this constexpr, and take out what stops it.
#ifdef SOLUTION
#include "solutions/1_every_guess.inc"
#else
long long count_guesses(int letters) {
  long long guesses = 1;
  for (int i = 0; i < letters; ++i) guesses *= 10 - i;
  std::printf("%lld guesses\n", guesses);
  return guesses;
}
#endif
static_assert(count_guesses(3) == 720 && count_guesses(7) == 604'800, "exercise 1");
#endif
