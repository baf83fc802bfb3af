// Picks the first search that suits a puzzle.
#pragma once

#include "drawing/choose.hpp"
#include "general/choose.hpp"
#include "product_search.hpp"
#include "sum_search.hpp"

namespace alphametic::detail {

// These two searches take puzzles of different letters alone.
constexpr bool choose_letter_search(owner<search>& chosen, const puzzle_view& subject, meter& work) {
  if (subject.letter_count == 0 || subject.letter_count != subject.variable_count || subject.rules.repeats)
    return false;
  const digit_mask usable = usable_digits(subject);
  digit_mask domains[max_base];
  find_domains(subject, domains);
  const folded_puzzle folded(subject, work);
  if (folded.is_worth_searching(subject.letter_count, ALPHAMETIC_BIT_COUNT(usable))) {
    chosen.make<sum_search>().start(folded.sum, subject.letter_count, domains, usable);
    chosen->is_exact = folded.is_whole_puzzle;
    return true;
  }
  for (int index = 0; index < subject.node_count && !work.is_spent(); ++index) {
    const node& relation = subject.nodes[index];
    product_equation product;
    if (relation.op != operation::equal || !relation.must_hold || !work.pays(400) ||
        !product.read(subject, relation, domains) || !work.pays(8'000) ||
        !chosen.make<product_search>().start(subject, product, domains, usable))
      continue;
    chosen->is_exact = folded.relation_count == 1;
    return true;
  }
  chosen = {};
  return false;
}

template <search_observer Observer>
constexpr bool choose_sum_search(owner<search>& chosen, const puzzle_view& subject, aim /*wanted*/, Observer /*observer*/, meter& work) {
  return subject.node_count < 200 && subject.drawing.factor == nowhere && subject.letter_count <= ALPHAMETIC_BIT_COUNT(usable_digits(subject)) && choose_letter_search(chosen, subject, work);
}

// None if there is no solution, or if the meter is spent before a plan is made.
template <search_observer Observer>
constexpr owner<search> choose_search(const puzzle_view& subject, aim wanted, Observer observer, meter& work) {
  owner<search> chosen;
  if (!subject.rules.repeats && subject.letter_count > ALPHAMETIC_BIT_COUNT(usable_digits(subject))) return chosen;
  const int64 pass = 400 + int64{7} * subject.node_count + int64{8} * subject.place_count;
  if (!work.pays(pass) || choose_drawing_search(chosen, subject, wanted, observer, work)) return chosen;
  if (!choose_letter_search(chosen, subject, work) && work.pays(pass))
    choose_general_search(chosen, subject, wanted, observer, work);
  return chosen;
}

}  // namespace alphametic::detail
