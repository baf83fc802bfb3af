// The compiler makes puzzles from the names of the planets, and proves that each has one solution.
#include <alphametic/generate.hpp>
#include <iostream>

constexpr auto puzzles = alphametic::generate<"mercury venus earth mars jupiter saturn uranus neptune pluto",
                                              alphametic::recipe{.most_addends = 4}>();
static_assert(!puzzles.empty());

int main() {
  for (const auto& puzzle : puzzles) std::cout << puzzle.text() << '\n';
}
