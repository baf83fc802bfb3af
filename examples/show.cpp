// The compiler prints the answer as a warning; there is nothing to run.
//   c++ -std=c++20 -I include -fsyntax-only examples/show.cpp
// NOLINTBEGIN(clang-diagnostic-deprecated-declarations)
#include <alphametic/alphametic.hpp>

static_assert(alphametic::show<"SEND + MORE = MONEY">());
// NOLINTEND(clang-diagnostic-deprecated-declarations)
