// Takes long multiplications and long divisions.
#pragma once

#include "drawing_search.hpp"

namespace alphametic::detail {

// Whether letters or digits spell both factors and the product, and the rows between them show only their lengths.
// This search prunes by the rows, so the general one, which has the range of the product, then does better.
template <on_demand Use>
constexpr bool shows_only_its_product(const puzzle_view& subject) {
  skeleton::list<int, Use> is_spelled(first_variable + subject.variable_count);
  for (int value = 0; value < first_variable; ++value) is_spelled[value] = 1;
  for (int index = 0; index < subject.letter_count; ++index)
    is_spelled[first_variable + subject.letters[index].variable] = 1;
  const auto wildcards_in = [&](int word) {
    const node& at = subject.nodes[word];
    int count = at.right;
    for (int place = at.left; place < at.left + at.right; ++place) count -= is_spelled[subject.places[place]];
    return count;
  };
  const drawing& parts = subject.drawing;
  for (int index = 0; index < parts.row_count; ++index) {
    const int row = subject.rows[index].product;
    if (wildcards_in(row) < subject.nodes[row].right) return false;
  }
  return wildcards_in(parts.factor) + wildcards_in(parts.multiplier) + wildcards_in(parts.total) == 0;
}

// Returns false, and leaves `chosen` empty, if the puzzle is better left to another search.
template <search_observer Observer, on_demand Use = when_used>
constexpr bool choose_drawing_search(owner<search>& chosen, const puzzle_view& subject, aim wanted, Observer observer,
                                     meter& work) {
  const drawing& parts = subject.drawing;
  const bool is_long_form = parts.form == text_form::multiplication || parts.form == text_form::division;
  if (!is_long_form || parts.row_count == 0) return false;
  if (!work.pays(skeleton::cost::laying_out_figure + int64{skeleton::cost::laying_out_place} * subject.place_count))
    return true;
  if (parts.form == text_form::multiplication && shows_only_its_product<Use>(subject)) return false;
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
