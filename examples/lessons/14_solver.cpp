// Lesson 14: a whole solver, in the stages of the real library. It uses nothing from the other lessons.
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

enum class cause { none, bad_text, too_large, no_solution, several_solutions, failed_verification };

struct fault {
  cause why = cause::none;
  std::size_t column = 0;
};

// Read: from text to a puzzle, or to a fault.
struct puzzle {
  std::string_view words[16]{};
  int word_count = 0;
  int addends = 0;  // the words before the =
  fault problem{};
};

constexpr puzzle read(std::string_view text) {
  puzzle sum;
  for (std::size_t at = 0;; ++at) {
    while (at < text.size() && text[at] == ' ') ++at;
    const std::size_t start = at;
    while (at < text.size() && text[at] >= 'A' && text[at] <= 'Z') ++at;
    if (at == start) return {.problem = {cause::bad_text, at + 1}};
    if (at - start > 12 || sum.word_count == 16) return {.problem = {cause::too_large, start + 1}};
    sum.words[sum.word_count++] = text.substr(start, at - start);
    while (at < text.size() && text[at] == ' ') ++at;
    if (at == text.size() && sum.addends > 0) return sum;
    const char sign = at < text.size() ? text[at] : ' ';
    if (sign != '+' && (sign != '=' || sum.addends > 0)) return {.problem = {cause::bad_text, at + 1}};
    if (sign == '=') sum.addends = sum.word_count;
  }
}

// Plan: a level for each letter, heaviest first, with bounds on what the levels from there on can add.
struct plan {
  int levels = 0;
  int letters[26]{}, lowest[26]{};
  long long weights[26]{}, least[27]{}, most[27]{};
};

constexpr plan make_plan(const puzzle& sum) {
  long long weight_of[26]{};
  bool is_left[26]{}, leads[26]{};
  for (int i = 0; i < sum.word_count; ++i) {
    const std::string_view word = sum.words[i];
    long long place = i < sum.addends ? 1 : -1;
    for (std::size_t at = word.size(); at-- > 0; place *= 10) weight_of[word[at] - 'A'] += place;
    for (const char name : word) is_left[name - 'A'] = true;
    if (word.size() > 1) leads[word[0] - 'A'] = true;
  }
  const auto size_of = [&](int letter) { return weight_of[letter] < 0 ? -weight_of[letter] : weight_of[letter]; };
  plan made;
  while (true) {
    int heaviest = -1;
    for (int letter = 0; letter < 26; ++letter) {
      if (is_left[letter] && (heaviest < 0 || size_of(letter) > size_of(heaviest))) heaviest = letter;
    }
    if (heaviest < 0) break;
    is_left[heaviest] = false;
    made.letters[made.levels] = heaviest;
    made.lowest[made.levels] = leads[heaviest] ? 1 : 0;
    made.weights[made.levels++] = weight_of[heaviest];
  }
  for (int level = made.levels; level-- > 0;) {
    const long long reach = 9 * made.weights[level];
    made.least[level] = made.least[level + 1] + (reach < 0 ? reach : 0);
    made.most[level] = made.most[level + 1] + (reach > 0 ? reach : 0);
  }
  return made;
}

// Answer: a digit for each letter, and from those the value of any word.
struct answer {
  int digit_of[26]{};

  constexpr long long operator[](std::string_view word) const {
    long long value = 0;
    for (const char name : word) value = 10 * value + digit_of[name - 'A'];
    return value;
  }
};

// Search: the whole state is a value, so it can pause. It stops at a second solution.
struct search {
  int level = 0;
  int next_digit[27]{};
  unsigned used[27]{};
  long long totals[27]{};
  int solutions = 0;
  answer latest{};

  [[nodiscard]] constexpr bool is_done() const { return level < 0 || solutions > 1; }

