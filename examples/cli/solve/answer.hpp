// From the text of one puzzle to what is printed for it.
#pragma once

#include <alphametic/core/error.hpp>
#include <string>
#include <string_view>

#include "../common/status.hpp"
#include "settings.hpp"

namespace cli {

struct answer {
  status outcome = status::solved;
  alphametic::error failure;
  std::string output;  // outside a batch, all but the end of a long one has been written already
  std::string statistics;
};

// Throws a refusal unless each --where is a relation by itself.
void check_where(const settings& asked);

// The puzzle, then each --where on a line of its own. A puzzle that is bad without them is returned alone,
// as a line after it could complete it or settle a doubt in it.
std::string with_where(std::string_view typed, const settings& asked);

// Failures are left for the caller to print.
answer answer_to(std::string_view typed, const settings& asked);

}  // namespace cli
