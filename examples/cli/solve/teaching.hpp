// The options that show a puzzle, or how its answer is reached. `posed` is `typed` with what the options add.
#pragma once

#include "answer.hpp"

namespace cli {

// For --explain, --hint and --grade.
answer reasoning_for(std::string_view typed, const alphametic::puzzle& posed, const settings& asked);

answer blank_for(std::string_view typed, const alphametic::puzzle& posed, const settings& asked);

answer tree_for(const alphametic::puzzle& posed);

}  // namespace cli
