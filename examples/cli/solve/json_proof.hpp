// A proof or a hint as JSON.
#pragma once

#include <alphametic/explain/explanation.hpp>
#include <alphametic/print/source.hpp>
#include <string>

namespace cli {

// The members that follow "puzzle", each after its comma. `source` is the puzzle that was explained.
std::string json_members_of(const alphametic::explanation& proof, const alphametic::detail::print_source& source);

}  // namespace cli
