// Lesson 13: what C++23 and C++26 change. Each part is compiled if the compiler and its -std flag allow it.
#include <memory>

#include "earlier.hpp"

consteval int digits_in_base_ten(long long value) { return value < 10 ? 1 : 1 + digits_in_base_ten(value / 10); }

// C++23: under `if consteval` an argument may go to a consteval function, which is_constant_evaluated() never allows.
constexpr int count_digits(long long value) {
#if defined(__cpp_if_consteval) && __cplusplus > 202002L
  if consteval {
    return digits_in_base_ten(value);
  }
#endif
  int count = 1;
  for (; value >= 10; value /= 10) ++count;
  return count;
}

// C++23: a constexpr function may have a static constexpr table, so a program does not build it at each call.
constexpr char name_of(int digit) {
#if __cpp_constexpr >= 202211L && __cplusplus > 202002L
  static constexpr char names[] = "0123456789";
#else
  constexpr char names[] = "0123456789";
#endif
  return names[digit];
}

// C++23: std::unique_ptr works during compilation, so lesson 9 would need no delete.
constexpr tally solve_on_the_heap(std::string_view text) {
#if __cpp_lib_constexpr_memory >= 202202L
  return *std::make_unique<tally>(search_all(text));
#else
  return search_all(text);
#endif
}

// C++26: the message of a static_assert may be computed. Anything with data() and size() will do.
struct message {
  char chars[64]{};
  std::size_t length = 0;

  [[nodiscard]] constexpr const char* data() const { return chars; }
  [[nodiscard]] constexpr std::size_t size() const { return length; }
};

constexpr message in_digits(std::string_view text) {
  const tally found = solve_on_the_heap(text);
  message line;
  for (const char next : text) line.chars[line.length++] = is_letter(next) ? name_of(found.digit_of[next - 'A']) : next;
  return line;
}

// Try it.
constexpr std::string_view sum_text = "SEND + MORE = MONEY";
static_assert(count_digits(value_of("MONEY", search_all(sum_text))) == digits_in_base_ten(10652));

#if defined(MISTAKE) && __cpp_static_assert >= 202306L && __cplusplus > 202302L
static_assert(false, in_digits(sum_text));
#endif

int main() {
  constexpr message line = in_digits(sum_text);
  std::puts(line.data());
}

#ifdef EXERCISE
// Exercise: write the message that C++26 could give for a puzzle with up to nine solutions, such as "7 solutions".
#ifdef SOLUTION
#include "solutions/13_newer_standards.inc"
#else
constexpr message count_as_text(std::string_view /*puzzle_text*/) { return {}; }
#endif
constexpr message seven = count_as_text("TWO + TWO = FOUR");
static_assert(std::string_view(seven.data(), seven.size()) == "7 solutions", "exercise 13");
#endif
