// Compile time against run time, on a sample of the random puzzles.
#include <doctest/doctest.h>

#include <alphametic/alphametic.hpp>

#include "digits_of.hpp"

#define BOTH_TIMES_AGREE(solutions, variables, ...)                                             \
  {                                                                                             \
    INFO(#__VA_ARGS__);                                                                         \
    static constexpr auto compiled = alphametic::solve_all<__VA_ARGS__>();                      \
    static_assert(compiled.size() == (solutions));                                              \
    const auto computed = alphametic::solve_all(__VA_ARGS__);                                   \
    REQUIRE(computed.has_value());                                                              \
    CHECK(model::digits_of(compiled, (variables)) == model::digits_of(*computed, (variables))); \
  }

TEST_CASE("the compiler finds what the program finds") {
#include "sample.inc"
}
