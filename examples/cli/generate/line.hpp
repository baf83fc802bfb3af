// The line of output for one puzzle.
#pragma once

#include <string>
#include <string_view>

#include "request.hpp"

namespace cli {

// `digits` is its solution. Empty if the puzzle has none of the grades that are asked for.
std::string line_for(std::string_view puzzle, const unsigned char* digits, const request& asked);

}  // namespace cli
