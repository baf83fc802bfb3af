// The range of a formula holds every value that its operands can give, and is exact on single numbers.
#include <doctest/doctest.h>

#include <alphametic/plan/general/formula.hpp>
#include <cmath>
#include <numeric>
#include <vector>

using namespace alphametic::detail::general;
using alphametic::detail::int64;
using alphametic::detail::when_used;

namespace {

std::vector<range> ranges_between(int64 least, int64 most) {
  std::vector<range> all;
  for (int64 low = least; low <= most; ++low) {
    for (int64 high = low; high <= most; ++high) all.push_back({low, high});
  }
  return all;
}

template <class OnValues>
int faults(formula kind, int64 least_a, int64 least_b, OnValues on_values) {
  int count = 0;
  for (const range a : ranges_between(least_a, 6)) {
    for (const range b : ranges_between(least_b, 5)) {
      const range result = range_of<when_used>(kind, a, b, {7, 7}, 0);
      if (is_single(a) && is_single(b) && !is_single(result)) ++count;
      for (int64 x = a.low; x <= a.high; ++x) {
        for (int64 y = b.low; y <= b.high; ++y)
          count += on_values(x, y) < result.low || on_values(x, y) > result.high ? 1 : 0;
      }
    }
  }
  return count;
}

int64 rounded_down(int64 x, int64 y) { return (x + 100 * y) / y - 100; }
int64 power(int64 x, int64 y) { return y == 0 ? 1 : x * power(x, y - 1); }

}  // namespace

TEST_CASE("ranges hold all their values") {
  CHECK(faults(formula::product, -5, -4, [](int64 x, int64 y) { return x * y; }) == 0);
  CHECK(faults(formula::quotient, -5, 1, rounded_down) == 0);
  CHECK(faults(formula::remainder, -5, 1, [](int64 x, int64 y) { return x - y * rounded_down(x, y); }) == 0);
  CHECK(faults(formula::power, 0, 0, power) == 0);
  CHECK(faults(formula::modular_power, 0, 0, [](int64 x, int64 y) { return power(x, y) % 7; }) == 0);
  CHECK(faults(formula::common_divisor, 0, 0, [](int64 x, int64 y) { return std::gcd(x, y); }) == 0);
  CHECK(faults(formula::absolute, -5, 5, [](int64 x, int64) { return std::abs(x); }) == 0);
}

TEST_CASE("a tower saturates, and nothing is concluded from the number that stands for it") {
  constexpr range tower = power_range<when_used>({9, 9}, {387'420'489, 387'420'489});
  static_assert(tower.low == unbounded && !is_single(tower));
  CHECK(product_range<when_used>(tower, only_zero).high == 0);
  CHECK(quotient_range<when_used>(tower, tower).low == 0);
  CHECK(quotient_range<when_used>(tower, tower).high == unbounded);
  CHECK(sum_range<when_used>(tower, negated(tower)).low == -unbounded);
  CHECK(remainder_range<when_used>(tower, {7, 7}).high == 6);
}

TEST_CASE("roots are exact beside the largest powers") {
  CHECK(floor_root<when_used>(unbounded, 2) == 2'147'483'647);
  CHECK(floor_root<when_used>(int64{2'147'483'647} * 2'147'483'647 - 1, 2) == 2'147'483'646);
  CHECK(floor_root<when_used>(int64{1'664'510} * 1'664'510 * 1'664'510, 3) == 1'664'510);
  CHECK(floor_root<when_used>(int64{1'664'510} * 1'664'510 * 1'664'510 - 1, 3) == 1'664'509);
}

TEST_CASE("primes are told from the composites that pass for many bases") {
  int count = 0;
  for (int64 n = -3; n < 100'000; ++n) count += may_be_prime<when_used>(n) ? 1 : 0;
  CHECK(count == 9'592);
  for (const int64 n : {3'215'031'751, 4'759'123'141, 2'152'302'898'747, 341'550'071'728'321})
    CHECK_FALSE(may_be_prime<when_used>(n));
  CHECK(may_be_prime<when_used>(4'294'967'291));
  CHECK(may_be_prime<when_used>(largest_modulus - 27));
}
