// Answers in firmware: no heap, and nothing of the C library but memcpy and memset.
#define ALPHAMETIC_OWN_FATAL_ERROR
#include <alphametic/alphametic.hpp>

constexpr auto levels = alphametic::solve_each<"TO + GO = OUT\nSEND + MORE = MONEY">();

// These stand for registers of the device.
volatile unsigned level_switch = 1;
volatile int display = 0;

void alphametic::fatal_error(const char* /*message*/) {
  for (;;) display = -1;
}

int main() {
  for (const auto [letter, digit] : levels[level_switch].letters()) display = digit;
  return levels[level_switch]['O'];
}
