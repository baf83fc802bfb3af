// What a search reports, and all that it needs to go on later.
#pragma once

#include "../core/digits.hpp"

namespace alphametic::detail {

enum class progress : unsigned char {
  found,     // a solution is ready
  paused,    // the meter ran out
  finished,  // there are no more solutions
  failed,    // an error is ready
};

// One level of the search tree.
struct choice {
  int variable;
  digit_mask untried;
};

// The path from the root to where a search stopped. The heap does not outlive a constant evaluation, so the next
// one plans again and takes up these choices, deepest first. Only the first `depth` choices are ever read.
struct bookmark {
  int64 nodes;  // assignments tried so far
  int depth;
  choice choices[max_variables + 1];
  digit digits[max_variables + 1];  // by variable: what each choice but the deepest has taken
};

constexpr void copy_path(const bookmark& from, bookmark& to) {
  to.depth = from.depth;
  for (int level = 0; level < from.depth; ++level) to.choices[level] = from.choices[level];
  for (int level = 0; level + 1 < from.depth; ++level)
    to.digits[from.choices[level].variable] = from.digits[from.choices[level].variable];
}

}  // namespace alphametic::detail
