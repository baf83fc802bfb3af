// What the JSON of the two commands has in common.
#pragma once

#include <alphametic/alphametic.hpp>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

namespace cli {

using json = nlohmann::ordered_json;

// On one line. A byte that is not UTF-8 becomes U+FFFD.
std::string json_text(const json& value);
std::string json_line(const json& value);

// Its letters and its text. Whoever lists many solutions has a faster way to the text, and gives it.
json json_of(const alphametic::solution_view& answer);
json json_of(const alphametic::solution_view& answer, std::string_view text);

}  // namespace cli
