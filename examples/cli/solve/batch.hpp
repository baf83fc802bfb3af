// Many puzzles in, and an answer to each out, in order.
#pragma once

#include "../common/status.hpp"
#include "settings.hpp"

namespace cli {

status answer_batch(const std::string& path, const settings& asked);

}  // namespace cli
