// Solves puzzles such as SEND + MORE = MONEY, during compilation or at run time. Includes no standard header.
#pragma once

#include "core/compiler.hpp"

ALPHAMETIC_BEGIN_INCLUDES

// First, because an error lists every file between the user's and this one.
#include "compile/refusal.hpp"

// During compilation.
#include "compile/check.hpp"
#include "compile/compile_time.hpp"
#include "compile/questions.hpp"
#include "compile/show.hpp"
#include "compile/solve_each.hpp"

// At run time.
#include "answer/check.hpp"
#include "answer/run_time.hpp"
#include "answer/solver.hpp"
#include "answer/unprinted.hpp"
#include "core/version.hpp"

ALPHAMETIC_END_INCLUDES
