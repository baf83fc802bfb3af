#include "batch.hpp"

#include <algorithm>
#include <alphametic/print.hpp>
#include <atomic>
#include <chrono>

#include "../common/console.hpp"
#include "../common/ordered_pool.hpp"
#include "answer.hpp"
#include "batch_file.hpp"
#include "json_report.hpp"

namespace cli {
namespace {

using namespace std::chrono_literals;

constexpr unsigned long long answers_per_progress = 256;
// Handing a task to a thread costs as much as an easy sum. So tasks grow while they are quick, up to this many lines.
constexpr std::size_t longest_task = 128;
constexpr auto quick_task = 500us;

answer answer_entry(const entry& given, const settings& asked) {
  answer made = answer_to(given.text, asked);
  alphametic::error& failure = made.failure;
  const std::string_view option = made.at_fault.option;
  // Blank lines, comments and titles are no puzzles, and get no line.
  if (!failure || (failure.cause == alphametic::cause::empty_puzzle && option.empty())) return made;
  if (!option.empty()) failure.line = failure.column = 0;
  failure.line = given.line + std::max(failure.line - 1, 0);
  const std::string prefix = option.empty() ? "error: " : "error in " + std::string(option) + ": ";
  made.output = asked.json ? json_error(given.text, failure) : prefix + std::string(to_line(failure)) + "\n";
  return made;
}

class batch_printer {
 public:
  explicit batch_printer(const settings& asked)
      : has_pages_(!asked.json && (asked.blank || asked.explain || asked.hint)) {}

  void print(const answer& given) {
    if (given.output.empty()) return;
    ++answered_;
    // A worksheet and its key have the same numbers. To a batch they are titles, so a worksheet can be read again.
    if (has_pages_) console::write((answered_ > 1 ? "\nPuzzle " : "Puzzle ") + std::to_string(answered_) + ":\n");
    console::write(given.output);
    if (!given.statistics.empty()) console::note(given.statistics);
    worst_ = std::max(worst_, given.outcome, [](status a, status b) { return exit_code(a) < exit_code(b); });
    if (has_pages_ || answered_ % answers_per_progress == 0)
      console::show_progress([this] { return std::to_string(answered_) + " puzzles answered"; });
  }

  [[nodiscard]] bool has_printed() const { return answered_ > 0; }
  [[nodiscard]] status worst() const { return worst_; }

 private:
  bool has_pages_;
  unsigned long long answered_ = 0;
  status worst_ = status::solved;
};

void answer_on_threads(batch_file& source, const settings& asked, batch_printer& printer) {
  std::atomic<std::size_t> task_size = 1;
  const auto fetch = [&](std::vector<entry>& task) {
    task.resize(task_size);
    std::size_t size = 0;
    // Whoever feeds the batch may be waiting for an answer, so only the first line is waited for.
    while (size < task.size() && (size == 0 || source.is_ready()) && source.read(task[size])) ++size;
    task.resize(size);
    return size > 0;
  };
  const auto work = [&](const std::vector<entry>& task) {
    const auto start = std::chrono::steady_clock::now();
    std::vector<answer> answers;
    answers.reserve(task.size());
    for (const entry& each : task) answers.push_back(answer_entry(each, asked));
    const bool was_quick = std::chrono::steady_clock::now() - start < quick_task;
    task_size = std::clamp<std::size_t>(was_quick ? 2 * task.size() : task.size() / 2, 1, longest_task);
    return answers;
  };
  const auto deliver = [&](const std::vector<answer>& answers) {
    for (const answer& each : answers) printer.print(each);
  };
  ordered_pool<std::vector<entry>, std::vector<answer>>(asked.jobs).run(fetch, work, deliver);
}

}  // namespace

status answer_batch(const std::string& path, const settings& asked) {
  batch_file source(path, asked.rules);
  batch_printer printer(asked);
  if (asked.jobs > 1) {
    answer_on_threads(source, asked, printer);
  } else {
    for (entry next; source.read(next);) printer.print(answer_entry(next, asked));
  }
  if (!printer.has_printed()) throw refusal(source.name() + " holds no puzzle: it is empty, or all comments");
  return printer.worst();
}

}  // namespace cli
