// A guessing game. The compiler solves its puzzles, so the program holds their answers and no solver.
#include <algorithm>
#include <alphametic/alphametic.hpp>
#include <iostream>
#include <locale>
#include <string>

constexpr char puzzles[] =
#include "puzzles.inc"
    ;
constexpr auto levels = alphametic::solve_each<puzzles>();

// Whether the player stayed to the end.
bool play(const alphametic::solution& answer) {
  std::string board(answer.text());
  std::string name;
  int guess = 0;
  for (auto hidden = answer.letters().size(); hidden > 0;) {
    std::cout << '\n' << board << "\nA letter and its digit? ";
    if (!(std::cin >> name >> guess)) return false;

    const bool is_right =
        name.size() == 1 && std::isalpha(name[0], std::locale()) && answer.find(name) == static_cast<unsigned>(guess);
    if (!is_right) std::cout << "No.\n";
    for (const auto [letter, digit] : answer.letters()) {
      if (!is_right || digit != guess || board.find(letter[0]) == std::string::npos) continue;
      std::ranges::replace(board, letter[0], static_cast<char>('0' + digit));
      --hidden;
    }
  }
  std::cout << '\n' << board << "\nSolved!\n";
  for (const auto word : answer.words()) std::cout << "  " << word << " is " << answer[word] << '\n';
  return true;
}

int main() { return std::ranges::all_of(levels, play) ? 0 : 1; }
