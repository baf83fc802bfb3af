// Drawings that are laid out afresh: how they look, and that they read back.
#include <doctest/doctest.h>

#include <alphametic/alphametic.hpp>
#include <alphametic/print.hpp>
#include <initializer_list>
#include <random>
#include <string>

namespace {

using alphametic::printed_text;
using alphametic::detail::sketch;
using alphametic::detail::text_form;

std::string blank_drawing(const std::string& puzzle) {
  return "\n" + std::string(to_text(*alphametic::read_puzzle(puzzle)));
}

printed_text numeral(long long value) { return printed_text(std::to_string(value)); }

sketch multiplication(long long factor, long long multiplier) {
  sketch made{text_form::multiplication, numeral(factor), numeral(multiplier), numeral(factor * multiplier)};
  for (int shift = 0; multiplier > 0; ++shift) {
    if (multiplier % 10 != 0) made.rows.push_back({numeral(factor * (multiplier % 10)), shift});
    multiplier /= 10;
  }
  return made;
}

// With no divisor it is a square root.
sketch division(long long total, long long divisor) {
  const long long step = divisor == 0 ? 100 : 10;
  sketch made{divisor == 0 ? text_form::square_root : text_form::division};
  int shift = 0;
  long long unit = 1;
  for (; unit * step <= total; unit *= step) ++shift;
  long long result = 0;
  long long rest = 0;
  for (; unit > 0; unit /= step) {
    rest = rest * step + total / unit % step;
    const auto product = [&](long long digit) { return digit * (divisor == 0 ? 20 * result + digit : divisor); };
    long long digit = 9;
    while (product(digit) > rest) --digit;
    if (digit > 0 && made.rows.size > 0) made.rows[made.rows.size - 1].difference = numeral(rest);
    if (digit > 0) made.rows.push_back({numeral(product(digit)), shift});
    rest -= product(digit);
    result = 10 * result + digit;
    --shift;
  }
  if (rest > 0) made.rows[made.rows.size - 1].difference = numeral(rest);
  if (divisor != 0) made.factor = numeral(divisor);
  made.multiplier = numeral(result);
  made.total = numeral(total);
  return made;
}

template <class Change>
sketch with_each_digit(sketch parts, Change change) {
  const auto rewrite = [&](printed_text& word) {
    printed_text changed;
    for (const char digit : word) changed += change(digit - '0');
    word = changed;
  };
  for (printed_text* word : {&parts.factor, &parts.multiplier, &parts.total}) rewrite(*word);
  for (auto& row : parts.rows) {
    rewrite(row.product);
    rewrite(row.difference);
  }
  return parts;
}

TEST_CASE("the three drawings") {
  CHECK("\n" + std::string(drawn(multiplication(123, 405))) == R"(
  123
× 405
-----
  615
492
-----
49815
)");
  CHECK("\n" + std::string(drawn(division(2456, 12))) == R"(
    204
   ----
12)2456
   24
   --
     56
     48
     --
      8
)");
  CHECK("\n" + std::string(drawn(division(15129, 0))) == R"(
  1  2  3
  -------
√ 1 51 29
  1
  -
    51
    44
    --
     7 29
     7 29
     ----
        0
)");
}

TEST_CASE("a one-line form prints as a drawing") {
  CHECK(blank_drawing("CO'IN gives root CA; - AS = SUIN; - SUHR = IF") == R"(
   C  A
  -----
√ CO IN
  AS
  --
  SU IN
  SU HR
  -----
     IF
)");
}

TEST_CASE("a drawing reads back, and only its own digits are an answer to it") {
  const char* const alphabets[][10] = {{"A", "B", "C", "D", "E", "F", "G", "H", "X", "É"},
                                       {"あ", "い", "う", "え", "お", "か", "き", "く", "け", "こ"}};
  std::mt19937 random(1);
  const auto below = [&](unsigned limit) { return static_cast<long long>(random() % limit); };
  for (int i = 0; i < 300; ++i) {
    const long long first = 1 + below(i % 2 == 0 ? 99 : 9999);
    const long long second = 10 + below(i % 5 == 0 ? 99 : 9999);
    const sketch worked = i % 3 == 0   ? multiplication(first, second)
                          : i % 3 == 1 ? division(first * second + below(3), first)
                                       : division(second * second + below(3), 0);
    const std::string puzzle(drawn(with_each_digit(worked, [&](int digit) -> std::string {
      if (below(4) == 0) return below(2) == 0 ? "*" : std::to_string(digit);
      return alphabets[i % 7 == 0 ? 1 : 0][digit];
    })));
    const std::string right(drawn(worked));
    INFO("\n", puzzle, "\n", right);
    REQUIRE(alphametic::check(puzzle, right) == true);

    // Any other digit in any one place makes the arithmetic false.
    std::string wrong = right;
    std::size_t at = 0;
    do at = random() % wrong.size();
    while (wrong[at] < '0' || wrong[at] > '9');
    wrong[at] = static_cast<char>('0' + (wrong[at] - '0' + 1 + below(9)) % 10);
    INFO(wrong);
    REQUIRE(alphametic::check(puzzle, wrong) == false);
  }
}

}  // namespace
