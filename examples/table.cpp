// A table of verified puzzles, and what a program can ask of each answer.
#include <alphametic/alphametic.hpp>
#include <iostream>

constexpr auto table = alphametic::solve_each<R"(
  TO + GO = OUT
  I + BB = ILL
)">();
static_assert(table.size() == 2 && table[1]["ILL"] == 100);

int main() {
  for (const alphametic::solution& answer : table) {
    for (const auto [letter, digit] : answer.letters()) std::cout << letter << '=' << digit << ' ';
    for (const auto word : answer.words()) std::cout << word << '=' << answer[word] << ' ';
    std::cout << '\n';
  }
}
