// Solves a sum or a difference as a person would, and says how.
#pragma once

#include "explain/explanation.hpp"
#include "explain/hint.hpp"
#include "explain/read_sum.hpp"
#include "print.hpp"

namespace alphametic {

// The proof that a puzzle has one solution, none or several.
constexpr explanation explain(text_view text, const rules& chosen = {}) {
  explanation result;
  if (!detail::reasoning::read_sum(text, chosen, result)) return result;
  detail::reasoning::allowances allowed(text, chosen);
  detail::reasoning::describe(detail::reasoning::shortest_proof(result.puzzle.sum, allowed), result);
  return result;
}

// The next digit, with only the steps that lead to it. Relations such as `M = 1` give the digits that are known.
constexpr explanation hint(text_view text, const rules& chosen = {}) {
  explanation result;
  if (!detail::reasoning::read_sum(text, chosen, result)) return result;
  detail::reasoning::allowances allowed(text, chosen);
  detail::reasoning::describe_hint(allowed, result);
  return result;
}

// The grade that explain() gives, sooner: it stops once the proof is sure to be too long to read.
constexpr difficulty grade(text_view text, const rules& chosen = {}) {
  explanation result;
  if (!detail::reasoning::read_sum(text, chosen, result)) return result.grade;
  detail::reasoning::allowances allowed(text, chosen);
  detail::reasoning::describe(
      detail::reasoning::shortest_proof(result.puzzle.sum, allowed, detail::reasoning::most_moves_to_shorten), result);
  return result.grade;
}

inline std::ostream& operator<<(std::ostream& out, const explanation& told) { return out << told.text(); }

}  // namespace alphametic
