#include "interrupt.hpp"

#include <atomic>
#include <csignal>

#include "../common/console.hpp"

namespace cli::interrupt {
namespace {

std::atomic<int> received = 0;

void remember(int signal) {
  received = signal;
  std::signal(signal, SIG_DFL);
}

}  // namespace

void watch() {
  // A shell has its background jobs ignore Ctrl-C.
  for (const int signal : {SIGINT, SIGTERM})
    if (std::signal(signal, remember) == SIG_IGN) std::signal(signal, SIG_IGN);
}

bool has_come() { return received != 0; }

void pass_on() {
  if (!has_come()) return;
  console::note("");
  std::raise(received);
}

}  // namespace cli::interrupt