  constexpr void step(const plan& order) {
    const int digit = next_digit[level]++;
    if (digit > 9) {
      --level;
      return;
    }
    if (digit < order.lowest[level] || (used[level] >> digit & 1) != 0) return;
    const long long total = totals[level] + digit * order.weights[level];
    if (total + order.least[level + 1] > 0 || total + order.most[level + 1] < 0) return;
    if (level + 1 == order.levels) {
      ++solutions;
      for (int each = 0; each <= level; ++each) latest.digit_of[order.letters[each]] = next_digit[each] - 1;
      return;
    }
    ++level;
    next_digit[level] = 0;
    used[level] = used[level - 1] | 1U << digit;
    totals[level] = total;
  }
};

constexpr search take_turn(search state, const plan& order) {
  constexpr int steps_per_turn = 20'000;
  for (int step = 0; step < steps_per_turn && !state.is_done(); ++step) state.step(order);
  return state;
}

// Verify: it knows nothing of weights or bounds, so a mistake in those cannot hide here.
constexpr bool holds(const puzzle& sum, const answer& digits) {
  long long left = 0, right = 0;
  for (int i = 0; i < sum.word_count; ++i) (i < sum.addends ? left : right) += digits[sum.words[i]];
  return left == right;
}

// Compile: a chain of constant evaluations, and one error if there is no answer.
template <literal Text>
constexpr puzzle puzzle_of = read(Text.view());
template <literal Text>
constexpr plan plan_of = make_plan(puzzle_of<Text>);
template <literal Text, int Turns>
constexpr search after = take_turn(after<Text, Turns - 1>, plan_of<Text>);
template <literal Text>
constexpr search after<Text, 0> = {.level = plan_of<Text>.levels == 0 || plan_of<Text>.levels > 10 ? -1 : 0};

template <literal Text, int Turns = 0>
consteval search finished_search() {
  if constexpr (after<Text, Turns>.is_done()) {
    return after<Text, Turns>;
  } else {
    return finished_search<Text, Turns + 1>();
  }
}

constexpr fault fault_in(const puzzle& sum, const search& finished) {
  if (sum.problem.why != cause::none) return sum.problem;
  if (finished.solutions != 1) return {finished.solutions == 0 ? cause::no_solution : cause::several_solutions};
  return {holds(sum, finished.latest) ? cause::none : cause::failed_verification};
}

template <cause Why, std::size_t Column>
constexpr void report() {
  static_assert(Why != cause::bad_text, "write words of capitals, with + and one = between them");
  static_assert(Why != cause::too_large, "a puzzle has at most 16 words of at most 12 letters");
  static_assert(Why != cause::no_solution, "the puzzle has no solution");
  static_assert(Why != cause::several_solutions, "the puzzle has several solutions");
  static_assert(Why != cause::failed_verification, "the search has a bug");
}

template <literal Text>
consteval answer solve() {
  constexpr search finished = finished_search<Text>();
  constexpr fault problem = fault_in(puzzle_of<Text>, finished);
  report<problem.why, problem.column>();
  return finished.latest;
}

// Try it.
constexpr answer money = solve<"SEND + MORE = MONEY">();
static_assert(money["MONEY"] == 10652);

constexpr literal long_search = "DEMON + DRAGON + GNOME + MUMMY + UNDEAD = MERMAN";
constexpr answer monsters = solve<long_search>();
static_assert(!after<long_search, 1>.is_done());  // it has paused at least once

#ifdef MISTAKE
constexpr answer doubled = solve<"TWO + TWO = FOUR">();
#endif

int main() {
  std::printf("%lld + %lld = %lld\n", money["SEND"], money["MORE"], money["MONEY"]);
  std::printf("MERMAN = %lld\n", monsters["MERMAN"]);
}

#ifdef EXERCISE
// Exercise: use the same stages for text that arrives at run time. Return the fault, and do not stop the build.
#ifdef SOLUTION
#include "solutions/14_solver.inc"
#else
constexpr fault try_to_solve(std::string_view /*text*/, answer& /*digits*/) { return {cause::bad_text}; }
#endif
constexpr long long value_in(std::string_view text, std::string_view word) {
  answer digits;
  return try_to_solve(text, digits).why == cause::none ? digits[word] : -1;
}
static_assert(value_in("TO + GO = OUT", "OUT") == 102 && value_in("TO + = OUT", "OUT") == -1, "exercise 14");
#endif
