// The library's solutions in the model's form, so that they can be compared and shown.
#pragma once

#include "model.hpp"

namespace model {

template <class Solutions>
  requires requires(const Solutions& all) { all.begin(); }
std::vector<assignment> digits_of(const Solutions& solutions, std::size_t variables) {
  std::vector<assignment> listed;
  for (const auto& solution : solutions) listed.emplace_back(solution.digits(), solution.digits() + variables);
  return listed;
}

}  // namespace model
