// The tail table serves only sums with hundreds of branches, which the random puzzles seldom have.
#include <doctest/doctest.h>

#include <algorithm>
#include <alphametic/alphametic.hpp>
#include <random>
#include <string>
#include <vector>

namespace {

struct weighted_sum {
  std::string text;
  std::vector<long long> weights;  // by letter, from A
};

// Words of random letters on both sides. Each letter also stands alone on both, so that all of them appear.
weighted_sum random_sum(std::mt19937& dice, int base, unsigned letters) {
  weighted_sum sum{.text = "", .weights = std::vector<long long>(letters)};
  for (const int sign : {1, -1}) {
    for (unsigned letter = 0; letter < letters; ++letter) sum.text += {static_cast<char>('A' + letter), '+'};
    for (auto words = 2 + dice() % 4; words > 0; --words) {
      std::string word;
      for (long long place = sign, length = 2 + static_cast<int>(dice() % 3); length > 0; --length, place *= base) {
        const auto letter = dice() % letters;
        word.insert(word.begin(), static_cast<char>('A' + letter));
        sum.weights[letter] += place;
      }
      sum.text += word + (words > 1 ? "+" : sign > 0 ? "=" : "");
    }
  }
  return sum;
}

unsigned long long count_by_trying(const weighted_sum& sum, int base, bool repeats, std::size_t letter = 0,
                                   unsigned taken = 0, long long total = 0) {
  if (letter == sum.weights.size()) return total == 0 ? 1 : 0;
  unsigned long long count = 0;
  for (int digit = 0; digit < base; ++digit) {
    if (repeats || (taken >> digit & 1) == 0)
      count +=
          count_by_trying(sum, base, repeats, letter + 1, taken | 1U << digit, total + sum.weights[letter] * digit);
  }
  return count;
}

}  // namespace

TEST_CASE("wide sums agree with trying every assignment") {
  struct family {
    int base;
    unsigned letters;
    bool repeats;
  };
  std::mt19937 dice(3);
  unsigned long long solutions = 0;
  for (const family& each : {family{9, 9, false}, family{9, 8, false}, family{12, 6, false}, family{7, 7, true}}) {
    for (int round = 0; round < 12; ++round) {
      const weighted_sum sum = random_sum(dice, each.base, each.letters);
      CAPTURE(sum.text);
      const unsigned long long expected = count_by_trying(sum, each.base, each.repeats);
      const alphametic::rules rules{
          .base = each.base, .zero = alphametic::leading_zero::allowed, .repeats = each.repeats};
      CHECK(alphametic::count(sum.text, rules) == expected);
      solutions += expected;
    }
  }
  CHECK(solutions > 1'000);
}
