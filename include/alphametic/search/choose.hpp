// Picks the first search that suits a puzzle.
#pragma once

#include "choose_product.hpp"
#include "choose_sum.hpp"
#include "drawing/choose.hpp"
#include "general/choose.hpp"

namespace alphametic::detail {

// None if there is no solution, or if the meter is spent before a plan is made.
template <search_observer Observer>
constexpr owner<search> choose_search(const puzzle_view& subject, aim wanted, Observer observer, meter& work) {
  owner<search> chosen;
  if (!choose_sum_search(chosen, subject, wanted, observer, work) &&
      !choose_drawing_search(chosen, subject, wanted, observer, work) &&
      !choose_product_search(chosen, subject, observer, work) && work.pays(cost::of_pass(subject)))
    choose_general_search(chosen, subject, wanted, observer, work);
  return chosen;
}

}  // namespace alphametic::detail
