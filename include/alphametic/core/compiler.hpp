// Every compiler extension that the library uses, each with a portable form.
#pragma once

#if (defined(_MSVC_LANG) ? _MSVC_LANG : __cplusplus) < 202002L
#error "alphametic needs C++20: compile with -std=c++20 or later"
#endif

// Macros, because a call costs a constant evaluation several times what the builtin does.
#if defined(__GNUC__) && !defined(ALPHAMETIC_PORTABLE)
#define ALPHAMETIC_LOWEST_BIT(mask) __builtin_ctzll(mask)
#define ALPHAMETIC_HIGHEST_BIT(mask) (63 - __builtin_clzll(mask))
#define ALPHAMETIC_BIT_COUNT(mask) __builtin_popcountll(mask)
#define ALPHAMETIC_IS_COMPILE_TIME() __builtin_is_constant_evaluated()
#else
#include <bit>
#include <type_traits>
#define ALPHAMETIC_LOWEST_BIT(mask) std::countr_zero<unsigned long long>(mask)
#define ALPHAMETIC_HIGHEST_BIT(mask) (63 - std::countl_zero<unsigned long long>(mask))
#define ALPHAMETIC_BIT_COUNT(mask) std::popcount<unsigned long long>(mask)
#define ALPHAMETIC_IS_COMPILE_TIME() std::is_constant_evaluated()
#endif

// How a program that misuses an answer says so and ends. The assembler name stands in for <unistd.h>.
#if defined(__GNUC__) && defined(__ELF__) && !defined(ALPHAMETIC_PORTABLE)
namespace alphametic::detail {
long write_bytes(int file, const void* bytes, decltype(sizeof 0) count) __asm__("write");
}
#define ALPHAMETIC_WRITE_ERROR(text) ::alphametic::detail::write_bytes(2, text, __builtin_strlen(text))
#define ALPHAMETIC_ABORT() __builtin_abort()
#else
#include <cstdio>
#include <cstdlib>
#define ALPHAMETIC_WRITE_ERROR(text) std::fputs(text, stderr)
#define ALPHAMETIC_ABORT() std::abort()
#endif
