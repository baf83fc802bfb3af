// Interval arithmetic must hold every value that its operands can give.
#include <doctest/doctest.h>

#include <alphametic/plan/general/range.hpp>
#include <cmath>
#include <vector>

using namespace alphametic::detail;

namespace {

// Tries `on_ranges` on all small ranges against `on_values` on each pair of their values. NaN stands for no value.
template <class OnRanges, class OnValues>
int misses(OnRanges on_ranges, OnValues on_values) {
  std::vector<range> ranges;
  for (int low = -4; low <= 5; ++low)
    for (int high = low; high <= 5; ++high) ranges.push_back({static_cast<double>(low), static_cast<double>(high)});
  int count = 0;
  for (const range a : ranges)
    for (const range b : ranges) {
      const range result = widen(on_ranges(a, b), false);
      for (int x = static_cast<int>(a.low); x <= a.high; ++x)
        for (int y = static_cast<int>(b.low); y <= b.high; ++y) {
          const double value = on_values(x, y);
          count += std::isfinite(value) && (value < result.low || value > result.high) ? 1 : 0;
        }
    }
  return count;
}

}  // namespace

TEST_CASE("ranges hold all their values") {
  CHECK(misses(product, [](double x, double y) { return x * y; }) == 0);
  CHECK(misses([](range a, range b) { return quotient(a, b, true); }, [](double x, double y) { return x / y; }) == 0);
  CHECK(misses([](range a, range b) { return remainder(a, b, true); },
               [](double x, double y) { return x - y * std::floor(x / y); }) == 0);
  CHECK(misses([](range a, range b) { return power(a, b, true); }, [](double x, double y) { return std::pow(x, y); }) ==
        0);
}

TEST_CASE("a tower is unbounded, and says so at once") {
  constexpr range tower = widen(power({9, 9}, {387420489, 387420489}, true), true);
  static_assert(tower.low > 1e100 && tower.high == unbounded);
  CHECK(product(tower, {0, 0}).high == 0);
  CHECK(quotient(tower, tower, true).low <= 1);
  CHECK(quotient(tower, tower, true).high >= 1);
}
