#include "stream.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <memory>
#include <vector>

#include <alphametic/print.hpp>
#include "../common/console.hpp"
#include "../common/ordered_pool.hpp"
#include "entry.hpp"
#include "interrupt.hpp"

namespace cli {
namespace {

using alphametic::progress;
using namespace std::chrono_literals;

// A few milliseconds: how long a thread works before it looks up.
constexpr long long steps_per_slice = 2'000'000;
constexpr int largest_share = 4096;

// Each thread has its own, and fits the size of its shares to how hard the candidates prove.
struct thread_state {
  std::unique_ptr<alphametic::generator_worker> worker;
  int share = 1;
};

// What came of one share.
struct share_output {
  std::string entries;
  std::vector<std::size_t> entry_ends;
  long long tried = 0;
  bool is_whole = true;  // otherwise what comes after it must not be printed
  alphametic::error failure;
};

class puzzle_stream {
 public:
  puzzle_stream(alphametic::generator& source, const request& asked) : source_(source), asked_(asked) {}

  status run() {
    ordered_pool<thread_state, share_output>(asked_.jobs)
        .run([this](thread_state& mine) { return take_share(mine); },
             [this](thread_state& mine) { return work_through(mine); },
             [this](const share_output& output) { print(output); });
    interrupt::pass_on();
    if (failure_) throw refusal(std::string(to_line(failure_)));
    if (made_ > 0) return status::solved;
    console::complain(asked_.grades.empty() ? "no puzzle has exactly one solution; try more words or more addends\n"
                                            : "no puzzle has exactly one solution and this grade; try more words\n");
    return status::no_solution;
  }

 private:
  alphametic::generator& source_;
  const request& asked_;
  alphametic::error failure_;
  std::atomic<bool> is_over_ = false;
  std::atomic<long long> made_ = 0, tried_ = 0;

  [[nodiscard]] bool should_stop() const { return is_over_ || interrupt::has_come(); }
  [[nodiscard]] bool is_enough(long long puzzles) const { return puzzles > 0 && puzzles == asked_.recipe.limit; }

  void show_progress() const {
    console::show_progress(
        [this] { return std::to_string(made_) + " puzzles from " + std::to_string(tried_) + " candidates"; });
  }

  bool take_share(thread_state& mine) {
    if (!mine.worker) mine.worker = std::make_unique<alphametic::generator_worker>(source_);
    return !should_stop() && mine.worker->take(mine.share);
  }

  share_output work_through(thread_state& mine) const {
    const auto started = std::chrono::steady_clock::now();
    alphametic::generator_worker& worker = *mine.worker;
    const long long tried_before = worker.tried();
    share_output output;
    progress state = progress::paused;
    while (state != progress::finished && state != progress::failed && !should_stop() &&
           !is_enough(std::ssize(output.entry_ends))) {
      state = worker.next(steps_per_slice);
      if (state == progress::paused) show_progress();
      if (state == progress::found && append_entry(output.entries, worker.text(), asked_))
        output.entry_ends.push_back(output.entries.size());
    }
    output.tried = worker.tried() - tried_before;
    output.is_whole = state == progress::finished;
    output.failure = worker.error();
    const bool was_quick = std::chrono::steady_clock::now() - started < 2ms;
    mine.share = std::clamp(was_quick ? 2 * mine.share : mine.share / 2, 1, largest_share);
    return output;
  }

  void print(const share_output& output) {
    if (is_over_) return;
    std::size_t count = 0;
    for (; count < output.entry_ends.size() && !is_enough(made_); ++count) ++made_;
    if (count > 0) console::write(std::string_view(output.entries).substr(0, output.entry_ends[count - 1]));
    console::flush();
    tried_ += output.tried;
    if (!is_enough(made_)) failure_ = output.failure;
    is_over_ = is_enough(made_) || !output.is_whole;
    show_progress();
  }
};

}  // namespace

status stream_puzzles(alphametic::generator& source, const request& asked) {
  interrupt::watch();
  return puzzle_stream(source, asked).run();
}

}  // namespace cli
