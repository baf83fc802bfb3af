// A user's program. It prints the library's version and a value that the compiler found.
#ifdef SINGLE_HEADER
#include "alphametic.hpp"
#else
#include <alphametic/alphametic.hpp>
#endif

#include <cstdio>

constexpr auto answer = alphametic::solve<"SEND + MORE = MONEY">();
static_assert(answer['M'] == 1 && ALPHAMETIC_VERSION >= 10000);

#ifdef ALPHAMETIC_WITH_HANA
static_assert(alphametic::digit_map<"SEND + MORE = MONEY">()[boost::hana::char_c<'S'>] == 9);
#endif

int main() {
  std::printf("%d.%d.%d %d\n", ALPHAMETIC_VERSION_MAJOR, ALPHAMETIC_VERSION_MINOR, ALPHAMETIC_VERSION_PATCH,
              static_cast<int>(answer["MONEY"]));
}
