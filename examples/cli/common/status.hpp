// How a command ends.
#pragma once

#include <stdexcept>

namespace cli {

enum class status : int { solved = 0, no_solution = 1, bad_input = 2, gave_up = 3 };

// A batch exits with the highest that it has seen.
constexpr int exit_code(status outcome) { return static_cast<int>(outcome); }

// Ends the command with its message on standard error, and status::bad_input.
struct refusal : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace cli
