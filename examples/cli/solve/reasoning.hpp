// The options that show how an answer is reached.
#pragma once

#include <string>

#include "answer.hpp"

namespace cli {

// For --explain and --hint.
answer reasoning_for(const std::string& typed, const settings& asked);

// For --tree.
answer tree_for(const std::string& typed, const settings& asked);

}  // namespace cli
