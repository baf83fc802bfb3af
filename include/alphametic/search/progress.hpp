// What a search reports, and all that it needs to go on in another constant evaluation.
#pragma once

#include "../core/digits.hpp"

namespace alphametic::detail {

enum class progress : unsigned char {
  found,     // a solution is ready
  paused,    // the meter ran out
  finished,  // there are no more solutions
  failed,    // an error is ready
};

// The heap does not outlive a constant evaluation, so the next one plans again and walks back down this path.
struct bookmark {
  int64 nodes = 0;
  int depth = 0;
  digit path[max_variables]{};
};

}  // namespace alphametic::detail
