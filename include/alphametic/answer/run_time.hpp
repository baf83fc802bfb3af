// The functions for text that is known only at run time. They return errors as values.
#pragma once

#include "proposal.hpp"
#include "solver.hpp"

namespace alphametic {

// The most digits, over all solutions, that solve_all(text) returns.
inline constexpr int max_listed_digits = 50'000'000;

// The first solution that the search comes to.
constexpr result<solution> solve_any(text_view puzzle, const rules& given = {}) {
  solver search(puzzle, given);
  if (search.next() == progress::found) return search.current();
  return search.error() ? search.error() : detail::error_from(cause::no_solution);
}

// The only solution. None, or several, is an error.
constexpr result<solution> solve(text_view puzzle, const rules& given = {}) {
  solver search(puzzle, given);
  if (search.next() == progress::finished) return detail::error_from(cause::no_solution);
  if (search.error()) return search.error();
  solution first = search.current();
  if (search.next() == progress::found) return detail::error_from(cause::several_solutions);
  if (search.error()) return search.error();
  return static_cast<solution&&>(first);
}

// Every solution, in listing order; there may be none.
constexpr result<solutions> solve_all(text_view puzzle, const rules& given = {}) {
  solver search(puzzle, given);
  detail::vector<detail::digit> found;
  int total = 0;
  for (; search.next() == progress::found; ++total) {
    if (found.size + search.variable_count() > max_listed_digits) return detail::error_from(cause::too_many_to_list);
    for (int i = 0; i < search.variable_count(); ++i) found.push_back(search.digits()[i]);
  }
  if (search.error()) return search.error();
  return search.solutions_from(found.items, total);
}

constexpr result<unsigned long long> count(text_view puzzle, const rules& given = {}) {
  solver search(puzzle, given);
  unsigned long long total = 0;
  if (search.count(total) == progress::failed) return search.error();
  return total;
}

// Whether `answer`, the puzzle written again with digits, solves it. A wrong answer is `false`, not an error.
constexpr result<bool> check(text_view puzzle, text_view answer, const rules& given = {}) {
  const detail::owned_puzzle subject(puzzle, given);
  if (subject.failure) return subject.failure;
  const detail::owned_puzzle filled(answer, {.base = given.base});
  if (filled.failure) return filled.failure;
  detail::meter work;
  work.limit_during_compilation(detail::steps_per_evaluation / 2);
  return detail::judge(subject, detail::proposal_from(subject, filled), work);
}

}  // namespace alphametic
