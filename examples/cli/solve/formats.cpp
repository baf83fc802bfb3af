#include "formats.hpp"

#include "../common/json.hpp"

namespace cli {
namespace {

namespace detail = alphametic::detail;

// The names of its cause and its kind.
std::pair<const char*, const char*> names_of(const alphametic::error& failure) {
#define ALPHAMETIC_NAMES_IF(name, kind, message, hint) \
  if (failure.cause == alphametic::cause::name) return {#name, #kind};
  ALPHAMETIC_CAUSES(ALPHAMETIC_NAMES_IF)
#undef ALPHAMETIC_NAMES_IF
  return {"none", "none"};
}

std::string json_error_member(const alphametic::error& failure) {
  const auto [cause, kind] = names_of(failure);
  return ", \"error\": {\"kind\": " + json_string(kind) + ", \"cause\": " + json_string(cause) +
         ", \"line\": " + std::to_string(failure.line) + ", \"column\": " + std::to_string(failure.column) +
         ", \"message\": " + json_string(failure.message) + ", \"hint\": " + json_string(failure.hint) + "}";
}

}  // namespace

std::string json_opening(std::string_view typed) {
  if (typed.starts_with("\xEF\xBB\xBF")) typed.remove_prefix(3);
  return "{\"puzzle\": " + json_string(typed.substr(0, typed.find_last_not_of("\r\n") + 1));
}

std::string json_error(std::string_view typed, const alphametic::error& failure) {
  const bool gave_up = failure.kind == alphametic::error_kind::gave_up;
  return json_opening(typed) + (gave_up ? ", \"complete\": false" : "") + json_error_member(failure) + "}\n";
}

answer_format::answer_format(const settings& asked, const detail::print_source& source, const search_outcome& outcome)
    : asked_(asked), outcome_(outcome) {
  if (asked.json)
    object_.emplace(source);
  else
    solution_ = asked.batch ? detail::one_line_of(source) : detail::page_of(source);
}

std::string answer_format::open(std::string_view typed) const {
  if (!asked_.json) return outcome_.count == 0 ? "No solution" : "";
  return json_opening(typed) + ", \"count\": " + std::to_string(outcome_.count) +
         ", \"complete\": " + (outcome_.is_complete ? "true" : "false") + ", \"solutions\": [";
}

std::string answer_format::add(const detail::digit* digits) {
  const bool is_first = shown_++ == 0;
  if (object_) return is_first ? object_->with(digits) : ", " + object_->with(digits);
  const std::string filled(solution_.filled(digits));
  return asked_.batch ? (is_first ? filled : " | " + filled) : filled + "\n";
}

std::string answer_format::break_off(const alphametic::error& failure) const {
  if (asked_.json) return "]" + json_error_member(failure) + "}\n";
  return (asked_.batch ? " | error: " : "error: ") + std::string(failure.message) + "\n";
}

std::string answer_format::close() const {
  if (asked_.json) return "]}\n";
  if (outcome_.count == 0) return "\n";
  const std::string count = std::to_string(outcome_.count);
  if (asked_.batch) return outcome_.count == 1 ? "\n" : " (" + count + " solutions)\n";
  if (!outcome_.is_complete) return "The first solution found; there may be more\n";
  if (outcome_.count == 1) return "1 solution\n";
  return count + " solutions" +
         (shown_ < outcome_.count ? ", of which these are the first " + std::to_string(shown_) : "") + "\n";
}

}  // namespace cli
