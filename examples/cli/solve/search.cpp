#include "search.hpp"

#include <algorithm>
#include <deque>
#include <limits>
#include <utility>

#include "../common/console.hpp"
#include "../common/ordered_pool.hpp"

namespace cli {
namespace {

using alphametic::progress;
using alphametic::solver;

// A slice is the work between two looks at the clock. Either number is about a millisecond of ordinary work.
constexpr long long steps_per_slice = 500'000;
constexpr unsigned long long solutions_per_slice = 4096;
constexpr long long every_slice = std::numeric_limits<long long>::max();
// A search that ends within these is not worth starting threads for.
constexpr long long slices_on_one_thread = 8;
// Parts differ in size, so each thread needs many for all to end together.
constexpr std::size_t parts_per_job = 12;
constexpr std::size_t most_parts_tried = 2000;
constexpr long long steps_to_try_a_part = 100'000;

}  // namespace

search::search(std::string_view text, std::string_view question, const settings& asked)
    : text_(text), question_(question), asked_(asked), watch_(asked) {}

alphametic::aim search::aim() const {
  if (asked_.seeks_best()) return asked_.maximum ? alphametic::aim::greatest : alphametic::aim::least;
  return asked_.any ? alphametic::aim::any : alphametic::aim::every;
}

solver search::solver_for(const part& pinned) const {
  solver made(text_, asked_.rules, aim(), question_);
  for (const auto [variable, digit] : pinned) made.pin(variable, digit);
  return made;
}

void search::run(const part& pinned, const keeping& keeps, findings& found) const {
  solver whole = solver_for(pinned);
  // A batch has its threads busy with other lines. The first solution found would depend on their race. A part that
  // lacks the best value cannot know it, and would search on for its own.
  if (asked_.jobs == 1 || asked_.batch || aim() != alphametic::aim::every) {
    run_for(every_slice, whole, keeps, found);
  } else if (!run_for(slices_on_one_thread, whole, keeps, found)) {
    found = {};
    run_on_threads(pinned, keeps, found);
  }
}

bool search::run_for(long long slices, solver& solver, const keeping& keeps, findings& found) const {
  long long nodes_shown = 0;
  for (unsigned long long taken = 0; slices > 0;) {
    const bool is_full = keeps.room == 0 || found.count > keeps.room;
    const bool only_counts = is_full && !keeps.needs_values;
    const progress state = only_counts ? solver.count(found.count, steps_per_slice) : solver.next(steps_per_slice);
    if (state == progress::found) take_solution(solver, keeps, found);
    if (state == progress::failed) found.failure = solver.error();
    found.nodes = solver.nodes();
    found.is_complete = state == progress::finished;
    if (!found.is_complete && !found.failure && watch_.has_run_out()) found.failure = timed_out;
    const bool has_enough = asked_.any ? found.count > 0 : keeps.stops_when_full && found.count > keeps.room;
    if (found.is_complete || found.failure || has_enough || is_called_off_) return true;
    if (state == progress::found && ++taken % solutions_per_slice != 0) continue;
    --slices;
    nodes_so_far_ += found.nodes - std::exchange(nodes_shown, found.nodes);
    console::show_progress([this] { return std::to_string(nodes_so_far_) + " assignments tried"; });
  }
  return false;
}

void search::take_solution(solver& solver, const keeping& keeps, findings& found) const {
  if (keeps.needs_values) {
    const alphametic::result<alphametic::number> value = solver.value();
    found.failure = value.error();
    if (found.failure || !found.admits(*value, aim())) return;
    ++found.values[*value];
  }
  if (++found.count > keeps.room) return found.kept.clear();
  found.kept.insert(found.kept.end(), solver.digits(), solver.digits() + solver.variable_count());
}

// Each part is cut where its own search would branch first, so that the parts repeat little of each other's work.
std::vector<part> search::split(const part& whole) const {
  std::vector<part> finished;
  std::deque<part> open{whole};
  const std::size_t enough = parts_per_job * static_cast<std::size_t>(asked_.jobs);
  while (!open.empty() && open.size() < enough && finished.size() < most_parts_tried && !watch_.has_run_out()) {
    part next = std::move(open.front());
    open.pop_front();
    const int variable = solver_for(next).first_choice();
    if (variable < 0 || std::ranges::count(next, variable, &pin::variable) > 0) {
      finished.push_back(std::move(next));
      continue;
    }
    for (int digit = 0; digit < asked_.rules.base; ++digit) {
      part smaller = next;
      smaller.push_back({variable, digit});
      // Parts that end at once give a thread no work, so they must not count as enough.
      unsigned long long solutions = 0;
      if (solver_for(smaller).count(solutions, steps_to_try_a_part) == progress::paused)
        open.push_back(std::move(smaller));
      else
        finished.push_back(std::move(smaller));
    }
  }
  finished.insert(finished.end(), open.begin(), open.end());
  return finished;
}

void search::run_on_threads(const part& pinned, const keeping& keeps, findings& found) const {
  const std::vector<part> parts = split(pinned);
  auto next = parts.begin();
  const auto fetch = [&](part& task) {
    if (next == parts.end() || is_called_off_) return false;
    task = *next++;
    return true;
  };
  const auto work = [&](const part& task) {
    findings own;
    solver solver = solver_for(task);
    run_for(every_slice, solver, keeps, own);
    return own;
  };
  const auto deliver = [&](const findings& own) {
    found.merge(own, aim(), keeps.room);
    if (found.failure || (keeps.stops_when_full && found.count > keeps.room)) is_called_off_ = true;
  };
  ordered_pool<part, findings>(asked_.jobs).run(fetch, work, deliver);
  if (is_called_off_.exchange(false)) found.is_complete = false;
}

std::string search::statistics(const findings& found) const {
  if (!asked_.stats) return "";
  const double seconds = watch_.seconds();
  const solver whole = solver_for({});
  if (whole.error()) return "";
  return "assignments possible: " + std::string(whole.assignments_possible()) +
         ", assignments tried: " + std::to_string(found.nodes) + ", time: " + std::to_string(seconds) + " s\n";
}

}  // namespace cli
