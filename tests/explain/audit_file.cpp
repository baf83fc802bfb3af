// Audits the proofs and hints of published puzzles, and reports their length and time. The file has a sum on each
// line, or it is a table of drawings (*.tsv) whose rows start with a file's name and its options.
#include <chrono>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

#include "audit.hpp"

namespace {

struct sample {
  std::string name;
  std::string text;
  alphametic::rules rules{};
};

sample drawing_in(const std::filesystem::path& folder, const std::string& row) {
  std::istringstream fields(row);
  sample drawing;
  std::string options;
  std::getline(fields, drawing.name, '\t');
  std::getline(fields, options, '\t');
  std::getline(std::ifstream(folder / drawing.name), drawing.text, '\0');
  std::istringstream words(options);
  for (std::string option, value; words >> option;) {
    if (option != "--exclusive") words >> value;
    if (option == "--exclusive") drawing.rules.exclusive = true;
    if (option == "--wildcard") drawing.rules.wildcard = value;
    if (option == "--digits") drawing.rules.digits = value;
    if (option == "--base") drawing.rules.base = std::stoi(value);
    if (option == "--where") drawing.text += "\nwhere " + value;
  }
  return drawing;
}

std::vector<sample> samples_in(const std::filesystem::path& path) {
  constexpr std::size_t most_sums = 200;
  std::vector<std::string> lines;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  std::vector<sample> samples;
  if (path.extension() == ".tsv") {
    for (std::size_t i = 1; i < lines.size(); ++i) samples.push_back(drawing_in(path.parent_path(), lines[i]));
    return samples;
  }
  const std::size_t count = std::min(most_sums, lines.size());
  for (std::size_t i = 0; i < count; ++i) {
    const std::string& line = lines[i * lines.size() / count];
    samples.push_back({line, line});
  }
  return samples;
}

void report(const char* measure, std::vector<double>& values) {
  std::ranges::sort(values);
  std::cout << measure << ": median " << values[values.size() / 2] << ", worst " << values.back() << '\n';
}

}  // namespace

int main(int argc, char** argv) {
  const std::vector<sample> samples = samples_in(argc == 2 ? argv[1] : "");
  if (samples.empty()) {
    std::cerr << "usage: audit_proofs FILE_OF_SUMS | TABLE_OF_DRAWINGS.tsv\n";
    return 2;
  }
  std::vector<double> steps;
  std::vector<double> times;
  std::size_t sound = 0;
  for (const auto& [name, text, rules] : samples) {
    const auto start = std::chrono::steady_clock::now();
    const alphametic::explanation told = alphametic::explain(text, rules);
    times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    steps.push_back(told.steps.size);
    std::string fault(told.headline());
    if (told.steps.size > 0) {
      const audit::auditor checker(text, rules);
      fault = checker.fault_in(told) + checker.fault_in(alphametic::hint(text, rules));
    }
    if (fault.empty()) ++sound;
    if (!fault.empty()) std::cout << name << ": " << fault << '\n';
  }
  std::cout << sound << " of " << samples.size() << " proofs are sound\n";
  report("steps", steps);
  report("milliseconds", times);
  return sound == samples.size() ? 0 : 1;
}
