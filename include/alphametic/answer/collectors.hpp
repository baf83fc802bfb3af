// Which collector serves which function.
#pragma once

#include "../core/item_range.hpp"
#include "best_solution.hpp"
#include "distinct_values.hpp"
#include "solution_list.hpp"

namespace alphametic {

using number_range = item_range<number>;

namespace detail {

template <goal Wanted, class Storage, class Goal = deferred<detail::goal, Storage>>
constexpr auto choose_collector() {
  if constexpr (Wanted == Goal::maximum || Wanted == Goal::minimum) {
    return best_solution<Storage>{};
  } else if constexpr (Wanted == Goal::value || Wanted == Goal::values) {
    return distinct_values<Storage>{};
  } else if constexpr (Wanted == Goal::solve_all) {
    return sorted_solutions<Storage>{};
  } else {
    return solution_list<Storage>{};
  }
}

template <goal Wanted, class Storage>
using collector_for = decltype(choose_collector<Wanted, Storage>());

}  // namespace detail
}  // namespace alphametic
