// Takes a puzzle for one of the two searches for products, if that suits it.
#pragma once

#include "product_search.hpp"
#include "quadratic_search.hpp"

namespace alphametic::detail {

// A relation such as E = 5 needs no verifier: it leaves its letter one digit. Returns that, or -1 for any other.
template <on_demand Use, class Operation = late<operation, Use>>
constexpr int digit_given_by(const puzzle_view& subject, const late<node, Use>& relation) {
  if (relation.op != Operation::equal) return -1;
  const auto& word = subject.nodes[relation.left];
  const int64 value = small_numeral(subject, relation.right);
  const bool is_letter = is_word(word.op) && word.right == 1 && subject.places[word.left] >= first_variable;
  return is_letter && value < max_base ? static_cast<int>(value) : -1;
}

// Both searches take puzzles of letters alone, with one equation that holds them all. Returns its node, or nowhere.
// With two, the general search prunes by both.
template <on_demand Use, class Operation = late<operation, Use>>
constexpr int only_polynomial(const late<puzzle_view, Use>& subject) {
  const int letters = subject.letter_count;
  if (letters != subject.variable_count || letters < 2 || letters > most_ordered_variables) return nowhere;
  int equality = nowhere;
  for (int index = 0; index < subject.node_count; ++index) {
    const auto& relation = subject.nodes[index];
    if (!relation.must_hold || relation.op != Operation::equal || digit_given_by<Use>(subject, relation) >= 0) continue;
    if (equality != nowhere) return nowhere;
    equality = index;
  }
  return equality;
}

// That equation, and its letters with the digits that are left to them.
template <on_demand Use>
struct polynomial_puzzle {
  const node* equality = nullptr;
  late<levels, Use> variables;
  bool is_alone = true;  // no other relation does more than give a digit

  // Returns false if it is no such puzzle, or the meter is spent.
  constexpr bool take(const late<puzzle_view, Use>& subject, meter& work) {
    const int index = only_polynomial<Use>(subject);
    if (index == nowhere || !variables.take(subject) || !work.pays(cost::of_product_plan(subject))) return false;
    equality = subject.nodes + index;
    for (auto* relation = subject.nodes; relation != subject.nodes + subject.node_count; ++relation) {
      if (!relation->must_hold || relation == equality) continue;
      const int value = digit_given_by<Use>(subject, *relation);
      if (value < 0) {
        is_alone = false;
      } else {
        variables.allowed[subject.places[subject.nodes[relation->left].left] - first_variable] &= 1ULL << value;
      }
    }
    return true;
  }
};

// These two return false if they do not take the puzzle.
template <search_observer Observer, on_demand Use = when_used>
constexpr bool choose_quadratic_search(owner<search>& chosen, const puzzle_view& subject, Observer observer,
                                       meter& work) {
  polynomial_puzzle<Use> puzzle;
  quadratic_form<Use> form;
  if (!puzzle.take(subject, work) || !form.read(subject, *puzzle.equality)) return false;
  if (!puzzle.is_alone && !form.has_every_variable(puzzle.variables.count)) return false;
  auto& made = make_search<quadratic_search<Use>>(chosen, observer);
  made.start(form, subject.rules.base, puzzle.variables, work);
  made.is_exact = puzzle.is_alone;
  return true;
}

template <search_observer Observer, on_demand Use = when_used>
constexpr bool choose_product_search(deferred<owner<search>, Observer>& chosen, const puzzle_view& subject,
                                     Observer observer, meter& work) {
  polynomial_puzzle<Use> puzzle;
  product_equation<Use> product;
  if (subject.rules.repeats || !puzzle.take(subject, work)) return false;
  if (!product.read(subject, *puzzle.equality, puzzle.variables.allowed)) return false;
  auto& made = make_search<product_search<Use>>(chosen, observer);
  made.is_exact = puzzle.is_alone;
  if (made.start(subject, product, puzzle.variables, work)) return true;
  chosen = {};
  return false;
}

}  // namespace alphametic::detail
