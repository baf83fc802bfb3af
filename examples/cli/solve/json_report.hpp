// Each kind of answer as a JSON object on one line. `typed` is the puzzle as it was given.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "report.hpp"
#include "settings.hpp"

namespace cli {

// The arguments must outlive it.
std::unique_ptr<report> json_report(std::string_view typed, const alphametic::puzzle& posed, const settings& asked);

std::string json_error(std::string_view typed, const alphametic::error& failure);

// An object with the puzzle and one more member.
std::string json_with(std::string_view typed, const char* key, std::string_view value);

// The text that an object has as its "puzzle".
std::string_view trimmed(std::string_view typed);

}  // namespace cli
