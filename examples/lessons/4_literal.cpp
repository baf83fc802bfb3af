// Lesson 4: a literal as template argument, consteval, and parsing.
#include <array>
#include <cstdio>
#include <string_view>

// It copies the characters, because a template argument may not point into a string literal.
template <std::size_t Size>
struct literal {
  char chars[Size]{};

  constexpr literal(const char (&text)[Size]) {
    for (std::size_t i = 0; i < Size; ++i) chars[i] = text[i];
  }
  [[nodiscard]] constexpr std::string_view view() const { return {chars, Size - 1}; }
};

struct puzzle {
  std::array<char, 10> letters{};
  std::size_t letter_count = 0;
  std::array<std::string_view, 8> words{};  // the last is the total
  std::size_t word_count = 0;

  [[nodiscard]] constexpr std::size_t index_of(char letter) const {
    return std::string_view(letters.data(), letter_count).find(letter);
  }
};

constexpr puzzle parse(std::string_view text) {
  puzzle sum;
  for (std::size_t start = 0, i = 0; i <= text.size(); ++i) {
    if (i < text.size() && text[i] >= 'A' && text[i] <= 'Z') {
      if (sum.index_of(text[i]) == std::string_view::npos) sum.letters[sum.letter_count++] = text[i];
      continue;
    }
    if (i > start) sum.words[sum.word_count++] = text.substr(start, i - start);
    start = i + 1;
  }
  return sum;
}

using guess = std::array<int, 10>;

constexpr bool adds_up(const puzzle& sum, const guess& digits) {
  long long balance = 0;
  for (std::size_t i = 0; i < sum.word_count; ++i) {
    long long value = 0;
    for (const char letter : sum.words[i]) value = 10 * value + digits[sum.index_of(letter)];
    balance += i + 1 < sum.word_count ? value : -value;
  }
  return balance == 0;
}

constexpr bool starts_a_word(const puzzle& sum, char letter) {
  for (const std::string_view word : sum.words) {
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

  constexpr void extend(std::size_t letter, unsigned used) {
    if (letter == sum.letter_count) {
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

// Text is a constant here, so the puzzle can decide the type of the result: one digit for each of its letters.
template <literal Text>
consteval auto solve() {
  constexpr puzzle sum = parse(Text.view());
  search state{sum};
  state.extend(0, 0);
  std::array<int, sum.letter_count> digits{};
  for (std::size_t i = 0; i < digits.size(); ++i) digits[i] = state.found.answer[i];
  return digits;
}

// Try it.
static_assert(solve<"I + BB = ILL">() == std::array{1, 9, 0});
static_assert(sizeof(solve<"A + A = B">()) == 2 * sizeof(int));

#ifdef MISTAKE
consteval auto solve(std::string_view text) {
  constexpr puzzle sum = parse(text);
  return std::array<int, sum.letter_count>{};
}
#endif

int main() {
  const auto [i, b, l] = solve<"I + BB = ILL">();
  std::printf("I = %d, B = %d, L = %d\n", i, b, l);
}

#ifdef EXERCISE
// Exercise: return the letters as an array of exactly their number.
#ifdef SOLUTION
#include "solutions/4_literal.inc"
#else
template <literal Text>
consteval auto letters_of() {
  return parse(Text.view()).letters;
}
#endif
static_assert(letters_of<"TO + GO = OUT">().size() == 4 && letters_of<"TO + GO = OUT">()[3] == 'U', "exercise 4");
#endif
