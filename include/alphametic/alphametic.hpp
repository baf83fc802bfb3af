// Solves puzzles such as SEND + MORE = MONEY, during compilation or at run time. Includes no standard header.
#pragma once

// First, because an error lists every file between the user's and this one.
#include "solve/refusal.hpp"

#include "core/version.hpp"
#include "solve/compile_time.hpp"
#include "solve/run_time.hpp"
#include "solve/show.hpp"
