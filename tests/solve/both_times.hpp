// One line checks a fact in the compiler and again in the running program.
#pragma once

#include <doctest/doctest.h>

#define BOTH_TIMES(...)       \
  static_assert(__VA_ARGS__); \
  CHECK((__VA_ARGS__))
