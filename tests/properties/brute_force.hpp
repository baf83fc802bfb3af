// Solves a puzzle by trying every assignment.
#pragma once

#include "model.hpp"

namespace model {

// In the order that the library promises. Throws beyond_limits.
std::vector<assignment> brute_force(const puzzle& problem);

}  // namespace model
