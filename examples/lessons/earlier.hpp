// What lessons 4 and 5 have built, for the lessons after them: a literal, its weights, and the search by bounds.
#pragma once

#include <algorithm>
#include <cstdio>
#include <string_view>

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
  int digit_of[26]{};  // by letter, from A, in the latest solution
};

struct search {
  puzzle sum;
  int digits[10]{};
  tally found{};

  constexpr void extend(int next, unsigned used, long long total) {
    if (!within_bounds(sum, next, total)) return;
    if (next == sum.count) {
      ++found.solutions;
      for (int i = 0; i < sum.count; ++i) found.digit_of[sum.letters[i].name - 'A'] = digits[i];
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

constexpr tally search_all(std::string_view text) {
  search state{parse(text)};
  state.extend(0, 0, 0);
  return state.found;
}

constexpr long long value_of(std::string_view word, const tally& found) {
  long long value = 0;
  for (const char name : word) value = 10 * value + found.digit_of[name - 'A'];
  return value;
}

// Prints the puzzle with a digit in place of each letter.
inline void print(std::string_view text, const tally& found) {
  for (const char next : text) std::putchar(is_letter(next) ? '0' + found.digit_of[next - 'A'] : next);
  std::putchar('\n');
}
