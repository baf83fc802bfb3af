// What is printed for one puzzle.
#pragma once

#include <string>
#include <string_view>

#include "request.hpp"

namespace cli {

// Appends a line, or a drawing and an empty line, as a batch holds them. It appends nothing, and returns false, if the
// puzzle has none of the grades that are asked for.
bool append_entry(std::string& out, std::string_view puzzle, const request& asked);

}  // namespace cli
