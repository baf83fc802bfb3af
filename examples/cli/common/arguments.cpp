#include "arguments.hpp"

#include <CLI/CLI.hpp>
#include <alphametic/core/version.hpp>
#include <alphametic/read/key.hpp>
#include <alphametic/read/read.hpp>
#include <charconv>

#include "console.hpp"
#include "status.hpp"

namespace cli {
namespace {

using alphametic::leading_zero;
namespace detail = alphametic::detail;

constexpr int max_jobs = 256;

leading_zero leading_zero_named(const std::string& name) {
  if (name == "single-digit") return leading_zero::single_digit;
  if (name == "never") return leading_zero::never;
  if (name == "allowed") return leading_zero::allowed;
  throw refusal("--leading-zero takes single-digit, never or allowed");
}

char32_t only_character_of(const std::string& word) {
  int at = 0;
  const char32_t code = detail::next_in_key(word, at).code;
  if (code == 0 || detail::next_in_key(word, at).kind != detail::mark::none)
    throw refusal("--wildcard takes one letter");
  return code;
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

void arguments::flag(const std::string& name, bool& value, const std::string& help) {
  app_->add_flag(name, value, help)->group(group_);
}

void arguments::text(const std::string& name, const std::string& label, std::optional<std::string>& value,
                     const std::string& help) {
  app_->add_option_function<std::string>(
          name, [&value](const std::string& given) { value = given; }, help)
      ->type_name(label)
      ->group(group_);
}

void arguments::list(const std::string& name, const std::string& label, std::vector<std::string>& values,
                     const std::string& help) {
  const bool is_positional = name.front() != '-';
  app_->add_option(name, values, help)->type_name(label)->group(group_)->allow_extra_args(is_positional);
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
  add(
      "--wildcard", "LETTER", [&value](const std::string& letter) { value.wildcard = only_character_of(letter); },
      "This letter is a wildcard too");
}

void arguments::at_most_one_of(const std::vector<std::string>& names) { rivals_.push_back(names); }

bool arguments::parse(int count, const char* const* words) {
  std::vector<std::string> reversed;
  for (int i = count - 1; i > 0; --i) {
    // -h is the only short option, so a longer word with one dash is a formula. A space hides its dash from CLI11.
    const std::string word = words[i];
    const bool is_formula =
        word.size() > 2 && word[0] == '-' && word[1] != '-' && word.find_first_of("=<>") != std::string::npos;
    reversed.push_back(is_formula ? " " + word : word);
  }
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
  for (const std::vector<std::string>& names : rivals_) {
    std::vector<std::string> given;
    std::ranges::copy_if(names, std::back_inserter(given),
                         [this](const std::string& name) { return app_->count(name) > 0; });
    if (given.size() > 1) throw refusal(given[0] + " and " + given[1] + " cannot be given together");
  }
  const alphametic::error fault =
      detail::error_from(rules_ == nullptr ? alphametic::cause::none : detail::fault_in(*rules_));
  if (fault) throw refusal(std::string(fault.message) + " (" + fault.hint + ")");
  return true;
}

}  // namespace cli
