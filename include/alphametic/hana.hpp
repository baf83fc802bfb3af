// Answers as types, for Boost.Hana: maps of integral constants, and puzzles that Hana sequences can hold.
#pragma once

#include "alphametic.hpp"

ALPHAMETIC_BEGIN_INCLUDES
#include "hana/maps.hpp"
#include "hana/puzzle_constant.hpp"
ALPHAMETIC_END_INCLUDES
