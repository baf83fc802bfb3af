// The example of docs/puzzles.md.
#include <alphametic/puzzle.hpp>
#include <iostream>

int main() {
  const auto read = alphametic::read_puzzle("TWO + TWO = FOUR");
  for (const auto& word : read->words()) std::cout << word.text << " at byte " << word.offset << '\n';

  const auto narrowed = alphametic::with_condition(*read, "R = 0");
  const auto asked = alphametic::with_question(*narrowed, "F + O");
  alphametic::solver search(*asked);  // 1 solution
  int solutions = 0;
  for (const auto& each : search) solutions += each["TWO"] == 765 ? 1 : 2;
  return solutions == 1 ? 0 : 1;
}
