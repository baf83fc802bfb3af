// Times the run-time API. In: "BASE PUZZLE" records, each ended by a zero byte. Out: count, nodes and seconds of each.
#include <algorithm>
#include <alphametic/alphametic.hpp>
#include <chrono>
#include <iostream>
#include <string>

int main(int count, char** arguments) {
  using clock = std::chrono::steady_clock;
  const int rounds = count > 1 ? std::stoi(arguments[1]) : 1;
  // Some seconds' worth, for the puzzles that run away once a pruning idea is taken out.
  alphametic::rules rules{.max_steps = 20'000'000'000};
  for (std::string puzzle; std::cin >> rules.base && std::getline(std::cin.ignore(), puzzle, '\0');) {
    auto best = clock::duration::max();
    long long solutions = 0, nodes = 0;
    for (int round = 0; round < rounds && solutions >= 0; ++round) {
      const clock::time_point start = clock::now();
      alphametic::solver search(puzzle, rules);
      unsigned long long total = 0;
      solutions = search.count(total) == alphametic::progress::finished ? static_cast<long long>(total) : -1;
      best = std::min(best, clock::now() - start), nodes = search.nodes();
    }
    std::cout << solutions << ' ' << nodes << ' ' << std::chrono::duration<double>(best).count() << '\n';
  }
}
