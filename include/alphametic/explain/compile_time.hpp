// Explains a literal over as many constant evaluations as that takes, and stores the result in constants.
#pragma once

#include "../compile/chain.hpp"
#include "../compile/refusal.hpp"
#include "../compile/stored_puzzle.hpp"
#include "../core/budget.hpp"
#include "explanation.hpp"
#include "sheet/lay_out.hpp"

namespace alphametic::detail::reasoning {

// What one evaluation hands to the next.
struct stored_journal {
  static constexpr int most_entries = 2048;
  static constexpr int most_moves = 4096;

  bool done = false;
  cause failure = cause::none;
  difficulty grade = difficulty::ungraded;
  int64 spent = 0;
  fixed_list<journal_entry, most_entries> entries;
  fixed_list<move, most_moves> moves;
};

constexpr journal reopened(const stored_journal& kept, const puzzle_view& subject) {
  journal log(allowance_under(subject.rules));
  log.is_kept = true;
  append(log.entries, kept.entries.items, kept.entries.size);
  append(log.moves, kept.moves.items, kept.moves.size);
  // Besides the work itself, an evaluation lays the puzzle out, and copies the journal in and out.
  log.pause_after(steps_per_turn - cost_of_laying_out(subject) -
                  cost::journal_move * (kept.entries.size + kept.moves.size));
  return log;
}

constexpr stored_journal take_turn(task asked, text_view text, const puzzle_view& subject,
                                   const stored_journal& before) {
  stored_journal now;
  journal log = reopened(before, subject);
  if (!log.is_paused()) now.grade = carry_out(asked, lay_out(subject, text), log).grade;
  now.done = !log.is_paused();
  now.spent = before.spent + steps_per_turn;
  if (now.done && asked == task::grade) return now;
  if ((!now.done && !log.has_grown) || log.entries.size > stored_journal::most_entries ||
      log.moves.size > stored_journal::most_moves) {
    now.failure = cause::too_large_to_compile;
  } else if (!now.done && subject.rules.max_steps <= 0 && now.spent > default_compile_steps) {
    now.failure = cause::gave_up;
  } else {
    append(now.entries, log.entries.items, log.entries.size);
    append(now.moves, log.moves.items, log.moves.size);
  }
  now.done = now.done || now.failure != cause::none;
  return now;
}

template <fixed_string Text, rules Rules, task Asked>
struct proving {
  using state = stored_journal;

  static constexpr state start() { return advance(state()); }
  static constexpr state advance(const state& before) {
    return take_turn(Asked, {Text.chars, Text.length}, stored_puzzle<Text, Rules>, before);
  }
};

// The finished journal gives the proof again at little cost.
struct recalled_proof {
  worksheet sheet;
  proof found;
  step_writer described;
  name_writer named;
  bool fits = false;

  constexpr recalled_proof(task asked, text_view text, const puzzle_view& subject, const stored_journal& kept)
      : sheet(lay_out(subject, text)) {
    journal log = reopened(kept, subject);
    found = carry_out(asked, sheet, log);
    meter work{log.steps_to_pause()};
    described.describe(found, sheet, work);
    named.name_unknowns(text, subject, sheet);
    fits = !work.is_spent();
  }
};

struct proof_sizes {
  bool fits = false;
  int steps = 0;
  int conclusions = 0;
  int terms = 0;
  int solution_digits = 0;
  int digits = 0;
  int unknowns = 0;
  int name_chars = 0;
};

// The heap cannot leave an evaluation, so one finds the sizes and the next fills arrays of those sizes.
template <proof_sizes Sizes>
struct stored_proof {
  proof_outcome outcome;
  const char* refusal;
  int solution_count;
  fixed_list<proof_step, Sizes.steps + 1> steps;
  fixed_list<conclusion, Sizes.conclusions + 1> conclusions;
  fixed_list<proof_term, Sizes.terms + 1> terms;
  fixed_list<int, Sizes.solution_digits + 1> solutions;
  fixed_list<known_digit, Sizes.digits + 1> digits;
  fixed_list<unknown_label, Sizes.unknowns + 1> labels;
  fixed_list<char, Sizes.name_chars + 1> names;

  constexpr explicit stored_proof(const recalled_proof& from)
      : outcome(from.found.outcome), refusal(from.sheet.refusal), solution_count(from.found.solution_count) {
    append(steps, from.described.steps.items, Sizes.steps);
    append(conclusions, from.described.conclusions.items, Sizes.conclusions);
    append(terms, from.described.terms.items, Sizes.terms);
    append(solutions, from.found.solutions.items, Sizes.solution_digits);
    append(digits, from.found.digits.items, Sizes.digits);
    append(labels, from.named.labels.items, Sizes.unknowns);
    append(names, from.named.chars.data(), Sizes.name_chars);
  }
};

constexpr proof_sizes sizes_of(const recalled_proof& whole) {
  return {.fits = whole.fits,
          .steps = whole.described.steps.size,
          .conclusions = whole.described.conclusions.size,
          .terms = whole.described.terms.size,
          .solution_digits = whole.found.solutions.size,
          .digits = whole.found.digits.size,
          .unknowns = whole.named.labels.size,
          .name_chars = static_cast<int>(whole.named.chars.size())};
}

// No member of the task, so that a grade never asks for it.
template <class Task>
inline constexpr proof_sizes sizes_for = sizes_of(Task::recall());

template <fixed_string Text, rules Rules, task Asked>
struct compiled_task {
  static constexpr const stored_journal& kept() { return final_state<proving<Text, Rules, Asked>>; }

  static constexpr recalled_proof recall() {
    return {Asked, {Text.chars, Text.length}, stored_puzzle<Text, Rules>, kept()};
  }

  static constexpr error failure() {
    if constexpr (stored<Text, Rules>.failure.kind != error_kind::none) {
      return stored<Text, Rules>.failure;
    } else if constexpr (kept().failure != cause::none || Asked == task::grade) {
      return error_from(kept().failure);
    } else {
      return error_from(sizes_for<compiled_task>.fits ? cause::none : cause::too_large_to_compile);
    }
  }

  static constexpr worksheet make_sheet() { return lay_out(stored_puzzle<Text, Rules>, {Text.chars, Text.length}); }
  static constexpr int variable_count() { return stored_puzzle<Text, Rules>.variable_count; }
};

template <class Task>
struct compiled_explanation {
  static constexpr stored_proof<sizes_for<Task>> held{Task::recall()};

  static constexpr auto steps = [] {
    auto linked = held.steps;
    link_steps(linked.items, linked.size, held.conclusions.items, held.terms.items);
    return linked;
  }();

  static constexpr int variables = Task::variable_count();
  static constexpr proof_list<int> solutions[] = {
      {held.solutions.items, variables}, {held.solutions.items + (held.solution_count > 1 ? variables : 0), variables}};

  static constexpr proof_store store{
      {}, {held.labels.items, held.names.items}, held.refusal, nullptr, Task::make_sheet};

  static constexpr explanation told = [] {
    auto made = maker::make<explanation>(store);
    made.outcome = held.outcome;
    made.grade = Task::kept().grade;
    made.steps = {steps.items, steps.size};
    made.solutions = {solutions, held.solution_count};
    made.digits = {held.digits.items, held.digits.size};
    made.variable_count = variables;
    return made;
  }();
};

}  // namespace alphametic::detail::reasoning
