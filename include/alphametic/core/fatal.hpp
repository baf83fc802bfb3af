// What happens when a program asks for something that is not there.
#pragma once

#include "compiler.hpp"

namespace alphametic {

#ifdef ALPHAMETIC_OWN_FATAL_ERROR
// The program defines it.
[[noreturn]] void fatal_error(const char* message);
#elif __STDC_HOSTED__
[[noreturn]] inline void fatal_error(const char* message) {
  ALPHAMETIC_PRINT_ERROR(message);
  ALPHAMETIC_ABORT();
}
#else
[[noreturn]] inline void fatal_error(const char* /*message*/) { ALPHAMETIC_HALT(); }
#endif

namespace detail {

// It is not constexpr. Each mistake calls it through a function of its own, whose name the compiler then shows.
[[noreturn]] inline void stop(const char* message) { fatal_error(message); }

}  // namespace detail
}  // namespace alphametic
