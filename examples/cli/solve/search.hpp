// One search, with a time limit and a progress line.
#pragma once

#include <alphametic/core/error.hpp>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "settings.hpp"

namespace cli {

class shortlist;

// Starts when it is first asked, so an easy puzzle never reads the clock.
class stopwatch {
 public:
  double seconds() {
    const auto now = std::chrono::steady_clock::now();
    if (!start_) start_ = now;
    return std::chrono::duration<double>(now - *start_).count();
  }

 private:
  std::optional<std::chrono::steady_clock::time_point> start_;
};

inline constexpr alphametic::error timed_out{.kind = alphametic::error_kind::gave_up,
                                             .cause = alphametic::cause::gave_up,
                                             .message = "gave up: the time ran out before the search finished",
                                             .hint = "allow more with --timeout"};

struct search_outcome {
  alphametic::error failure;
  unsigned long long count = 0;  // found so far
  bool is_complete = false;
  std::string statistics;  // one line, if they were asked for
};

// Offers each solution to `keeper`, if there is one.
search_outcome search(std::string_view puzzle, const settings& asked, shortlist* keeper, stopwatch& watch);

}  // namespace cli
