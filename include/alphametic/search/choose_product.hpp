// Takes a puzzle for one of the two searches for products, if that suits it.
#pragma once

#include "product_search.hpp"
#include "quadratic_search.hpp"

namespace alphametic::detail {

// A relation such as E = 5 needs no verifier: it leaves its letter one digit. Returns false if it is of another kind.
template <on_demand Use>
constexpr bool take_known_digit(const puzzle_view& subject, const node& relation, levels& variables) {
  if (relation.op != operation::equal) return false;
  const node& word = subject.nodes[relation.left];
  const int64 value = small_numeral(subject, relation.right);
  if (!is_word(word.op) || word.right != 1 || subject.places[word.left] < first_variable) return false;
  if (value < 0 || value >= max_base) return false;
  variables.allowed[subject.places[word.left] - first_variable] &= digit_mask{1} << value;
  return true;
}

template <search_observer Observer, on_demand Use = when_used>
constexpr bool start_product_search(owner<search>& chosen, const puzzle_view& subject, const node& equality,
                                    const levels& variables, bool is_alone, Observer observer, meter& work) {
  quadratic_form<Use> form;
  if (form.read(subject, equality) && (is_alone || form.has_every_variable(variables.count))) {
    make_search<quadratic_search<Use>>(chosen, observer).start(form, subject.rules.base, variables, work);
    return true;
  }
  product_equation<Use> product;
  levels narrowed;
  narrowed.arrange(variables, variables.variables);
  return !subject.rules.repeats && product.read(subject, equality, narrowed.allowed) &&
         make_search<product_search<Use>>(chosen, observer).start(subject, product, narrowed, work);
}

// Both take puzzles of letters alone, with one equation, which holds them all. Returns false if neither takes this one.
template <search_observer Observer, on_demand Use = when_used>
constexpr bool choose_product_search(owner<search>& chosen, const puzzle_view& subject, Observer observer,
                                     meter& work) {
  levels variables;
  if (subject.letter_count != subject.variable_count || subject.letter_count < 2 ||
      subject.letter_count > most_ordered_variables || !variables.take(subject) || !work.pays(cost::of_pass(subject)))
    return false;
  int equality = nowhere;
  bool is_alone = true;  // no other relation does more than give a digit
  for (int index = 0; index < subject.node_count; ++index) {
    const node& relation = subject.nodes[index];
    if (!relation.must_hold || take_known_digit<Use>(subject, relation, variables)) continue;
    if (relation.op != operation::equal) {
      is_alone = false;
    } else if (equality == nowhere) {
      equality = index;
    } else {
      return false;  // the general search prunes by both
    }
  }
  if (equality == nowhere || !work.pays(cost::of_product_plan(subject)) ||
      !start_product_search(chosen, subject, subject.nodes[equality], variables, is_alone, observer, work)) {
    chosen = {};
    return false;
  }
  chosen->is_exact = is_alone;
  return true;
}

}  // namespace alphametic::detail
