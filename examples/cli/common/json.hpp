// Only json.cpp sees nlohmann-json, which is slow to compile. Objects are streamed by their writers, value by value.
#pragma once

#include <string>
#include <string_view>

namespace cli {

// In quotes and escaped. A byte that is not UTF-8 becomes U+FFFD.
std::string json_string(std::string_view text);

}  // namespace cli
