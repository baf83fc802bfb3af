// Lesson 5: cutting branches early, by columns and then by weights and bounds.
#include <algorithm>
#include <array>
#include <cstdio>
#include <string_view>

struct letter {
  char name = 0;
  long long weight = 0;  // the sum of its place values: positive in an addend, negative in the total
  int lowest = 0;        // 1 if it starts a word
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

// Reads from the right, so the total comes first. The heaviest letter ends up first.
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

// The columns from the right are settled once the place values of the letters that remain end in as many zeros.
constexpr bool columns_add_up(const puzzle& sum, int next, long long total) {
  if (next == sum.count) return total == 0;
  long long settled = 1;
  while (sum.letters[next].weight % (10 * settled) == 0 && sum.letters[next].weight != 0) settled *= 10;
  return total % settled == 0;
}

// Puts the letters of the units column first, then those of the tens, and so on.
constexpr puzzle by_columns(puzzle sum) {
  const auto first_column = [](const letter& entry) {
    int column = 0;
    for (long long rest = entry.weight; rest % 10 == 0 && column < 20; rest /= 10) ++column;
    return column;
  };
  std::ranges::sort(sum.letters, sum.letters + sum.count, std::ranges::less(), first_column);
  return sum;
}

// Whether the letters from `next` on can still bring the total to 0.
constexpr bool within_bounds(const puzzle& sum, int next, long long total) {
  long long least = total;
  long long most = total;
  for (int i = next; i < sum.count; ++i) (sum.letters[i].weight < 0 ? least : most) += 9 * sum.letters[i].weight;
  return least <= 0 && 0 <= most;
}

struct tally {
  int nodes = 0;
  int solutions = 0;
  int digit_of[26]{};  // by letter, from A
};

struct search {
  puzzle sum;
  bool (*is_hopeful)(const puzzle&, int, long long);
  int digits[10]{};
  tally found{};

  constexpr void extend(int next, unsigned used, long long total) {
    if (!is_hopeful(sum, next, total)) return;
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

constexpr tally solve_by_columns(std::string_view text) {
  search state{by_columns(parse(text)), columns_add_up};
  state.extend(0, 0, 0);
  return state.found;
}

constexpr tally solve_by_bounds(std::string_view text) {
  search state{parse(text), within_bounds};
  state.extend(0, 0, 0);
  return state.found;
}

// Prints the puzzle with a digit in place of each letter.
void print(std::string_view text, const tally& found) {
  for (const char next : text) std::putchar(is_letter(next) ? '0' + found.digit_of[next - 'A'] : next);
  std::putchar('\n');
}

// Try it.
constexpr tally columns = solve_by_columns("SEND + MORE = MONEY");
constexpr tally bounds = solve_by_bounds("SEND + MORE = MONEY");
static_assert(columns.solutions == 1 && bounds.solutions == 1);
static_assert(10 * bounds.nodes < columns.nodes);

int main() {
  print("SEND + MORE = MONEY", bounds);
  std::printf("%d nodes by columns, %d by weights and bounds\n", columns.nodes, bounds.nodes);
}

#ifdef EXERCISE
// Exercise: within_bounds() adds up the same weights at every node. Have the compiler make a table once instead:
// element i is the most that the letters from i on can add.
#ifdef SOLUTION
#include "solutions/5_pruning.inc"
#else
constexpr std::array<long long, 11> most_from(const puzzle& /*sum*/) { return {}; }
#endif
constexpr auto most = most_from(parse("SEND + MORE = MONEY"));
static_assert(most[1] == 9 * 1102LL && most[2] == 9 * 102LL && most[8] == 0, "exercise 5");
#endif
