// The same engine on text that is known only when the program runs.
#include <alphametic/alphametic.hpp>
#include <iostream>
#include <string_view>

void report(std::string_view puzzle) {
  const auto answer = alphametic::solve(puzzle);
  if (answer) {
    std::cout << "MONEY is " << (*answer)["MONEY"] << '\n';
  } else {
    const alphametic::error& error = answer.error();
    std::cout << error.line << ':' << error.column << ": " << error.message << "; " << error.hint << '\n';
  }
}

void stream(std::string_view puzzle) {
  using alphametic::progress;
  alphametic::solver search(puzzle);
  for (progress state = progress::paused; state == progress::paused || state == progress::found;) {
    state = search.next(1'000'000);
    if (state == progress::found) std::cout << "FOUR can be " << search.current()["FOUR"] << '\n';
    if (state == progress::paused) std::cout << search.nodes() << " assignments so far\n";
    if (state == progress::failed) std::cout << search.error().message << '\n';
  }
}

int main() {
  report("SEND + MORE = MONEY");
  report("SEND + = MONEY");
  stream("TWO + TWO = FOUR");
}
