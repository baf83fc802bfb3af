// How a command ends.
#pragma once

#include <stdexcept>

namespace cli {

// In rising order: a batch exits with the highest that it has seen.
enum class status : int { solved = 0, no_solution = 1, bad_input = 2, gave_up = 3 };

// Ends the command with its message on standard error, and status::bad_input.
struct refusal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace cli
