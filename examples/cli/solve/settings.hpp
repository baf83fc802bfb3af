// What the command line asks for.
#pragma once

#include <alphametic/alphametic.hpp>
#include <alphametic/puzzle.hpp>
#include <optional>
#include <string>
#include <vector>

namespace cli {

struct settings {
  std::vector<std::string> words;
  std::optional<std::string> file;
  std::optional<std::string> batch;
  std::vector<std::string> where;
  alphametic::rules rules;

  std::optional<std::string> ask;
  std::optional<std::string> maximum;
  std::optional<std::string> minimum;
  std::optional<std::string> decode;

  bool all = false;
  bool any = false;
  bool count = false;
  bool json = false;
  bool explain = false;
  bool hint = false;
  bool grade = false;
  bool blank = false;
  bool tree = false;

  bool stats = false;
  std::optional<double> timeout;
  int jobs = 1;

  [[nodiscard]] bool seeks_best() const { return maximum || minimum; }
  [[nodiscard]] const std::optional<std::string>& question() const {
    return maximum ? maximum : minimum ? minimum : ask;
  }
};

// Nothing if --help or --version has been answered. Throws a refusal for bad arguments.
std::optional<settings> settings_from(int count, const char* const* words);

}  // namespace cli
