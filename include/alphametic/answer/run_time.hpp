// The functions for text that is known only at run time. They return errors as values.
#pragma once

#include "collectors.hpp"
#include "predicate.hpp"
#include "search_run.hpp"

namespace alphametic {

namespace detail {

// Gives the collector each solution that the predicate accepts, for as long as it wants more.
template <class Run, collector Collector, solution_predicate Predicate, on_demand Use = when_used,
          class Progress = late<alphametic::progress, Use>>
constexpr error collect(Run& run, Collector& found, Predicate& accepts) {
  if (run.failure) return run.failure;
  found.verify_with = verdict_on<Use>;
  found.start(run.subject, run.work);
  while (!found.is_complete) {
    const progress state = run.next(is_condition<Predicate> ? nullptr : found.tally());
    if (state == Progress::failed) return run.failure;
    if (state == Progress::finished) found.finish();
    if (state != Progress::found) continue;
    if constexpr (is_condition<Predicate>) {
      run.work.spend(answer_cost::predicate);
      if (!accepts(run.answers().one(run.digits()))) continue;
    }
    found.take(run.subject, run.digits(), run.work);
    insist_call_fits(run.work, found.failure);
  }
  return error_from(found.failure);
}

// What the function for `Wanted` returns, from a collector that has not failed.
template <goal Wanted, class Run, collector Collector, class Goal = deferred<detail::goal, Run>>
constexpr auto outcome_of(Run& run, const Collector& found) {
  if constexpr (Wanted == Goal::count) {
    return found.count;
  } else if constexpr (Wanted == Goal::solve_all) {
    return run.answers().sorted(found.digits.items, static_cast<int>(found.count), found.order);
  } else if constexpr (Wanted == Goal::value) {
    return found.pool.copy_of(found.entries.items[0].value);
  } else if constexpr (Wanted == Goal::values) {
    auto& list = shared<shared_items<decltype(found.pool.copy_of({}))>>::make();
    found.for_each([&](const stored_number& value) { list.items.push_back(found.pool.copy_of(value)); });
    return maker::make<deferred<number_range, Run>>(list.items.items, list.items.size, list);
  } else {
    return run.answers().one(found.digits.items);
  }
}

template <class Outcome, goal Wanted, solution_predicate Predicate = no_condition>
constexpr result<Outcome> run_search(deferred<vector<char>, Outcome> text, text_view question, const rules& given,
                                     Predicate accepts = {}) {
  search_run<deferred<engine, Outcome>> run(moved(text), question, given, aim_for(Wanted));
  collector_for<Wanted, heap_storage> found;
  found.wanted = Wanted;
  if (const error failure = collect(run, found, accepts)) return failure;
  return outcome_of<Wanted>(run, found);
}

// Just result<Value>, which a compiler then builds only for the functions that a file calls.
template <utf8_text Text, class Value>
using result_for = result<deferred<Value, Text>>;

}  // namespace detail

// The only solution. None, or several, is an error.
template <utf8_text Text = text_view, solution_predicate Predicate>
constexpr detail::result_for<Text, solution> solve(const Text& puzzle, Predicate accepts, const rules& given = {}) {
  return detail::run_search<solution, detail::goal::solve>(detail::copy_of_text(puzzle), {}, given,
                                                           detail::moved(accepts));
}
template <utf8_text Text = text_view>
constexpr detail::result_for<Text, solution> solve(const Text& puzzle, const rules& given = {}) {
  return alphametic::solve(puzzle, detail::no_condition{}, given);
}

// The first solution that the search comes to.
template <utf8_text Text = text_view, solution_predicate Predicate>
constexpr detail::result_for<Text, solution> solve_any(const Text& puzzle, Predicate accepts, const rules& given = {}) {
  return detail::run_search<solution, detail::goal::solve_any>(detail::copy_of_text(puzzle), {}, given,
                                                               detail::moved(accepts));
}
template <utf8_text Text = text_view>
constexpr detail::result_for<Text, solution> solve_any(const Text& puzzle, const rules& given = {}) {
  return alphametic::solve_any(puzzle, detail::no_condition{}, given);
}

// Every solution, in listing order; there may be none.
template <utf8_text Text = text_view, solution_predicate Predicate>
constexpr detail::result_for<Text, solutions> solve_all(const Text& puzzle, Predicate accepts,
                                                        const rules& given = {}) {
  return detail::run_search<solutions, detail::goal::solve_all>(detail::copy_of_text(puzzle), {}, given,
                                                                detail::moved(accepts));
}
template <utf8_text Text = text_view>
constexpr detail::result_for<Text, solutions> solve_all(const Text& puzzle, const rules& given = {}) {
  return alphametic::solve_all(puzzle, detail::no_condition{}, given);
}

template <utf8_text Text = text_view, solution_predicate Predicate>
constexpr detail::result_for<Text, unsigned long long> count(const Text& puzzle, Predicate accepts,
                                                             const rules& given = {}) {
  return detail::run_search<unsigned long long, detail::goal::count>(detail::copy_of_text(puzzle), {}, given,
                                                                     detail::moved(accepts));
}
template <utf8_text Text = text_view>
constexpr detail::result_for<Text, unsigned long long> count(const Text& puzzle, const rules& given = {}) {
  return alphametic::count(puzzle, detail::no_condition{}, given);
}

// In the rest, an empty question stands for the one that the puzzle asks with `find`.

// The value that all the solutions give the question. Different ones, or no solution, is an error.
template <utf8_text Text = text_view>
constexpr detail::result_for<Text, number> value(const Text& puzzle, text_view question = {}, const rules& given = {}) {
  return detail::run_search<number, detail::goal::value>(detail::copy_of_text(puzzle), question, given);
}

// The different values, ascending; there may be none.
template <utf8_text Text = text_view>
constexpr detail::result_for<Text, number_range> values(const Text& puzzle, text_view question = {},
                                                        const rules& given = {}) {
  return detail::run_search<number_range, detail::goal::values>(detail::copy_of_text(puzzle), question, given);
}

// Of the solutions that give the greatest value, the first in listing order.
template <utf8_text Text = text_view>
constexpr detail::result_for<Text, solution> maximum(const Text& puzzle, text_view question = {},
                                                     const rules& given = {}) {
  return detail::run_search<solution, detail::goal::maximum>(detail::copy_of_text(puzzle), question, given);
}

template <utf8_text Text = text_view>
constexpr detail::result_for<Text, solution> minimum(const Text& puzzle, text_view question = {},
                                                     const rules& given = {}) {
  return detail::run_search<solution, detail::goal::minimum>(detail::copy_of_text(puzzle), question, given);
}

}  // namespace alphametic
