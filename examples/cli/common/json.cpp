#include "json.hpp"

#include <alphametic/print.hpp>

namespace cli {

std::string json_text(const json& value) { return value.dump(-1, ' ', false, json::error_handler_t::replace); }

std::string json_line(const json& value) { return json_text(value) + '\n'; }

json json_of(const alphametic::solution_view& answer) { return json_of(answer, alphametic::to_line(answer)); }

json json_of(const alphametic::solution_view& answer, std::string_view text) {
  json object;
  json& letters = object["letters"] = json::object();
  for (const auto& [letter, digit] : answer.letters()) letters[std::string(letter)] = digit;
  object["text"] = text;
  return object;
}

}  // namespace cli
