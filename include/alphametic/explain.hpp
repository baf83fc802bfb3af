// Solves a sum, a product or a drawing as a person would, and says how.
#pragma once

#include "core/compiler.hpp"

ALPHAMETIC_BEGIN_INCLUDES
#include "explain/compile_time.hpp"
#include "explain/run_time.hpp"
#include "print.hpp"
ALPHAMETIC_END_INCLUDES

namespace alphametic {

// The proof that a puzzle has one solution, none or several.
constexpr explanation explain(text_view text, const rules& chosen = {}) {
  return detail::reasoning::direct_call(text, chosen).explain(detail::reasoning::task::explain);
}

// The next thing worth knowing, with only the steps that lead to it. Relations such as `M = 1` say what is known.
constexpr explanation hint(text_view text, const rules& chosen = {}) {
  return detail::reasoning::direct_call(text, chosen).explain(detail::reasoning::task::hint);
}

// The grade that explain() gives, without the proof.
constexpr difficulty grade(text_view text, const rules& chosen = {}) {
  return detail::reasoning::direct_call(text, chosen).grade();
}

// The same three for a literal. The compiler does the work, however long it is. Text that is no puzzle fails the
// build; they return `auto` so that a stand-in can then take the place of the type above.

template <fixed_string Puzzle, rules Rules = rules{}>
[[nodiscard]] constexpr auto explain() {
  using job = detail::reasoning::compiled_task<Puzzle, Rules, detail::reasoning::task::explain>;
  if constexpr (detail::failed<job>) {
    return detail::refusal_of<job>::report();
  } else {
    return detail::reasoning::compiled_explanation<job>::told;
  }
}

template <fixed_string Puzzle, rules Rules = rules{}>
[[nodiscard]] constexpr auto hint() {
  using job = detail::reasoning::compiled_task<Puzzle, Rules, detail::reasoning::task::hint>;
  if constexpr (detail::failed<job>) {
    return detail::refusal_of<job>::report();
  } else {
    return detail::reasoning::compiled_explanation<job>::told;
  }
}

template <fixed_string Puzzle, rules Rules = rules{}>
[[nodiscard]] consteval auto grade() {
  using job = detail::reasoning::compiled_task<Puzzle, Rules, detail::reasoning::task::grade>;
  if constexpr (detail::failed<job>) {
    return detail::refusal_of<job>::report();
  } else {
    return job::kept().grade;
  }
}

inline std::ostream& operator<<(std::ostream& out, const explanation& told) { return out << told.text(); }

}  // namespace alphametic
