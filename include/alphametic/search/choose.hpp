// Offers a puzzle to one kind of search.
#pragma once

#include "choose_product.hpp"
#include "choose_sum.hpp"
#include "drawing/choose.hpp"
#include "general/choose.hpp"

namespace alphametic::detail {

// The kinds of search, in the order in which they are offered a puzzle. The last takes any.
enum class search_kind : unsigned char { sum, drawing, product_first, quadratic, product, general };

// Returns false if that kind does not take the puzzle. If it does, `chosen` may still be empty: there is then no
// solution, or the meter is spent.
template <search_kind Kind, search_observer Observer, class SearchKind = deferred<search_kind, Observer>>
constexpr bool offer(owner<search>& chosen, const puzzle_view& subject, aim wanted, Observer observer, meter& work) {
  if constexpr (Kind == SearchKind::sum) {
    return choose_sum_search(chosen, subject, wanted, observer, work);
  } else if constexpr (Kind == SearchKind::drawing) {
    return choose_drawing_search(chosen, subject, wanted, observer, work);
  } else if constexpr (Kind == SearchKind::product_first) {
    return choose_product_first<Observer>(chosen, subject, work);
  } else if constexpr (Kind == SearchKind::quadratic) {
    return choose_quadratic_search(chosen, subject, observer, work);
  } else if constexpr (Kind == SearchKind::product) {
    return choose_product_search(chosen, subject, observer, work);
  } else {
    if (work.pays(cost::of_pass(subject))) choose_general_search(chosen, subject, wanted, observer, work);
    return true;
  }
}

// Passes over the kinds that would turn the puzzle down at a glance, so that a compiler need not build them.
template <on_demand Use = when_used, class SearchKind = late<search_kind, Use>>
constexpr search_kind first_likely_kind(SearchKind kind, const puzzle_view& subject) {
  if (kind == SearchKind::drawing && subject.drawing.row_count == 0) kind = SearchKind::quadratic;
  const bool is_for_products = kind == SearchKind::quadratic || kind == SearchKind::product;
  return is_for_products && only_polynomial<Use>(subject) == nowhere ? SearchKind::general : kind;
}

}  // namespace alphametic::detail
