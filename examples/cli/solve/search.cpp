#include "search.hpp"

#include <alphametic/answer/solver.hpp>

#include "../common/console.hpp"
#include "shortlist.hpp"

namespace cli {
namespace {

// Between two looks at the clock. Either is about a millisecond of ordinary work.
constexpr long long steps_per_slice = 500'000;
constexpr unsigned long long solutions_per_slice = 256;

// Whether there is time for more.
bool check_in(const alphametic::solver& solver, unsigned long long count, const settings& asked, stopwatch& watch) {
  console::show_progress([&] {
    return std::to_string(solver.nodes()) + " assignments tried, " + std::to_string(count) + " solutions so far";
  });
  return !asked.timeout || watch.seconds() < *asked.timeout;
}

}  // namespace

search_outcome search(std::string_view puzzle, const settings& asked, shortlist* keeper, stopwatch& watch) {
  using alphametic::progress;
  if (asked.stats) watch.seconds();
  alphametic::solver solver(puzzle, asked.rules);
  search_outcome outcome;
  while (!outcome.failure) {
    const progress state =
        keeper == nullptr ? solver.count(outcome.count, steps_per_slice) : solver.next(steps_per_slice);
    if (state == progress::failed) outcome.failure = solver.error();
    outcome.is_complete = state == progress::finished;
    if (state == progress::found) ++outcome.count, keeper->offer(solver.digits());
    if (outcome.is_complete || outcome.failure || (asked.any && outcome.count > 0)) break;
    const bool ends_slice = state == progress::paused || outcome.count % solutions_per_slice == 0;
    if (ends_slice && !check_in(solver, outcome.count, asked, watch)) outcome.failure = timed_out;
  }
  if (asked.stats && (solver.nodes() > 0 || !outcome.failure)) {
    outcome.statistics = std::string("assignments possible: ") + solver.assignments_possible().c_str() +
                         ", assignments tried: " + std::to_string(solver.nodes()) +
                         ", time: " + std::to_string(watch.seconds()) + " s\n";
  }
  return outcome;
}

}  // namespace cli
