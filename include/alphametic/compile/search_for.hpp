// The search for a puzzle in a template argument, as a chain of turns.
#pragma once

#include "../read/owned_puzzle.hpp"
#include "search_state.hpp"
#include "stored_puzzle.hpp"

namespace alphametic::detail {

// Only the engine that a file uses is compiled, so a file of plain sums never pays for the other searches.
template <bool IsSum>
constexpr engine make_engine(const puzzle_view& subject, meter& work, aim wanted) {
  if constexpr (IsSum) {
    return engine(sums_only{}, subject, work, wanted);
  } else {
    return engine(subject, work, wanted);
  }
}

// Most sums are read, solved and verified here, on the heap, and need no other evaluation.
template <collector Collector>
constexpr search_state<Collector> first_turn(text_view text, text_view question, const rules& given, goal wanted,
                                             bool has_predicate) {
  constexpr size_type short_text = 4096;
  search_state<Collector> now{
      .found = {{wanted}}, .steps = budget::for_template(given.max_steps), .has_predicate = has_predicate};
  owned_puzzle subject;
  meter work{steps_per_turn};
  if (text.length + question.length > short_text || !subject.read_from(text, question, given, work)) return now;
  if (subject.failure) {
    now.fail(subject.failure);
  } else {
    now.take_turn(subject, text, make_engine<true>, {}, work);
  }
  return now;
}

template <collector Collector>
constexpr search_state<Collector> next_turn(search_state<Collector> now, const puzzle_view& subject,
                                            const error& unreadable, text_view text, engine_maker make,
                                            opinions judged) {
  if (unreadable) now.fail(unreadable);
  if (judged.count == 0) now.fail(error_from(cause::predicate_not_constant));
  if (now.done) return now;
  now.batch_size = judged.count;

  const bool was_sum = now.is_sum;
  const int64 steps_before = now.steps.left;
  meter work{steps_per_turn};
  const bool has_advanced = now.take_turn(subject, text, make, judged, work) || now.is_sum != was_sum;
  if (!has_advanced) now.fail(error_from(cause::too_large_to_compile));
  // The default budget is there to bound the time of compiling, so all the work of a turn counts against it.
  if (subject.rules.max_steps <= 0) {
    const int64 judging = now.has_predicate ? answer_cost::predicate * judged.count : 0;
    now.steps.left = steps_before - (steps_per_turn - work.left) - judging;
  }
  return now;
}

template <fixed_string Text, rules Rules, goal Wanted, fixed_string Question = "", class Predicate = no_condition>
struct search_for {
  using collector_type = collector_for<Wanted, fixed_storage>;
  using state = search_state<collector_type>;
  using predicate = Predicate;
  static constexpr text_view text{Text.chars, Text.length};
  static constexpr const rules& given = Rules;

  static constexpr state start() {
    return first_turn<collector_type>(text, {Question.chars, Question.length}, Rules, Wanted, is_condition<Predicate>);
  }

  // What comes before decides which engine is compiled, so this takes the number of that turn and not its state.
  template <int Turn>
  static constexpr state after() {
    constexpr const state& before = state_after<search_for, Turn>;
    return next_turn(before, stored_puzzle<Text, Rules, Question>, stored<Text, Rules, Question>.failure, text,
                     make_engine<before.is_sum>, opinions_after<search_for, Turn>());
  }

  static constexpr error failure() { return final_state<search_for>.failure; }
};

template <class Work>
concept reads_earlier_turns = resumable<Work> && requires { typename Work::predicate; };

template <reads_earlier_turns Work, int Turn>
  requires(Turn > 0)
inline constexpr typename Work::state state_after<Work, Turn> = Work::template after<Turn - 1>();

}  // namespace alphametic::detail
