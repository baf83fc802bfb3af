// Picks the first search that suits a puzzle.
#pragma once

#include "choose_product.hpp"
#include "choose_sum.hpp"
#include "drawing/choose.hpp"
#include "general/choose.hpp"
#include "verified_search.hpp"

namespace alphametic::detail {

// The kinds of search, in the order in which they are offered a puzzle. The last takes any.
enum class search_kind : unsigned char { sum, drawing, product, general };

// Returns false if that kind does not take the puzzle. If it does, `chosen` is an exact search, or is empty because
// there is no solution or the meter is spent.
template <search_kind Kind, search_observer Observer, on_demand Use = when_used,
          class SearchKind = deferred_enum<Use, detail::search_kind>>
constexpr bool offer(owner<search>& chosen, const puzzle_view& subject, aim wanted, Observer observer, meter& work) {
  bool is_taken = true;
  if constexpr (Kind == SearchKind::sum) {
    is_taken = choose_sum_search(chosen, subject, wanted, observer, work);
  } else if constexpr (Kind == SearchKind::drawing) {
    is_taken = choose_drawing_search(chosen, subject, wanted, observer, work);
  } else if constexpr (Kind == SearchKind::product) {
    is_taken = choose_product_search(chosen, subject, observer, work);
  } else if (work.pays(cost::of_pass(subject))) {
    choose_general_search(chosen, subject, wanted, observer, work);
  }
  if (chosen && !chosen->is_exact) chosen.make<verified_search<Use>>(subject, moved(chosen));
  return is_taken;
}

template <search_observer Observer>
constexpr owner<search> choose_search(const puzzle_view& subject, aim wanted, Observer observer, meter& work) {
  owner<search> chosen;
  if (!offer<search_kind::sum>(chosen, subject, wanted, observer, work) &&
      !offer<search_kind::drawing>(chosen, subject, wanted, observer, work) &&
      !offer<search_kind::product>(chosen, subject, wanted, observer, work))
    offer<search_kind::general>(chosen, subject, wanted, observer, work);
  return chosen;
}

}  // namespace alphametic::detail
