// Spreads a stream of tasks over threads and hands on their results in order, in bounded memory.
#pragma once

#include <concepts>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>
#include <vector>

namespace cli {

// Each thread fetches its own tasks and delivers whatever is due, so none waits to be woken while there is work.
template <std::default_initializable Task, std::movable Result>
class ordered_pool {
 public:
  explicit ordered_pool(int jobs) : jobs_(jobs), results_(static_cast<std::size_t>(jobs) * lead_per_job) {}

  // `fetch(task)` fills in the next task or returns false. Only `work(task)` runs on several threads at once.
  // If one of them throws, no more tasks are fetched, and run() throws the same.
  template <std::predicate<Task&> Fetch, std::invocable<Task&> Work, std::invocable<Result&> Deliver>
  void run(Fetch fetch, Work work, Deliver deliver) {
    const auto serve = [&] {
      try {
        Task task;
        while (const std::optional<std::size_t> ticket = take(fetch, task)) hand_in(*ticket, work(task), deliver);
      } catch (...) {
        const std::lock_guard lock(delivery_);
        failure_ = std::current_exception();
        room_.notify_all();
      }
    };
    std::vector<std::thread> others;
    try {
      for (int i = 1; i < jobs_; ++i) others.emplace_back(serve);
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): the threads that did start do all the work
    }
    serve();
    for (std::thread& other : others) other.join();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  // How far the other threads may run ahead of a slow task.
  static constexpr std::size_t lead_per_job = 256;

  template <class Fetch>
  std::optional<std::size_t> take(Fetch& fetch, Task& task) {
    const std::lock_guard fetching(source_);
    {
      std::unique_lock lock(delivery_);
      room_.wait(lock, [this] { return failure_ || fetched_ - delivered_ < results_.size(); });
      if (failure_) return std::nullopt;
    }
    ended_ = ended_ || !fetch(task);
    if (ended_) return std::nullopt;
    return fetched_++;
  }

  template <class Deliver>
  void hand_in(std::size_t ticket, Result result, Deliver& deliver) {
    const std::lock_guard lock(delivery_);
    results_[ticket % results_.size()] = std::move(result);
    while (std::optional<Result>& due = results_[delivered_ % results_.size()]) {
      deliver(*due);
      due.reset();
      ++delivered_;
    }
    room_.notify_one();
  }

  int jobs_;
  std::mutex source_;  // guards the next two
  std::size_t fetched_ = 0;
  bool ended_ = false;
  std::mutex delivery_;  // guards the rest
  std::condition_variable room_;
  std::vector<std::optional<Result>> results_;
  std::size_t delivered_ = 0;
  std::exception_ptr failure_;
};

}  // namespace cli
