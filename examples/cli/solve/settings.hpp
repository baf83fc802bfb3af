// What the command line asks for.
#pragma once

#include <alphametic/core/rules.hpp>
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
  bool all = false;
  bool any = false;
  bool count = false;
  bool json = false;
  bool explain = false;
  bool hint = false;
  bool tree = false;
  bool stats = false;
  std::optional<double> timeout;
  int jobs = 1;
};

}  // namespace cli
