#include "stream.hpp"

#include <alphametic/generate/judge.hpp>
#include <alphametic/generate/screen.hpp>
#include <alphametic/generate/walk.hpp>
#include <atomic>
#include <chrono>
#include <utility>
#include <vector>

#include "../common/console.hpp"
#include "../common/ordered_pool.hpp"
#include "interrupt.hpp"
#include "line.hpp"

namespace cli {
namespace {

namespace detail = alphametic::detail;
using detail::progress;
using namespace std::chrono_literals;

// A few milliseconds: how long a thread works before it looks up.
constexpr detail::int64 steps_per_slice = 2'000'000;
constexpr int largest_chunk = 1024;

// The next candidates. Each thread has its own, and fits its size to how hard they prove.
struct chunk {
  detail::vector<int> words;
  std::vector<int> ends;  // of each candidate's words
  int size = 1;
};

struct harvest {
  std::vector<std::string> lines;
  int judged = 0;
  bool is_whole = true;  // otherwise what comes after it must not be printed
  alphametic::error failure;
};

class puzzle_stream {
 public:
  puzzle_stream(const detail::pantry& stock, const request& asked) : stock_(stock), asked_(asked), candidates_(stock) {}

  status run() {
    ordered_pool<chunk, harvest>(asked_.jobs)
        .run([this](chunk& task) { return fetch(task); }, [this](chunk& task) { return judge_all(task); },
             [this](const harvest& found) { deliver(found); });
    interrupt::pass_on();
    if (failure_) throw refusal(std::string(failure_.message) + " (" + failure_.hint + ")");
    if (made_ == 0) console::complain("no puzzle has exactly one solution; try more words or more addends\n");
    return made_ == 0 ? status::no_solution : status::solved;
  }

 private:
  const detail::pantry& stock_;
  const request& asked_;
  detail::walk candidates_;
  alphametic::error failure_;
  std::atomic<bool> is_over_ = false;
  std::atomic<long long> made_ = 0, judged_ = 0;

  [[nodiscard]] bool should_stop() const { return is_over_ || interrupt::has_come(); }

  void show_progress() const {
    console::show_progress(
        [this] { return std::to_string(made_) + " puzzles from " + std::to_string(judged_) + " candidates"; });
  }

  // A chunk may be empty, where the walk finds nothing for a while.
  bool fetch(chunk& task) {
    task.words.size = 0;
    task.ends.clear();
    detail::meter work{steps_per_slice};
    progress state = progress::found;
    for (int count = 0; count < task.size && (state = candidates_.next(work)) == progress::found; ++count) {
      candidates_.take(task.words);
      task.ends.push_back(task.words.size);
    }
    return !should_stop() && (state != progress::finished || !task.ends.empty());
  }

  // `paused` only if the command is stopping.
  progress judge_one(detail::candidate_judge& judge, std::string_view candidate) const {
    detail::meter work{steps_per_slice};
    judge.open(candidate, work);
    for (; !should_stop(); work.left = steps_per_slice, show_progress())
      if (const progress verdict = judge.decide(work); verdict != progress::paused) return verdict;
    return progress::paused;
  }

  harvest judge_all(chunk& task) const {
    const auto started = std::chrono::steady_clock::now();
    detail::candidate_judge judge(asked_.rules, asked_.recipe.all_digits);
    harvest found;
    detail::screen sieve(stock_);
    detail::meter unlimited;
    alphametic::printed_text candidate;
    for (int start = 0; start < task.words.size && found.is_whole; ++found.judged) {
      const int end = task.ends[static_cast<std::size_t>(found.judged)];
      const detail::candidate words(task.words.begin() + std::exchange(start, end), task.words.begin() + end);
      if (!sieve.passes(words, unlimited)) continue;
      candidate.clear();
      stock_.write(words, candidate);
      const progress verdict = judge_one(judge, candidate);
      found.is_whole = verdict == progress::found || verdict == progress::finished;
      if (verdict == progress::failed) found.failure = detail::error_from(judge.failure());
      if (verdict != progress::found) continue;
      if (std::string line = line_for(candidate, judge.digits(), asked_); !line.empty())
        found.lines.push_back(std::move(line));
    }
    const bool was_quick = std::chrono::steady_clock::now() - started < 2ms;
    task.size = std::clamp(was_quick ? 2 * task.size : task.size / 2, 1, largest_chunk);
    return found;
  }

  void deliver(const harvest& found) {
    if (is_over_) return;
    for (const std::string& line : found.lines) {
      console::write(line);
      if (++made_ == asked_.recipe.limit) return void(is_over_ = true);
    }
    console::flush();
    judged_ += found.judged, failure_ = found.failure, is_over_ = !found.is_whole;
    show_progress();
  }
};

}  // namespace

status stream_puzzles(const detail::pantry& stock, const request& asked) {
  interrupt::watch();
  return puzzle_stream(stock, asked).run();
}

}  // namespace cli
