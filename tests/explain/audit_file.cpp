// Audits the proofs of the sums in a file, one a line, and reports their length and time.
#include <chrono>
#include <fstream>
#include <iostream>

#include "audit.hpp"

namespace {

constexpr std::size_t sample_size = 1000;

void report(const char* measure, std::vector<double>& values) {
  std::ranges::sort(values);
  std::cout << measure << ": median " << values[values.size() / 2] << ", worst " << values.back() << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<std::string> lines;
  std::ifstream file(argc == 2 ? argv[1] : "");
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  if (lines.empty()) {
    std::cerr << "usage: audit_proofs FILE_OF_SUMS\n";
    return 2;
  }

  const std::size_t count = std::min(sample_size, lines.size());
  std::vector<double> steps;
  std::vector<double> times;
  std::size_t sound = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const std::string& puzzle = lines[i * lines.size() / count];
    const auto start = std::chrono::steady_clock::now();
    const alphametic::explanation told = alphametic::explain(puzzle);
    times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    steps.push_back(told.steps.size);
    const std::string fault = audit::fault_in(told, audit::solutions_of(puzzle));
    if (fault.empty()) {
      ++sound;
    } else {
      std::cout << puzzle << ": " << fault << '\n';
    }
  }
  std::cout << sound << " of " << count << " proofs are sound\n";
  report("steps", steps);
  report("milliseconds", times);
  return sound == count ? 0 : 1;
}
