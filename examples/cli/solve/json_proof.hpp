// A proof or a hint as JSON.
#pragma once

#include <alphametic/explain.hpp>
#include <alphametic/puzzle.hpp>
#include <string>
#include <string_view>

namespace cli {

// One line. `posed` is the puzzle that was explained, and `typed` its text as it was given.
std::string json_proof(std::string_view typed, const alphametic::puzzle& posed, const alphametic::explanation& proof);

}  // namespace cli
