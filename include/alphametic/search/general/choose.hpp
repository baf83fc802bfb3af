// The search that takes any puzzle.
#pragma once

#include "../../core/owner.hpp"
#include "general_search.hpp"

namespace alphametic::detail {

// What it leaves in `chosen` is of no use if the meter is spent before the plan is made.
template <search_observer Observer, on_demand Use = when_used>
constexpr void choose_general_search(owner<search>& chosen, const puzzle_view& subject, aim wanted, Observer observer,
                                     meter& work) {
  chosen.make<general::general_search<Observer, Use>>(subject, wanted, observer, work);
}

}  // namespace alphametic::detail
