// The verifier's arithmetic against Boost.Multiprecision, on seeded random numbers.
#include <doctest/doctest.h>

#include <boost/multiprecision/cpp_int.hpp>
#include <random>
#include <string>
#include <vector>

#include "verdict_of.hpp"

namespace {

namespace detail = alphametic::detail;
namespace exact = detail::exact;
using detail::verdict;
using natural = exact::natural<detail::when_used>;
using number_theory = exact::number_theory<detail::when_used>;
using integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

// Limbs of all zeros or all ones are the ones that make long division correct its guess.
integer awkward_integer(std::mt19937& random, unsigned most_limbs) {
  const unsigned edges[] = {0, 1, 0x3FFF'FFFF, 0x4000'0000, 0x7FFF'FFFF, 0x8000'0000, 0xFFFF'FFFE, 0xFFFF'FFFF};
  integer value = 0;
  for (auto limbs = 1 + random() % most_limbs; limbs > 0; --limbs) {
    value = (value << 32) + (random() % 3 == 0 ? random() : edges[random() % 8]);
  }
  return value;
}

natural natural_of(integer value) {
  natural limbs;
  for (; value != 0; value >>= 32) limbs.push_back(static_cast<unsigned>(value & 0xFFFF'FFFF));
  return limbs;
}

bool same(const natural& found, const integer& expected) { return compare(found, natural_of(expected)) == 0; }

// Its value is top / bottom, with bottom > 0; bottom is 0 after a zero divisor.
struct expression {
  std::string text;
  integer top;
  integer bottom = 1;
};

expression combined(const expression& a, char op, const expression& b) {
  const integer left = a.top * b.bottom;
  const integer right = b.top * a.bottom;
  expression made{"(" + a.text + " " + (op == 'f' ? "//" : std::string{op}) + " " + b.text + ")", 0,
                  a.bottom * b.bottom};
  if (made.bottom == 0) return made;
  if (op == '+') made.top = left + right;
  if (op == '-') made.top = left - right;
  if (op == '*') made.top = a.top * b.top;
  if (op == '/') made = {made.text, left * right.sign(), abs(right)};
  if (op == 'f') {
    made.bottom = right == 0 ? 0 : 1;
    if (right != 0) made.top = (left - (left % right + right) % right) / right;
  }
  if (op == '%' && right == 0) made.bottom = 0;
  if (op == '%' && right != 0) made.top = (left % right + right) % right;
  return made;
}

expression factorial(unsigned n) {
  expression made{"((" + std::to_string(n) + ")!)", 1};
  for (; n > 1; --n) made.top *= n;
  return made;
}

expression random_expression(std::mt19937& random, int depth) {
  if (depth == 0) {
    const integer value = random() % 2 == 0 ? integer(random() % 4) : awkward_integer(random, 3);
    return {value.str(), value};
  }
  expression a = random_expression(random, depth - 1);
  const char op = "+-*/%f^^^!ar"[random() % 12];
  if (op == '!') return factorial(static_cast<unsigned>(random() % 60));
  if (op == 'a') return {"abs(" + a.text + ")", abs(a.top), a.bottom};
  if (op == 'r' && (a.bottom == 0 || a.top < 0)) return {"isqrt(" + a.text + ")", 0, 0};
  if (op == 'r') return {"isqrt(" + a.text + ")", sqrt(a.top / a.bottom)};
  if (op != '^') return combined(a, op, random_expression(random, static_cast<int>(random() % 3) % depth));
  const auto exponent = static_cast<unsigned>(random() % 7);
  if (a.bottom == 0) return a;
  const expression raised{"", pow(a.top, exponent), pow(a.bottom, exponent)};
  const bool negative = random() % 3 == 0;
  expression made = negative ? combined({"", 1}, '/', raised) : raised;
  made.text = "(" + a.text + (negative ? "^-" : "^") + std::to_string(exponent) + ")";
  return made;
}

// With no power computed past machine integers, so that estimates do all the work.
verdict estimated_verdict(const std::string& text) {
  const detail::owned_puzzle puzzle(text, {});
  detail::meter work;
  return detail::verdict_on_relations(puzzle, nullptr, work, 0);
}

}  // namespace

TEST_CASE("whole numbers of many limbs") {
  std::mt19937 random(1);
  for (int i = 0; i < 3000; ++i) {
    const integer a = awkward_integer(random, 8);
    const integer b = awkward_integer(random, 4) + 1;
    INFO(a.str(), " and ", b.str());
    REQUIRE(same(sum(natural_of(a), natural_of(b)), a + b));
    REQUIRE(same(distance(natural_of(b), natural_of(a + b)), a));
    REQUIRE(same(product(natural_of(a), natural_of(b)), a * b));
    REQUIRE(same(quotient(natural_of(a), natural_of(b)), a / b));
    REQUIRE(same(root(natural_of(b * b), 2), b));
    REQUIRE(same(root(natural_of(b * (b + 2)), 2), b));
    REQUIRE(same(root(natural_of(b * b * b), 3), b));
    REQUIRE(same(root(natural_of((b + 1) * (b + 1) * (b + 1) - 1), 3), b));
    REQUIRE(same(common_divisor(natural_of(a), natural_of(b)), gcd(a, b)));
  }
}

TEST_CASE("primes and squares against a sieve") {
  constexpr unsigned long long limit = 100'000;
  std::vector<bool> composite(limit);
  detail::meter work;
  for (unsigned long long n = 0, root = 0; n < limit; ++n) {
    for (auto multiple = n * n; n > 1 && multiple < limit; multiple += n) composite[multiple] = true;
    if (root * root < n) ++root;
    REQUIRE(number_theory::is_prime(n, work) == (n > 1 && !composite[n]));
    REQUIRE(number_theory::root(n, 2) == (root * root == n ? root : root - 1));
  }
}

TEST_CASE("random comparisons are exact, and estimates are never wrong") {
  std::mt19937 random(2);
  int estimates_right = 0;
  int estimates_open = 0;
  for (int i = 0; i < 3000; ++i) {
    const expression a = random_expression(random, 3);
    // Every third pair is equal or all but equal, which is where a loose bound would show.
    const expression b = i % 3 == 0 ? combined(a, '+', {std::to_string(i % 2), i % 2}) : random_expression(random, 3);
    const expression gap = combined(a, '-', b);
    for (const int sign : {-1, 0, 1}) {
      const std::string text = a.text + "<=>"[sign + 1] + b.text;
      const verdict expected = gap.bottom != 0 && gap.top.sign() == sign ? verdict::holds : verdict::fails;
      INFO(text);
      REQUIRE(verdict_of(text) == expected);
      const verdict estimated = estimated_verdict(text);
      REQUIRE((estimated == expected || estimated == verdict::number_too_large));
      ++(estimated == expected ? estimates_right : estimates_open);
    }
  }
  CHECK(estimates_open > 100);
  CHECK(estimates_right > 2 * estimates_open);
}
