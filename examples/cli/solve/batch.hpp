// One puzzle a line in, one line a puzzle out.
#pragma once

#include "../common/status.hpp"
#include "settings.hpp"

namespace cli {

status answer_batch(const std::string& path, const settings& asked);

}  // namespace cli
