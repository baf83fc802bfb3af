// A guessing game. The compiler solves and grades its puzzles, so the program holds their answers and no solver.
#include <algorithm>
#include <alphametic/alphametic.hpp>
#include <alphametic/explain.hpp>
#include <array>
#include <cstddef>
#include <iostream>
#include <locale>
#include <string>
#include <utility>

constexpr char puzzles[] =
#include "puzzles.inc"
    ;
constexpr auto answers = alphametic::solve_each<puzzles>();

// grade<> needs each text as a template argument, so a pack of indices takes the place of a loop.
constexpr auto grades = []<std::size_t... Level>(std::index_sequence<Level...>) {
  return std::array{alphametic::grade<answers[Level].text()>()...};
}(std::make_index_sequence<answers.size()>());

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

int main() {
  for (std::size_t level = 0; level < answers.size(); ++level) {
    std::cout << "\nLevel " << level + 1 << " is " << name_of(grades[level]) << ".\n";
    if (!play(answers[level])) return 1;
  }
}
