// What the command line asks for.
#pragma once

#include <alphametic/explain.hpp>
#include <alphametic/generate.hpp>
#include <optional>
#include <string>
#include <vector>

namespace cli {

struct request {
  std::optional<std::string> file;             // none: the English numbers
  std::optional<std::string> arithmetic, key;  // in place of words
  alphametic::recipe recipe;
  alphametic::rules rules;
  std::vector<alphametic::difficulty> grades;  // none: puzzles are not graded
  bool json = false;
  int jobs = 1;
};

// Nothing if it has answered --help or --version. Throws a refusal for bad arguments.
std::optional<request> request_from(int count, const char* const* words);

}  // namespace cli
