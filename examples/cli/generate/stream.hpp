// Shares a generator's work between threads, and prints its puzzles in their order.
#pragma once

#include "../common/status.hpp"
#include "request.hpp"

namespace cli {

status stream_puzzles(alphametic::generator& source, const request& asked);

}  // namespace cli
