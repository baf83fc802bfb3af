// Takes long multiplications and long divisions.
#pragma once

#include "drawing_search.hpp"
#include "product_first.hpp"

namespace alphametic::detail {

// Whether the drawing is all that must hold.
template <class Puzzle>
constexpr bool is_drawing_alone(const Puzzle& subject) {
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
  const auto& parts = subject.drawing;
  if ((parts.form != text_form::multiplication && parts.form != text_form::division) || parts.row_count == 0)
    return false;
  if (!work.pays(skeleton::cost::of_figure(subject.place_count))) return true;
  auto& made = chosen.template make<skeleton::drawing_search<Observer>>(subject, wanted, observer, work);
  made.is_exact = is_drawing_alone(subject);
  if (work.is_spent()) return true;
  // Side conditions and bounds prune nothing here. That matters if the drawing alone has more solutions than the
  // general search, which is slow on large drawings, would have nodes.
  const bool needs_pruning = !made.is_exact || wanted == aim::greatest || wanted == aim::least;
  const bool has_too_many = needs_pruning && made.estimate().solution_bits > made.shape.width + parts.row_count + 3;
  if (!has_too_many &&
      (Observer::is_watching ||
       !skeleton::bare_product<Use>(subject, made.shape).is_cheaper_than(made.estimate().expected_cost)))
    return true;
  chosen = {};
  return false;
}

template <search_observer Observer, on_demand Use = when_used>
constexpr bool choose_product_first(deferred<owner<search>, Observer>& chosen,
                                    const deferred<puzzle_view, Observer>& subject, meter& work) {
  if (Observer::is_watching || subject.drawing.form != text_form::multiplication || subject.drawing.row_count == 0)
    return false;
  if (!work.pays(skeleton::cost::of_figure(subject.place_count))) return true;
  auto& made = chosen.template make<skeleton::product_first<Use>>(subject, work);
  made.is_exact = is_drawing_alone(subject);
  if (made.candidates) return true;
  chosen = {};
  return false;
}

}  // namespace alphametic::detail
