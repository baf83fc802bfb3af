#include "../../examples/cli/solve/shortlist.hpp"

#include <doctest/doctest.h>

#include <alphametic/read/owned_puzzle.hpp>

TEST_CASE("a shortlist gives every solution once and in order, over as many passes as its size needs") {
  // B is variable 0, but A is listed first.
  const alphametic::detail::owned_puzzle puzzle("B < A", {});
  cli::shortlist list(puzzle, 7);
  std::vector<int> listed;
  for (std::size_t pass = 1; pass <= 15; ++pass) {
    for (int i = 0; i < 100; ++i) {
      const int shuffled = i * 37 % 100;
      const cli::shortlist::digit digits[] = {static_cast<unsigned char>(shuffled % 10),
                                              static_cast<unsigned char>(shuffled / 10)};
      list.offer(digits);
    }
    list.drain([&](const unsigned char* digits) { listed.push_back(10 * digits[1] + digits[0]); });
    REQUIRE(listed.size() == std::min<std::size_t>(7 * pass, 100));
  }
  std::vector<int> expected(100);
  std::iota(expected.begin(), expected.end(), 0);
  CHECK(listed == expected);
}
