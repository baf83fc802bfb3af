// Takes long multiplications and long divisions.
#pragma once

#include "drawing_search.hpp"
#include "product_first.hpp"

namespace alphametic::detail {

template <on_demand Use>
constexpr bool is_long_form(const late<drawing, Use>& parts) {
  return (parts.form == text_form::multiplication || parts.form == text_form::division) && parts.row_count > 0;
}

// Whether the drawing is all that must hold.
template <on_demand Use>
constexpr bool is_drawing_alone(const late<puzzle_view, Use>& subject) {
  for (int index = subject.drawing.node_count; index < subject.node_count; ++index) {
    if (subject.nodes[index].must_hold) return false;
  }
  return true;
}

// These two return false, and leave `chosen` empty, if the puzzle is better left to another search.
template <search_observer Observer, on_demand Use = when_used>
constexpr bool choose_drawing_search(deferred<owner<search>, Observer>& chosen,
                                     const deferred<puzzle_view, Observer>& subject, aim wanted, Observer observer,
                                     meter& work) {
  if (!is_long_form<Use>(subject.drawing)) return false;
  if (!work.pays(skeleton::cost::of_figure(subject.place_count))) return true;
  auto& made = chosen.template make<skeleton::drawing_search<Observer>>(subject, wanted, observer, work);
  made.is_exact = is_drawing_alone<Use>(subject);
  if (work.is_spent()) return true;
  // Side conditions and bounds prune nothing here. That matters if the drawing alone has more solutions than the
  // general search, which is slow on large drawings, would have nodes.
  const bool needs_pruning = !made.is_exact || wanted == aim::greatest || wanted == aim::least;
  const auto& estimate = made.estimate();
  const bool has_too_many = needs_pruning && estimate.solution_bits > made.shape.width + made.shape.rows.size + 3;
  // An observer could not follow a search of the bare product, whose variables are others.
  const bool says_little = !Observer::is_watching &&
                           skeleton::bare_product<Use>(subject, made.shape).is_cheaper_than(estimate.expected_cost);
  if (!has_too_many && !says_little) return true;
  chosen = {};
  return false;
}

template <search_observer Observer, on_demand Use = when_used>
constexpr bool choose_product_first(deferred<owner<search>, Observer>& chosen,
                                    const deferred<puzzle_view, Observer>& subject, meter& work) {
  if (Observer::is_watching || !is_long_form<Use>(subject.drawing)) return false;
  if (!work.pays(skeleton::cost::of_figure(subject.place_count))) return true;
  auto& made = chosen.template make<skeleton::product_first<Use>>(subject, work);
  made.is_exact = is_drawing_alone<Use>(subject);
  if (made.candidates) return true;
  chosen = {};
  return false;
}

}  // namespace alphametic::detail
