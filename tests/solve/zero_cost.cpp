// Uses the values of answers in every way, at run time. It is built without optimisation.
#include <alphametic/alphametic.hpp>

constexpr auto answer = alphametic::solve<"SEND + MORE = MONEY">();

int main() {
  unsigned long long total = answer["MONEY"] + alphametic::count<"A + B = A">();
  for (const auto& one : alphametic::solve_all<"TWO + TWO = FOUR">()) total += one["F"];
  const bool checked = alphametic::check<"I + BB = ILL", "1 + 99 = 100">();
  const int digit = alphametic::solve_any<"I + BB = ILL">()['B'];
  return total == 10652 + 9 + 7 && checked && digit == 9 && answer.digits_of("OM") == "01" ? 0 : 1;
}
