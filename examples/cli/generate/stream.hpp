// Judges the candidates of a word list on several threads, and prints the puzzles in the order of the walk.
#pragma once

#include <alphametic/generate/pantry.hpp>

#include "../common/status.hpp"
#include "request.hpp"

namespace cli {

status stream_puzzles(const alphametic::detail::pantry& stock, const request& asked);

}  // namespace cli
