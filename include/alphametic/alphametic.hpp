// Solves puzzles such as SEND + MORE = MONEY, during compilation or at run time. Includes no standard header.
#pragma once

#include "core/version.hpp"
#include "solve/compile_time.hpp"
#include "solve/run_time.hpp"
