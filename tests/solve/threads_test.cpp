// The library keeps no shared state, so threads need no locks.
#include <doctest/doctest.h>

#include <alphametic/alphametic.hpp>
#include <future>
#include <vector>

TEST_CASE("threads solve at once, and copy from one list") {
  const alphametic::solutions shared = *alphametic::solve_all("TWO + TWO = FOUR");
  const auto work = [&shared] {
    int right = 0;
    for (const alphametic::solution& one : shared) {
      const alphametic::solution copy = one;  // NOLINT(performance-unnecessary-copy-initialization)
      right += 2 * copy["TWO"] == copy["FOUR"] && (*alphametic::solve("SEND + MORE = MONEY"))["MONEY"] == 10652 &&
                       alphametic::count("ABCDE * 4 = EDCBA") == 1 && alphametic::count("O^O^P = OMG") == 1
                   ? 1
                   : 0;
    }
    return right;
  };
  std::vector<std::future<int>> workers(8);
  for (auto& worker : workers) worker = std::async(std::launch::async, work);
  for (auto& worker : workers) CHECK(worker.get() == 7);
}
