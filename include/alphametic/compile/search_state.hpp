// All that a search hands from one constant evaluation to the next, and what one evaluation, or turn, does with it.
#pragma once

#include "../answer/collectors.hpp"
#include "../answer/naming.hpp"
#include "../core/budget.hpp"
#include "../search/engine.hpp"
#include "opinions.hpp"

namespace alphametic::detail {

// What a turn works with. A compiler pays only for the tools that a file uses, and a plain sum needs few.
struct toolkit {
  engine (*make_engine)(const puzzle_view&, meter&, aim);
  verifier verify_with;
  key_reader read_place;
};

template <collector Collector>
struct search_state {
  text_view text{};
  const rules* given = nullptr;
  bool has_predicate = false;

  Collector found{};
  budget steps{};

  bool done = false;
  error failure{};

  bool has_started = false;
  names<fixed_list<char, 2 * max_text_bytes + max_variables>> named{};

  // The puzzle is offered to one search a turn, so that those which come after the one that takes it are not compiled.
  search_kind kind = search_kind::sum;
  bool needs_verifier = false;
  bookmark mark{};  // empty until the search first pauses
  bool is_search_over = false;
  cause search_failure = cause::none;

  // Solutions that wait for the predicate, or that the end of a turn kept the collector from taking.
  fixed_list<digit, 4 * opinions::most * max_variables> waiting{};
  int waiting_count = 0;
  int batch_size = opinions::most;  // how many the predicate can judge in one evaluation

  constexpr void fail(const error& reason) {
    failure = reason;
    done = true;
  }

  // Returns whether it got any further.
  constexpr bool take_turn(const puzzle_view& subject, const toolkit& tools, opinions judged, meter& work) {
    found.verify_with = tools.verify_with;
    const bool has_just_started = !has_started && start(subject, tools, work);
    const bool has_taken = waiting_count > 0 && take_waiting(subject, judged, work);
    const bool may_search = has_started && waiting_count == 0 && !is_search_over && !found.is_complete;
    const bool has_searched = may_search && search_on(subject, tools, work);

    // What ended the search counts only once the solutions before it have had their chance.
    if (is_search_over && waiting_count == 0) {
      if (search_failure != cause::none) found.fail(search_failure);
      found.finish();
    }
    done = found.is_complete;
    if (found.failure != cause::none) failure = error_from(found.failure);
    return done || has_just_started || has_taken || has_searched;
  }

 private:
  constexpr bool start(const puzzle_view& subject, const toolkit& tools, meter& work) {
    found.start(subject, work);
    const bool hands_out_solutions =
        found.wanted != goal::count && found.wanted != goal::value && found.wanted != goal::values;
    if (hands_out_solutions || has_predicate) named.take_from(subject, text, tools.read_place, work);
    return has_started = !work.is_spent();
  }

  constexpr bool take_waiting(const puzzle_view& subject, opinions judged, meter& work) {
    const int width = subject.variable_count;
    work.spend(answer_cost::digit * waiting.size);
    int taken = 0;
    for (; taken < waiting_count && taken < judged.count && !found.is_complete; ++taken) {
      const bool is_accepted = (judged.accepted >> taken & 1) != 0;
      if (is_accepted && !found.take(subject, waiting.items + taken * width, work)) break;
    }
    waiting_count -= taken;
    waiting.size = 0;
    append(waiting, waiting.items + taken * width, waiting_count * width);
    return taken > 0;
  }

  // The heap does not outlive a turn, so each one plans the search again. Only the first plan counts against the
  // budget, as in a program. False if that leaves no steps to search with.
  constexpr bool search_on(const puzzle_view& subject, const toolkit& tools, meter& work) {
    const int64 before_plan = work.left;
    engine search = tools.make_engine(subject, work, aim_for(found.wanted));
    if (mark.size > 0 && !work.is_spent()) search.resume(mark, work);
    if (work.is_spent()) return false;
    const fit outcome = search.fit_of_puzzle();
    if (outcome == fit::needs_verifier) return needs_verifier = true;
    if (mark.size == 0) steps.left -= before_plan - work.left;
    if (outcome == fit::declined) {
      kind = static_cast<search_kind>(static_cast<int>(kind) + 1);
      return true;
    }

    progress state = next_solution(search, work);
    for (; state == progress::found; state = next_solution(search, work)) {
      offer(subject, search.digits(), work);
      if (found.is_complete) return true;
    }
    if (state == progress::paused) mark = search.mark();
    is_search_over = state != progress::paused;
    return true;
  }

  constexpr progress next_solution(engine& search, meter& work) {
    uint64* const tally = has_predicate ? nullptr : found.tally();
    const int64 slice = waiting_count >= opinions::most ? -1 : unlimited_steps;
    const progress state = steps.run(work, [&](meter& lent) { return search.next(lent, tally); }, slice);
    search_failure = steps.is_spent() ? cause::gave_up : search.failure();
    return search_failure == cause::none ? state : progress::failed;
  }

  constexpr void offer(const puzzle_view& subject, const digit* digits, meter& work) {
    if (!has_predicate && waiting_count == 0 && found.take(subject, digits, work)) return;
    work.spend(answer_cost::solution + answer_cost::digit * subject.variable_count);
    append(waiting, digits, subject.variable_count);
    ++waiting_count;
  }
};

}  // namespace alphametic::detail
