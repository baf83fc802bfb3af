// Takes long multiplications and long divisions.
#pragma once

#include "drawing_search.hpp"

namespace alphametic::detail {

// Returns false, and leaves `chosen` empty, if the puzzle is better left to another search.
template <search_observer Observer>
constexpr bool choose_drawing_search(owner<search>& chosen, const puzzle_view& subject, aim wanted, Observer observer,
                                     meter& work) {
  const drawing& parts = subject.drawing;
  const bool is_long_form = parts.form == text_form::multiplication || parts.form == text_form::division;
  if (!is_long_form || parts.row_count == 0) return false;
  if (!work.pays(skeleton::cost::laying_out_figure + int64{skeleton::cost::laying_out_place} * subject.place_count))
    return true;
  auto& made = chosen.make<skeleton::drawing_search<Observer>>(subject, wanted, observer, work);
  for (int index = parts.node_count; index < subject.node_count; ++index) {
    if (subject.nodes[index].must_hold) made.is_exact = false;
  }
  if (made.is_exact && wanted != aim::greatest && wanted != aim::least) return true;
  // Here side conditions and bounds prune nothing. That matters if the drawing alone has more solutions than the
  // general search, which is slow on large drawings, would have nodes.
  if (made.solution_bits() <= subject.nodes[parts.factor].right + parts.row_count + 4 || work.is_spent()) return true;
  chosen = {};
  return false;
}

}  // namespace alphametic::detail
