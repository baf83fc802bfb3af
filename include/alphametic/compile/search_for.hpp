// The search for a puzzle in a template argument, as a chain of turns.
#pragma once

#include "../verify/plain_sum.hpp"
#include "../verify/verify.hpp"
#include "search_state.hpp"
#include "stored_puzzle.hpp"

namespace alphametic::detail {

inline constexpr fixed_string no_question = "";

template <goal Wanted>
using state_for = search_state<collector_for<Wanted, fixed_storage>>;

template <fixed_string Text, rules Rules, goal Wanted, fixed_string Question = no_question,
          class Predicate = no_condition>
struct search_for {
  using state = state_for<Wanted>;
  static constexpr error failure() { return final_state<search_for>.failure; }
};

template <search_kind Kind, bool CanVerify>
constexpr engine make_engine(const puzzle_view& subject, meter& work, aim wanted) {
  return {only_search<Kind, CanVerify>{}, subject, work, wanted};
}

// A plain sum is read, solved and verified here, and most need no other evaluation. Anything else is left to the
// later turns, so that a file of sums compiles little of the library.
template <collector Collector>
constexpr search_state<Collector> first_turn(text_view text, const rules& given, goal wanted, bool has_predicate) {
  constexpr size_type short_text = 4096;
  search_state<Collector> now{
      .text = text, .given = &given, .has_predicate = has_predicate, .steps = budget::for_template(given.max_steps)};
  now.found.wanted = wanted;
  if constexpr (!Collector::has_question) {
    stored_arrays<reader::plain_capacities(short_text)> arrays;
    reader::draft read{{{.rules = given}}, arrays.to_write()};
    reader::plain_state place;
    meter work{steps_per_turn};
    if (text.length > short_text || read_plain(text, place, read, work) != reader::plain_outcome::read) return now;
    const puzzle_view subject = arrays.view(read);
    if (is_plain_sum(subject))
      now.take_turn(subject, {make_engine<search_kind::sum, false>, verdict_on_plain_sum, read_ascii_place}, {}, work);
  }
  return now;
}

template <collector Collector>
constexpr search_state<Collector> next_turn(search_state<Collector> now, search_kind kind, const puzzle_view& subject,
                                            const error& unreadable, const toolkit& tools, opinions judged) {
  if (unreadable) now.fail(unreadable);
  if (judged.count == 0) now.fail(error_from(cause::predicate_not_constant));
  if (now.done) return now;
  now.kind = kind;
  now.batch_size = judged.count;

  const int64 steps_before = now.steps.left;
  meter work{steps_per_turn};
  if (!now.take_turn(subject, tools, judged, work)) now.fail(error_from(cause::too_large_to_compile));
  // The default budget is there to bound the time of compiling, so all the work of a turn counts against it.
  if (subject.rules.max_steps <= 0) {
    const int64 judging = now.has_predicate ? answer_cost::predicate * judged.count : 0;
    now.steps.left = steps_before - (steps_per_turn - work.left) - judging;
  }
  return now;
}

// Compiles only the tools that this turn needs. A puzzle that cannot be read needs none but those of a plain sum.
template <resumable Search, int Turn, class Predicate, const puzzle_view& Subject, bool IsRead,
          on_demand Use = when_used>
constexpr typename Search::state turn_after(const error& unreadable) {
  constexpr const auto& before = state_after<Search, Turn>;
  constexpr opinions judged = opinions_after<Search, Turn, Predicate>();
  constexpr search_kind kind = first_likely_kind<Use>(before.kind, Subject);
  if constexpr (!IsRead || (!before.needs_verifier && is_plain_sum(Subject))) {
    return next_turn(before, kind, Subject, unreadable,
                     {make_engine<kind, false>, verdict_on_plain_sum, read_any_place<Use>}, judged);
  } else {
    return next_turn(before, kind, Subject, unreadable, {make_engine<kind, true>, verdict_on<Use>, read_any_place<Use>},
                     judged);
  }
}

// A search takes its turns here and not in start() and advance(), because each needs the last state as a constant: that
// decides which engine is compiled, and is put to the predicate.
template <fixed_string Text, rules Rules, goal Wanted, fixed_string Question, class Predicate>
inline constexpr state_for<Wanted> state_after<search_for<Text, Rules, Wanted, Question, Predicate>, 0> =
    first_turn<collector_for<Wanted, fixed_storage>>({Text.chars, Text.length}, Rules, Wanted, is_condition<Predicate>);

// From the second turn on, the puzzle is read into constants.
template <fixed_string Text, rules Rules, goal Wanted, fixed_string Question, class Predicate, int Turn>
  requires(Turn > 0)
inline constexpr state_for<Wanted> state_after<search_for<Text, Rules, Wanted, Question, Predicate>, Turn> =
    turn_after<search_for<Text, Rules, Wanted, Question, Predicate>, Turn - 1, Predicate,
               stored_puzzle<Text, Rules, Question>, !stored<Text, Rules, Question>.failure>(
        stored<Text, Rules, Question>.failure);

}  // namespace alphametic::detail
