// The command line. Only arguments.cpp sees CLI11, which is slow to compile.
#pragma once

#include <alphametic/alphametic.hpp>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

// NOLINTBEGIN(readability-identifier-naming): the names are CLI11's
namespace CLI {
class App;
}
// NOLINTEND(readability-identifier-naming)

namespace cli {

// Each function names an option and the variable that parse() fills. One name, which has no dashes,
// takes the arguments that are no options, exactly as they were typed.
class arguments {
 public:
  arguments(const std::string& name, const std::string& description, const std::string& examples);
  ~arguments();

  // The heading in --help of the options that follow.
  void group(const std::string& heading) { group_ = heading; }

  void flag(const std::string& name, bool& value, const std::string& help);
  void text(const std::string& name, const std::string& label, std::optional<std::string>& value,
            const std::string& help);
  // An option that may be repeated, or all of the positional arguments.
  void list(const std::string& name, const std::string& label, std::vector<std::string>& values,
            const std::string& help);
  void number(const std::string& name, int& value, int least, int most, const std::string& help);
  void seconds(const std::string& name, std::optional<double>& value, const std::string& help);
  void jobs(int& value, const std::string& help);
  // --base, --leading-zero, --digits, --exclusive, --repeats and --wildcard.
  void rules(alphametic::rules& value);
  // No two of these options may be given together.
  void at_most_one_of(const std::vector<std::string>& names);

  // False if it has answered --help or --version. Throws a refusal for bad arguments.
  bool parse(int count, const char* const* words);

 private:
  using keeper = std::function<void(const std::vector<std::string>&)>;

  void take_positional(const std::string& name, const keeper& keep);
  std::vector<std::string> for_parser(std::span<const char* const> words);
  void finish_rules();

  std::unique_ptr<CLI::App> app_;
  std::string group_ = "Options";
  std::string positional_name_;
  keeper keep_positional_;
  std::vector<std::string> positional_;
  alphametic::rules* rules_ = nullptr;
  std::vector<std::string> wildcards_;
  std::vector<std::vector<std::string>> rivals_;
};

}  // namespace cli
