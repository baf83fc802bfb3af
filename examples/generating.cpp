// Streams doubly-true puzzles at run time.
#include <alphametic/generate.hpp>
#include <iostream>

int main() {
  alphametic::generator puzzles("one 1, two 2, three 3, six 6, seven 7, eleven 11, twenty 20", {.most_addends = 5});
  while (puzzles.next() == alphametic::progress::found) std::cout << puzzles.text() << '\n';
  if (puzzles.error()) std::cerr << puzzles.error().message << '\n';
  return puzzles.error() ? 1 : 0;
}
