// Runs a solver with a time limit, a progress line and as many threads as are asked for.
#pragma once

#include <atomic>
#include <string_view>
#include <vector>

#include "findings.hpp"
#include "settings.hpp"
#include "stopwatch.hpp"

namespace cli {

// A part of a search has some of the variables pinned to a digit.
struct pin {
  int variable;
  int digit;
};
using part = std::vector<pin>;

// What to do with the solutions.
struct keeping {
  unsigned long long room = 0;  // for how many
  bool stops_when_full = false;
  bool needs_values = false;
};

class search {
 public:
  // The texts and the settings must outlive it.
  search(std::string_view text, std::string_view question, const settings& asked);

  [[nodiscard]] alphametic::solver solver_for(const part& pinned) const;
  [[nodiscard]] alphametic::aim aim() const;

  // It adds to `found`, which may hold the best value that is known.
  void run(const part& pinned, const keeping& keeps, findings& found) const;

  // One line, if --stats asks for it.
  [[nodiscard]] std::string statistics(const findings& found) const;

 private:
  // False if it has used up its slices of work.
  bool run_for(long long slices, alphametic::solver& solver, const keeping& keeps, findings& found) const;
  void take_solution(alphametic::solver& solver, const keeping& keeps, findings& found) const;
  void run_on_threads(const part& pinned, const keeping& keeps, findings& found) const;
  [[nodiscard]] std::vector<part> split(const part& whole) const;

  std::string_view text_;
  std::string_view question_;
  const settings& asked_;
  stopwatch watch_;
  // Set once the parts that other threads are in no longer matter.
  mutable std::atomic<bool> is_called_off_ = false;
  // For the progress line.
  mutable std::atomic<long long> nodes_so_far_ = 0;
};

}  // namespace cli
