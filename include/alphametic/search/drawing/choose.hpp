// The searches for long multiplications and long divisions.
#pragma once

#include "../../core/owner.hpp"
#include "../search.hpp"

namespace alphametic::detail {

// Returns false, and leaves `chosen` empty, if the puzzle is better left to another search.
template <search_observer Observer>
constexpr bool choose_drawing_search(owner<search>& /*chosen*/, const puzzle_view& /*subject*/, aim /*wanted*/,
                                     Observer /*observer*/, meter& /*work*/) {
  return false;
}

}  // namespace alphametic::detail
