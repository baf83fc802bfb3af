// The time that one puzzle has taken, and may take.
#pragma once

#include <chrono>
#include <optional>

#include "settings.hpp"

namespace cli {

class stopwatch {
 public:
  // An easy puzzle is solved in a few readings of the clock, so it is read only if an option needs it.
  explicit stopwatch(const settings& asked)
      : limit_(asked.timeout), start_(asked.timeout || asked.stats ? clock::now() : clock::time_point()) {}

  [[nodiscard]] double seconds() const { return std::chrono::duration<double>(clock::now() - start_).count(); }
  [[nodiscard]] bool has_run_out() const { return limit_ && seconds() >= *limit_; }

 private:
  using clock = std::chrono::steady_clock;

  std::optional<double> limit_;
  clock::time_point start_;
};

inline constexpr alphametic::error timed_out{.kind = alphametic::error_kind::gave_up,
                                             .cause = alphametic::cause::gave_up,
                                             .message = "gave up: the time ran out before the search finished",
                                             .hint = "allow more with --timeout"};

}  // namespace cli
