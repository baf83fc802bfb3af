// Lesson 4: a literal as template argument, consteval, and parsing.
#include <array>
#include <cstdio>
#include <string_view>

// A template argument must be structural: all its members public, and its characters its own.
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
      if (adds_up(sum, digits)) ++found.solutions, found.answer = digits;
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

// consteval: every call runs in the compiler, so none of the search reaches the program.
template <literal Text>
consteval tally solve() {
  search state{parse(Text.view())};
  state.extend(0, 0);
  return state.found;
}

// Try it.
static_assert(solve<"I + BB = ILL">().answer == guess{1, 9, 0});

int main() { std::printf("A + B = A has %d solutions\n", solve<"A + B = A">().solutions); }

#ifdef EXERCISE
// Exercise: return the length of the longest word. It can then size an array, as an argument's value never can.
#ifdef SOLUTION
#include "solutions/4_literal.inc"
#else
template <literal Text>
consteval std::size_t longest_word() {
  return Text.view().size();
}
#endif
static_assert(sizeof(char[longest_word<"ONE + TWENTY = FOUR">()]) == 6, "exercise 4");
#endif
