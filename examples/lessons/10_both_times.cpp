// Lesson 10: one function for compile time and run time, and the trap of trial initialisation.
#include <cstring>
#include <type_traits>

#include "earlier.hpp"

constexpr int gave_up = -1;
constexpr std::size_t longest_to_compile = 15;  // stands in for a budget of steps

// A trap: it gives one answer to a compiler and another to a program.
constexpr int count_or_give_up(std::string_view text) {
  if (std::is_constant_evaluated() && text.size() > longest_to_compile) return gave_up;
  return search_all(text).solutions;
}

// Not constexpr, so a constant evaluation that reaches it is no constant.
inline void this_puzzle_is_too_long_to_compile() {}

// Safe: it gives the same answer or none. A compiler that was only trying leaves the call to the program.
constexpr tally solve(std::string_view text) {
  if (std::is_constant_evaluated() && text.size() > longest_to_compile) this_puzzle_is_too_long_to_compile();
  return search_all(text);
}

// Try it.
// constinit: the compiler must find the first value, and the program may change it.
constinit tally latest = solve("I + BB = ILL");

#ifdef MISTAKE
constinit tally too_long = solve("SEND + MORE = MONEY");
#endif

int main() {
  int plain = count_or_give_up("SEND + MORE = MONEY");
  const int tried = count_or_give_up("SEND + MORE = MONEY");
  const int safe = solve("SEND + MORE = MONEY").solutions;
  std::printf("plain: %d, const: %d, safe: %d\n", plain, tried, safe);

  print("I + BB = ILL", latest);
  latest = solve("SEND + MORE = MONEY");
  print("SEND + MORE = MONEY", latest);
}

#ifdef EXERCISE
// Exercise: this counts with memchr, which is fast but not constexpr. Call it from count_signs() at run time only.
inline std::size_t count_signs_quickly(std::string_view text) {
  const void* const sign = std::memchr(text.data(), '+', text.size());
  if (sign == nullptr) return 0;
  return 1 +
         count_signs_quickly(text.substr(static_cast<std::size_t>(static_cast<const char*>(sign) - text.data()) + 1));
}
#ifdef SOLUTION
#include "solutions/10_both_times.inc"
#else
constexpr std::size_t count_signs(std::string_view /*text*/) { return 0; }
#endif
static_assert(count_signs("A + B + C = D") == 2, "exercise 10");
#endif
