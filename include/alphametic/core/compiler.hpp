// Every compiler extension that the library uses, but for the vectors of digit_lanes.hpp, each with a portable form.
#pragma once

#if (defined(_MSVC_LANG) ? _MSVC_LANG : __cplusplus) < 202002L
#error "alphametic needs C++20: compile with -std=c++20 or later"
#endif

#if defined(__GNUC__) && !defined(ALPHAMETIC_PORTABLE)

#define ALPHAMETIC_HAS_EXTENSIONS 1
// Macros, because a call costs a constant evaluation several times what the builtin does.
#define ALPHAMETIC_LOWEST_BIT(mask) __builtin_ctzll(mask)
#define ALPHAMETIC_HIGHEST_BIT(mask) (63 - __builtin_clzll(mask))
#define ALPHAMETIC_BIT_COUNT(mask) __builtin_popcountll(mask)
#define ALPHAMETIC_IS_COMPILE_TIME() __builtin_is_constant_evaluated()
#define ALPHAMETIC_ADD_ATOMICALLY(counter, change) __atomic_add_fetch(&(counter), change, __ATOMIC_ACQ_REL)
#define ALPHAMETIC_ABORT() __builtin_abort()
#define ALPHAMETIC_HALT() __builtin_trap()
// For a loop that is called with constant options, so that each call gets one without the others' work.
#define ALPHAMETIC_SPECIALISED [[gnu::always_inline]]

#else

#include <atomic>
#include <bit>
#include <cstdlib>
#include <type_traits>

#define ALPHAMETIC_HAS_EXTENSIONS 0
#define ALPHAMETIC_LOWEST_BIT(mask) ::alphametic::detail::lowest_bit_portably(mask)
#define ALPHAMETIC_HIGHEST_BIT(mask) (63 - std::countl_zero<unsigned long long>(mask))
#define ALPHAMETIC_BIT_COUNT(mask) ::alphametic::detail::bit_count_portably(mask)
#define ALPHAMETIC_IS_COMPILE_TIME() std::is_constant_evaluated()
#define ALPHAMETIC_ADD_ATOMICALLY(counter, change) (std::atomic_ref<int>(counter) += (change))
#define ALPHAMETIC_ABORT() std::abort()
#define ALPHAMETIC_HALT() std::abort()
#define ALPHAMETIC_SPECIALISED

// The searches call these two in their inner loops, where those of <bit> cost a constant evaluation a dozen statements.
namespace alphametic::detail {

// Adds the bits in pairs, then in fours, then in bytes.
constexpr int bit_count_portably(unsigned long long mask) {
  const unsigned long long pairs = mask - (mask >> 1 & 0x5555'5555'5555'5555),
                           fours = (pairs & 0x3333'3333'3333'3333) + (pairs >> 2 & 0x3333'3333'3333'3333),
                           bytes = (fours + (fours >> 4)) & 0x0F0F'0F0F'0F0F'0F0F;
  return static_cast<int>(bytes * 0x0101'0101'0101'0101 >> 56);
}

// Each run of six bits occurs once in the multiplier (a de Bruijn sequence), so the top six tell how far it moved.
inline constexpr int bit_by_run[64] = {0,  1,  48, 2,  57, 49, 28, 3,  61, 58, 50, 42, 38, 29, 17, 4,
                                       62, 55, 59, 36, 53, 51, 43, 22, 45, 39, 33, 30, 24, 18, 12, 5,
                                       63, 47, 56, 27, 60, 41, 37, 16, 54, 35, 52, 21, 44, 32, 23, 11,
                                       46, 26, 40, 15, 34, 20, 31, 10, 25, 14, 19, 9,  13, 8,  7,  6};
constexpr int lowest_bit_portably(unsigned long long mask) {
  return bit_by_run[(mask & (0 - mask)) * 0x03F7'9D71'B4CB'0A89 >> 58];
}

}  // namespace alphametic::detail

#endif

// Every compiler has this one, as std::is_empty is made of it.
#define ALPHAMETIC_IS_EMPTY(type) __is_empty(type)

// The first lets Clang warn about a view that outlives the object that it was taken from. The second deletes a
// function; Clang would list every other overload in its error.
#if ALPHAMETIC_HAS_EXTENSIONS && defined(__clang__)
#define ALPHAMETIC_BORROWS [[clang::lifetimebound]]
#define ALPHAMETIC_DELETED(reason) __attribute__((unavailable(reason)))
#else
#define ALPHAMETIC_BORROWS
#define ALPHAMETIC_DELETED(reason) = delete
#endif

// Under -Wshadow, GCC holds the parameters of a template's constructors against the globals of the file that uses it,
// such as an `answer`. The entry headers put these around their includes.
#if defined(__GNUC__) && !defined(__clang__)
#define ALPHAMETIC_BEGIN_INCLUDES _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wshadow\"")
#define ALPHAMETIC_END_INCLUDES _Pragma("GCC diagnostic pop")
#else
#define ALPHAMETIC_BEGIN_INCLUDES
#define ALPHAMETIC_END_INCLUDES
#endif

// A header costs more than a solve, so these two names are declared without theirs where that is known to work.
#if !__STDC_HOSTED__ || defined(ALPHAMETIC_OWN_FATAL_ERROR)
// Nothing is printed.
#elif ALPHAMETIC_HAS_EXTENSIONS && defined(__linux__) && !defined(__clang_analyzer__)
namespace alphametic::detail {
extern "C" int(dprintf)(int file, const char* format, ...);
}
#define ALPHAMETIC_PRINT_ERROR(message) (::alphametic::detail::dprintf)(2, "alphametic: %s\n", message)
#else
#include <cstdio>
#define ALPHAMETIC_PRINT_ERROR(message) std::fprintf(stderr, "alphametic: %s\n", message)
#endif

#if ALPHAMETIC_HAS_EXTENSIONS && (!defined(__clang__) || !__has_include(<__config>))
namespace std {
template <class T>
struct hash;  // NOLINT(cert-dcl58-cpp)
}
#elif ALPHAMETIC_HAS_EXTENSIONS && __has_include(<__fwd/functional.h>)
#include <__fwd/functional.h>
#else
#include <typeindex>  // the smallest standard header that declares std::hash
#endif
