// The path that the engine takes through a puzzle, as data.
#pragma once

#include <string>
#include <vector>

#include "../core/error.hpp"

namespace alphametic {

struct search_tree {
  enum class ending : unsigned char { goes_on, cut, solution, unexplored };

  // One assignment that the search tried. The first is the root, and assigns nothing.
  struct branch {
    int parent = -1;
    std::string assignment;            // "M = 1"
    std::vector<std::string> reasons;  // what followed from it, and why digits were ruled out
    ending end = ending::unexplored;
  };

  std::string title;
  std::vector<branch> branches;
  bool is_complete = false;  // otherwise it stopped at its size limit
  alphametic::error error{};
};

}  // namespace alphametic
