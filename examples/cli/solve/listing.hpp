// Counts the solutions of a puzzle, and lists them in order in bounded memory.
#pragma once

#include "answer.hpp"

namespace cli {

// For --count, when no other option adds to the puzzle.
answer count_of(std::string_view typed, const settings& asked);

// `posed` is `typed` with what the options add.
answer solutions_of(std::string_view typed, const alphametic::puzzle& posed, const settings& asked);

}  // namespace cli
