// Picks the first search that suits a puzzle.
#pragma once

#include "choose_product.hpp"
#include "choose_sum.hpp"
#include "drawing/choose.hpp"
#include "general/choose.hpp"
#include "verified_search.hpp"

namespace alphametic::detail {

// The search is exact. There is none if there is no solution, or if the meter is spent before a plan is made.
template <search_observer Observer, on_demand Use = when_used>
constexpr owner<search> choose_search(const puzzle_view& subject, aim wanted, Observer observer, meter& work) {
  owner<search> chosen;
  const bool is_taken = choose_sum_search(chosen, subject, wanted, observer, work) ||
                        choose_drawing_search(chosen, subject, wanted, observer, work) ||
                        choose_product_search(chosen, subject, observer, work);
  if (!is_taken && work.pays(cost::of_pass(subject))) choose_general_search(chosen, subject, wanted, observer, work);
  if (chosen && !chosen->is_exact) chosen.make<verified_search<Use>>(subject, moved(chosen));
  return chosen;
}

}  // namespace alphametic::detail
