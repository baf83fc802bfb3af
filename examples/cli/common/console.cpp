#include "console.hpp"

#include <poll.h>
#include <unistd.h>

#include <alphametic/print.hpp>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <mutex>

#include "retry.hpp"

namespace cli::console {
namespace {

using namespace std::chrono_literals;
using clock = std::chrono::steady_clock;

constexpr std::size_t buffer_size = std::size_t{1} << 16;

std::mutex guard;
const char* command_name = "";
std::string buffer;
bool waiting = false;
bool progress_shown = false;
clock::time_point started;
clock::time_point last_progress;

bool write_all(int file, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = ::write(file, text.data(), text.size());
    if (written < 0 && !may_try_again(file, POLLOUT)) return false;
    if (written > 0) text.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

void erase_progress() {
  if (progress_shown) write_all(STDERR_FILENO, "\r\033[K");
  progress_shown = false;
}

// Other threads may be deep in a search, and there is nobody left to give their results to.
[[noreturn]] void abandon(int error) {
  erase_progress();
  write_all(STDERR_FILENO, std::string(command_name) + ": cannot write the output: " + std::strerror(error) + "\n");
  std::_Exit(exit_code(status::bad_input));
}

void empty_buffer() {
  if (buffer.empty()) return;
  erase_progress();
  if (!write_all(STDOUT_FILENO, buffer)) abandon(errno);
  buffer.clear();
}

}  // namespace

int run(const char* name, const std::function<status()>& command) {
  command_name = name;
  started = last_progress = clock::now();
  std::signal(SIGPIPE, SIG_IGN);
  status outcome = status::bad_input;
  try {
    outcome = command();
  } catch (const std::bad_alloc&) {
    complain("gave up: out of memory\n");
    outcome = status::gave_up;
  } catch (const std::exception& reason) {
    complain(std::string(reason.what()) + "\n");
  }
  note("");
  return exit_code(outcome);
}

void write(std::string_view text) {
  const std::lock_guard lock(guard);
  buffer += text;
  if (waiting || buffer.size() >= buffer_size) empty_buffer();
}

void flush() {
  const std::lock_guard lock(guard);
  empty_buffer();
}

void set_waiting(bool is_waiting) {
  const std::lock_guard lock(guard);
  waiting = is_waiting;
  empty_buffer();
}

void note(std::string_view text) {
  const std::lock_guard lock(guard);
  empty_buffer();
  erase_progress();
  write_all(STDERR_FILENO, text);
}

void complain(std::string_view text) {
  note(std::string(command_name).append(": ").append(alphametic::printable(text)));
}

void show_progress(const std::function<std::string()>& describe) {
  const std::lock_guard lock(guard);
  const clock::time_point now = clock::now();
  if (now - last_progress < 100ms) return;
  last_progress = now;
  empty_buffer();
  pollfd output{STDOUT_FILENO, 0, 0};
  if (poll(&output, 1, 0) > 0 && (output.revents & POLLERR) != 0) abandon(EPIPE);
  if (now - started < 1s || isatty(STDERR_FILENO) == 0) return;
  const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(now - started).count();
  // With wrapping off, so that a narrow terminal does not scroll.
  progress_shown =
      write_all(STDERR_FILENO, "\r\033[?7l" + std::to_string(seconds) + " s: " + describe() + "\033[K\033[?7h");
}

}  // namespace cli::console
