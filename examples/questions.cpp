// Questions about a puzzle, and conditions in C++.
#include <alphametic/alphametic.hpp>
#include <iostream>

// The 56 solutions agree.
static_assert(alphametic::value<"ABA * CD = CDCD", "A + B">() == 1);
static_assert(alphametic::values<"TWO + TWO = FOUR", "T">().size() == 3);
static_assert(alphametic::maximum<"SEND + MOST = MONEY", "MONEY">()["MONEY"] == 10876);

constexpr auto mine =
    alphametic::solve<"TWO + TWO = FOUR">([](const auto& one) { return one["FOUR"] % 34 == 0 && one['R'] == 0; });
static_assert(mine["FOUR"] == 1530);

static_assert(alphametic::solve<"SEND + MORE = MONEY">().spell("10652 1085") == "MONEY MORE");

int main() {
  const auto ratios = alphametic::values("TWO + TWO = FOUR", "T / W");
  for (const alphametic::number& ratio : *ratios) std::cout << ratio << '\n';
}
