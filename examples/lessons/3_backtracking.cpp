// Lesson 3: backtracking, letter by letter, and the limit that it hits.
#include <array>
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

constexpr bool starts_a_word(const puzzle& sum, char letter) {
  for (const std::string_view word : {sum.first, sum.second, sum.total}) {
    if (word.size() > 1 && word[0] == letter) return true;
  }
  return false;
}

struct tally {
  int nodes = 0;  // times that a letter was given a digit
  int solutions = 0;
  guess answer{};
};

struct search {
  puzzle sum;
  guess digits{};
  tally found{};

  // Gives the next letter each digit that is not among the `used` bits.
  constexpr void extend(std::size_t letter, unsigned used) {
    if (letter == sum.letters.size()) {
      if (!adds_up(sum, digits)) return;
      ++found.solutions;
      found.answer = digits;
      return;
    }
    for (int digit = starts_a_word(sum, sum.letters[letter]) ? 1 : 0; digit < 10; ++digit) {
      if ((used >> digit & 1) != 0) continue;
      ++found.nodes;
      digits[letter] = digit;
      extend(letter + 1, used | 1U << digit);
    }
  }
};

constexpr tally solve(const puzzle& sum) {
  search state{sum};
  state.extend(0, 0);
  return state.found;
}

// Try it.
constexpr tally found = solve({"IBL", "I", "BB", "ILL"});
static_assert(found.solutions == 1 && found.answer == guess{1, 9, 0});

#ifdef MISTAKE
constexpr tally too_hard = solve({"SENDMORY", "SEND", "MORE", "MONEY"});
#endif

int main() {
  std::printf("I = %d, B = %d, L = %d after %d nodes\n", found.answer[0], found.answer[1], found.answer[2],
              found.nodes);
}

#ifdef EXERCISE
// Exercise: calls may nest only 512 deep in a constant evaluation. Keep the result, and lose the recursion.
#ifdef SOLUTION
#include "solutions/3_backtracking.inc"
#else
constexpr int digit_sum_of_numbers_below(int end) {
  return end == 0 ? 0 : digit_sum_of_numbers_below(end - 1) + (end - 1) % 10 + (end - 1) / 10 % 10 + (end - 1) / 100;
}
#endif
static_assert(digit_sum_of_numbers_below(1000) == 13'500, "exercise 3");
#endif
