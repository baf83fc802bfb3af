// std::format and fmt give what << prints.
#include <doctest/doctest.h>

#if __has_include(<fmt/format.h>)
#define FMT_HEADER_ONLY
#include <fmt/format.h>
#include <fmt/ranges.h>
#endif

#include <alphametic/alphametic.hpp>
#include <alphametic/format.hpp>

#define FORMATS_WITH(format)                                                                 \
  constexpr auto answer = alphametic::solve<"A + A = 8">();                                  \
  CHECK(format("{}", answer) == std::string(to_text(answer)));                               \
  CHECK(format("{}", alphametic::solve_all<"A + A = 8">()) == std::string(to_text(answer))); \
  CHECK(format("[{:>11}]", to_line(answer)) == "[  4 + 4 = 8]");                             \
  CHECK(format("{} {}", answer.digits_of("AA"), answer.text()) == "44 A + A = 8");           \
  CHECK(format("{:2}{}", answer.letters()[0].letter, answer.words()[0]) == "A A");           \
  CHECK(format("{:3}|{}", alphametic::number(-7), alphametic::result<int>(3)) == "-7 |3");   \
  CHECK(format("{}", *alphametic::read_puzzle("A<B")) == "A < B\n");                         \
  CHECK(format("{}", alphametic::read_puzzle("").error()).starts_with("the puzzle is empty ("))

#ifdef FMT_VERSION
TEST_CASE("fmt") { FORMATS_WITH(fmt::format); }
#endif

#if defined(__cpp_lib_format) || (defined(_LIBCPP_VERSION) && _LIBCPP_VERSION >= 170000)
TEST_CASE("std::format") { FORMATS_WITH(std::format); }
#endif
