// alphametic::number: its text, its order and its conversions.
#include <doctest/doctest.h>

#include <alphametic/verify/question.hpp>
#include <boost/multiprecision/cpp_int.hpp>
#include <climits>
#include <sstream>
#include <string>

using alphametic::number;
using alphametic::detail::number_in;

constexpr number past_64_bits = number_in("-123456789012345678901234567890/7");
static_assert(past_64_bits < LLONG_MIN && !past_64_bits.is_whole() && past_64_bits.sign() == -1);
static_assert(number_in("12") == 12 && number_in("0") == 0 && number_in("undefined") == number());
static_assert(number_in("18446744073709551615") == ULLONG_MAX && number_in("-7/2") * -2 == 7);
static_assert(number(ULLONG_MAX).as<unsigned long long>() == ULLONG_MAX && !number(ULLONG_MAX).fits<long long>());
static_assert(number(LLONG_MIN).fits<long long>() && !number(-1).fits<unsigned>() && !number_in("1/2").fits<int>());

TEST_CASE("numbers are in order, and each has one text") {
  const std::string texts[] = {"undefined",
                               "-99999999999999999999",
                               "-7/2",
                               "-3",
                               "0",
                               "1/99999999999999999999",
                               "1/3",
                               "4611686018427387903",
                               "4611686018427387904",
                               "100000000000000000000000000000000000001"};
  for (const std::string& a : texts) {
    CHECK(number_in(a).text<std::string>() == a);
    for (const std::string& b : texts) {
      CHECK((number_in(a) < number_in(b)) == (&a < &b));
      CHECK((number_in(a) == number_in(b)) == (&a == &b));
      CHECK((number_in(a).hash() == number_in(b).hash()) == (&a == &b));
    }
  }
  std::ostringstream out;
  out << number_in("-7/2") << ' ' << number(255).text<std::string>(16);
  CHECK(out.str() == "-7/2 ff");
}

TEST_CASE("products of any size print in full") {
  number found = 1;
  boost::multiprecision::cpp_int expected = 1;
  for (int factor = 1; factor <= 120; ++factor) {
    found = found * (factor * 1000);
    expected *= factor * 1000;
    REQUIRE(found.text<std::string>() == expected.str());
    REQUIRE(found.text<std::string>(8) == expected.str(0, std::ios::oct));
  }
}

TEST_CASE("a number stands where an integer is wanted") {
  constexpr int twelve = number_in("12");
  static_assert(twelve == 12 && 12 == number(12) && 11 < number(12) && number(12) >= 12U && number(12) != 13);
  static_assert(!std::is_constructible_v<bool, number>);
  CHECK(std::hash<number>()(12) == std::hash<number>()(number_in("12")));
}
