// The search for a puzzle in a template argument, as a chain of turns.
#pragma once

#include "../read/owned_puzzle.hpp"
#include "../verify/plain_sum.hpp"
#include "../verify/verify.hpp"
#include "search_state.hpp"
#include "stored_puzzle.hpp"

namespace alphametic::detail {

constexpr engine make_sum_engine(const puzzle_view& subject, meter& work, aim wanted) {
  return {sums_only{}, subject, work, wanted};
}

template <bool IsSum, class Engine = engine>
constexpr toolkit tools_for() {
  if constexpr (IsSum) {
    return {make_sum_engine, verdict_on, read_any_place};
  } else {
    return {[](const puzzle_view& subject, meter& work, aim wanted) { return Engine(subject, work, wanted); },
            verdict_on, read_any_place};
  }
}

// Most sums are read, solved and verified here, on the heap, and need no other evaluation.
template <collector Collector>
constexpr search_state<Collector> first_turn(text_view text, text_view question, const rules& given, goal wanted,
                                             bool has_predicate) {
  constexpr size_type short_text = 4096;
  search_state<Collector> now{.text = text,
                              .given = &given,
                              .has_predicate = has_predicate,
                              .found = {{wanted}},
                              .steps = budget::for_template(given.max_steps)};
  owned_puzzle subject;
  meter work{steps_per_turn};
  if (text.length + question.length > short_text || !subject.read_from(text, question, given, work)) return now;
  if (subject.failure) {
    now.fail(subject.failure);
  } else if (is_plain_sum(subject)) {
    now.take_turn(subject, {make_sum_engine, verdict_on_plain_sum, read_any_place}, {}, work);
  } else {
    now.is_sum = false;
  }
  return now;
}

template <collector Collector>
constexpr search_state<Collector> next_turn(search_state<Collector> now, const puzzle_view& subject,
                                            const error& unreadable, const toolkit& tools, opinions judged) {
  if (unreadable) now.fail(unreadable);
  if (judged.count == 0) now.fail(error_from(cause::predicate_not_constant));
  if (now.done) return now;
  now.batch_size = judged.count;

  const bool was_sum = now.is_sum;
  const int64 steps_before = now.steps.left;
  meter work{steps_per_turn};
  const bool has_advanced = now.take_turn(subject, tools, judged, work) || now.is_sum != was_sum;
  if (!has_advanced) now.fail(error_from(cause::too_large_to_compile));
  // The default budget is there to bound the time of compiling, so all the work of a turn counts against it.
  if (subject.rules.max_steps <= 0) {
    const int64 judging = now.has_predicate ? answer_cost::predicate * judged.count : 0;
    now.steps.left = steps_before - (steps_per_turn - work.left) - judging;
  }
  return now;
}

template <resumable Search, int Turn, class Predicate>
constexpr typename Search::state turn_after(const puzzle_view& subject, const error& unreadable) {
  constexpr const auto& before = state_after<Search, Turn>;
  constexpr opinions judged = opinions_after<Search, Turn, Predicate>();
  return next_turn(before, subject, unreadable, tools_for<before.is_sum>(), judged);
}

template <goal Wanted>
using state_for = search_state<collector_for<Wanted, fixed_storage>>;

template <fixed_string Text, rules Rules, goal Wanted, fixed_string Question = "", class Predicate = no_condition>
struct search_for {
  using state = state_for<Wanted>;
  static constexpr error failure() { return final_state<search_for>.failure; }
};

// A search takes its turns here and not in start() and advance(), because each needs the last state as a constant: that
// decides which engine is compiled, and is put to the predicate.
template <fixed_string Text, rules Rules, goal Wanted, fixed_string Question, class Predicate>
inline constexpr state_for<Wanted> state_after<search_for<Text, Rules, Wanted, Question, Predicate>, 0> =
    first_turn<collector_for<Wanted, fixed_storage>>({Text.chars, Text.length}, {Question.chars, Question.length},
                                                     Rules, Wanted, is_condition<Predicate>);

// From the second turn on, the puzzle is read once more, into constants.
template <fixed_string Text, rules Rules, goal Wanted, fixed_string Question, class Predicate, int Turn>
  requires(Turn > 0)
inline constexpr state_for<Wanted> state_after<search_for<Text, Rules, Wanted, Question, Predicate>, Turn> =
    turn_after<search_for<Text, Rules, Wanted, Question, Predicate>, Turn - 1, Predicate>(
        stored_puzzle<Text, Rules, Question>, stored<Text, Rules, Question>.failure);

}  // namespace alphametic::detail
