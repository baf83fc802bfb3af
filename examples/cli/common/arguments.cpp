#include "arguments.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <alphametic/alphametic.hpp>
#include <alphametic/print.hpp>
#include <alphametic/puzzle.hpp>
#include <cctype>
#include <charconv>
#include <utility>

#include "console.hpp"
#include "status.hpp"

namespace cli {
namespace {

using alphametic::leading_zero;

constexpr int max_jobs = 256;

leading_zero leading_zero_named(const std::string& name) {
  if (name == "single-digit") return leading_zero::single_digit;
  if (name == "never") return leading_zero::never;
  if (name == "allowed") return leading_zero::allowed;
  throw refusal("--leading-zero takes single-digit, never or allowed");
}

// Two dashes and a letter. Anything else that starts with a dash is text, as in: C = -hat + B.
bool is_long_option(const std::string& word) {
  return word.size() > 2 && word.starts_with("--") && std::isalpha(static_cast<unsigned char>(word[2])) != 0;
}

}  // namespace

arguments::arguments(const std::string& name, const std::string& description, const std::string& examples)
    : app_(std::make_unique<CLI::App>(description, name)) {
  app_->footer(examples);
  app_->set_help_flag("-h,--help", "Show this help");
  app_->set_version_flag("--version",
                         std::to_string(ALPHAMETIC_VERSION_MAJOR) + "." + std::to_string(ALPHAMETIC_VERSION_MINOR) +
                             "." + std::to_string(ALPHAMETIC_VERSION_PATCH),
                         "Show the version");
}

arguments::~arguments() = default;

void arguments::take_positional(const std::string& name, const keeper& keep) {
  positional_name_ = name;
  keep_positional_ = keep;
}

void arguments::flag(const std::string& name, bool& value, const std::string& help) {
  app_->add_flag(name, value, help)->group(group_);
}

void arguments::text(const std::string& name, const std::string& label, std::optional<std::string>& value,
                     const std::string& help) {
  if (name.front() != '-') {
    take_positional(name, [&value, name](const std::vector<std::string>& given) {
      if (given.size() > 1) throw refusal("only one " + name + " may be given, so " + given[1] + " is not expected");
      value = given.front();
    });
  }
  app_->add_option_function<std::string>(
          name, [&value](const std::string& given) { value = given; }, help)
      ->type_name(label)
      ->group(group_);
}

void arguments::list(const std::string& name, const std::string& label, std::vector<std::string>& values,
                     const std::string& help) {
  const bool is_positional = name.front() != '-';
  if (is_positional) take_positional(name, [&values](const std::vector<std::string>& given) { values = given; });
  app_->add_option(name, values, help)->type_name(label)->group(group_)->allow_extra_args(false);
}

void arguments::number(const std::string& name, int& value, int least, int most, const std::string& help) {
  // Always decimal: CLI11 would read 010 as eight.
  const auto keep = [&value, name, least, most](const std::string& given) {
    const char* const end = given.data() + given.size();
    const std::from_chars_result read = std::from_chars(given.data(), end, value);
    if (read.ec != std::errc() || read.ptr != end || value < least || value > most)
      throw refusal(name + " takes a number from " + std::to_string(least) + " to " + std::to_string(most));
  };
  app_->add_option_function<std::string>(name, keep, help)->type_name("N")->group(group_);
}

void arguments::seconds(const std::string& name, std::optional<double>& value, const std::string& help) {
  const auto keep = [&value, name](double given) {
    if (!(given > 0)) throw refusal(name + " takes a number of seconds above 0");
    value = given;
  };
  app_->add_option_function<double>(name, keep, help)->type_name("SECONDS")->group(group_);
}

void arguments::jobs(int& value, const std::string& help) { number("--jobs", value, 1, max_jobs, help); }

void arguments::rules(alphametic::rules& value) {
  const auto add = [this](const char* name, const char* label, const auto& keep, const char* help) {
    app_->add_option_function<std::string>(name, keep, help)->type_name(label)->group(group_);
  };
  rules_ = &value;
  group("Rules");
  number("--base", value.base, 2, alphametic::max_base, "The base of the numbers, 2 to 36 (default 10)");
  add(
      "--leading-zero", "WHICH", [&value](const std::string& name) { value.zero = leading_zero_named(name); },
      "Words that may start with 0: single-digit (default), never or allowed");
  add(
      "--digits", "DIGITS", [&value](const std::string& digits) { value.digits = digits; },
      "The digits that letters and wildcards may take, as in 2357");
  flag("--exclusive", value.exclusive, "No letter takes a shown digit; no wildcard takes a shown digit or a letter's");
  flag("--repeats", value.repeats, "Letters may share a digit");
  list("--wildcard", "LETTER", wildcards_, "This letter is a wildcard too; O=13579 limits its digits; may be repeated");
}

void arguments::at_most_one_of(const std::vector<std::string>& names) { rivals_.push_back(names); }

// CLI11 would take -hat for -h, and split [a,b,c]. So it gets only the options, last first as it wants them.
std::vector<std::string> arguments::for_parser(std::span<const char* const> words) {
  std::vector<std::string> options;
  for (auto next = words.begin(); next != words.end();) {
    const std::string word = *next++;
    if (word == "--") {
      positional_.insert(positional_.end(), std::exchange(next, words.end()), words.end());
    } else if (is_long_option(word) && word.find('=') == word.size() - 1) {
      options.insert(options.end(), {word.substr(0, word.size() - 1), ""});
    } else if (is_long_option(word)) {
      options.push_back(word);
      const CLI::Option* const option = app_->get_option_no_throw(word);
      if (option == nullptr || option->get_items_expected_min() == 0) continue;
      if (next == words.end()) throw refusal(word + " needs a value (see --help)");
      options.emplace_back(*next++);
    } else {
      positional_.push_back(word);
    }
  }
  if (positional_ == std::vector<std::string>{"-h"}) return {"-h"};
  return {options.rbegin(), options.rend()};
}

bool arguments::parse(int count, const char* const* words) {
  std::vector<std::string> reversed = for_parser({words + 1, words + count});
  try {
    app_->parse(reversed);
  } catch (const CLI::CallForHelp&) {
    console::write(app_->help());
    return false;
  } catch (const CLI::CallForVersion& version) {
    console::write(std::string(version.what()) + "\n");
    return false;
  } catch (const CLI::ParseError& mistake) {
    throw refusal(std::string(mistake.what()) + " (see --help)");
  }
  if (!positional_.empty()) keep_positional_(positional_);
  const auto is_given = [this](const std::string& name) {
    return name == positional_name_ ? !positional_.empty() : app_->count(name) > 0;
  };
  for (const std::vector<std::string>& names : rivals_) {
    std::vector<std::string> given;
    std::ranges::copy_if(names, std::back_inserter(given), is_given);
    if (given.size() > 1) throw refusal(given[0] + " and " + given[1] + " cannot be given together");
  }
  if (rules_ != nullptr) finish_rules();
  return true;
}

void arguments::finish_rules() {
  std::string wildcards;
  for (const std::string& entry : wildcards_) {
    if (entry.empty()) throw refusal("--wildcard takes one letter");
    wildcards += wildcards.empty() ? entry : " " + entry;
  }
  rules_->wildcard = wildcards;
  // A bad rule would spoil every puzzle, so it is refused once, here.
  const alphametic::error fault = alphametic::read_puzzle("0 = 0", *rules_).error();
  if (fault) throw refusal(std::string(to_line(fault)));
}

}  // namespace cli
