// The search that takes any puzzle.
#pragma once

#include "../../core/owner.hpp"
#include "network_search.hpp"

namespace alphametic::detail {

// Leaves `chosen` empty if there is no solution, or if the meter is spent before the plan is made.
template <search_observer Observer>
constexpr void choose_general_search(owner<search>& chosen, const puzzle_view& subject, aim /*wanted*/,
                                     Observer /*observer*/, meter& work) {
  chosen.make<network_search>(subject, work);
}

}  // namespace alphametic::detail
