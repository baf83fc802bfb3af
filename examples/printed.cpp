// Compile to solve, run to see the answer.
#include <alphametic/alphametic.hpp>
#include <alphametic/print.hpp>
#include <iostream>

constexpr auto answer = alphametic::solve<"SEND + MORE = MONEY">();

int main() { std::cout << answer; }
