// From the text of one puzzle to what is printed for it.
#pragma once

#include <string>
#include <string_view>

#include "../common/status.hpp"
#include "settings.hpp"

namespace cli {

// The text that an option adds to a puzzle.
struct addition {
  std::string_view option{};
  std::string_view text{};
};

struct answer {
  status outcome = status::solved;
  std::string output{};  // of a long one, all but the end may have been written already
  std::string statistics{};
  alphametic::error failure{};
  addition at_fault{};  // none if the failure is the puzzle's own

  // The failure in whole lines, with its place in `typed` or in the option.
  [[nodiscard]] std::string complaint(std::string_view typed) const;
};

answer failed_with(const alphametic::error& failure, addition at_fault = {});

// Throws a refusal if a --where or a question would spoil every puzzle.
void check_options(const settings& asked);

// Failures are left for the caller to print.
answer answer_to(std::string_view typed, const settings& asked);

}  // namespace cli
