// Makes the compiler run a generator, over as many constant evaluations as it needs.
#pragma once

#include <initializer_list>
#include <utility>

#include "../compile/compile_time.hpp"
#include "../core/budget.hpp"
#include "generation.hpp"

namespace alphametic {

// The longest list that generate<>() takes. A byte beyond ASCII counts as four.
inline constexpr int max_compiled_list_bytes = 1000;

namespace detail {

// What one constant evaluation leaves. It ends early at a puzzle.
struct generator_turn {
  error failure{};
  bool done = false;
  size_type puzzle_count = 0;  // so far
  budget allowance{};
  generation_bookmark place{};
  short_text puzzle{};  // empty if this turn found none
};

constexpr generator_turn failed_turn(const error& failure) { return {.failure = failure, .done = true}; }

// It counts no further than just past the limit.
constexpr int64 compiled_bytes_of(text_view text) {
  int64 bytes = 0;
  for (size_type at = 0; at < text.length && bytes <= max_compiled_list_bytes; ++at)
    bytes += (text.chars[at] & 0x80) == 0 ? 1 : 4;
  return bytes;
}

// The heap does not outlive a turn, so each reads and sorts the list again. The first has no turn `before` it.
constexpr generator_turn take_generator_turn(const generator_turn* before, text_view words, const recipe& wanted,
                                             const rules& given) {
  const int64 bytes = compiled_bytes_of(words) + compiled_bytes_of(wanted.result) + compiled_bytes_of(wanted.required);
  if (bytes > max_compiled_list_bytes) return failed_turn(error_from(cause::list_too_long_to_compile));
  const word_pool pool(words, wanted, given);
  if (pool.failure) return failed_turn(pool.failure);

  // The last candidate of a turn is opened whatever is left.
  constexpr int64 steps = steps_per_turn - generator_cost::most_for_opening;
  meter work{steps - bytes * generator_cost::list_byte};
  generation run(pool);
  if (before != nullptr) run.resume(before->place, work);
  if (work.is_spent()) return failed_turn(error_from(cause::too_large_to_compile));

  generator_turn now;
  now.allowance.left = (before != nullptr ? before->allowance : budget::for_template(given.max_steps)).left;
  now.allowance.left -= steps - work.left;
  const progress state = now.allowance.run(work, [&run](meter& lent) { return run.next(lent); });
  if (now.allowance.is_spent()) return failed_turn(error_from(cause::gave_up));
  if (state == progress::failed) return failed_turn(error_from(run.finder.failure()));
  now.puzzle_count = static_cast<size_type>(run.made());
  now.done = state == progress::finished;
  if (now.done) return now;
  if (state == progress::found) now.puzzle = run.finder.text();
  if (may_be_cut(now.puzzle) || !run.save(now.place)) return failed_turn(error_from(cause::too_large_to_compile));
  return now;
}

template <fixed_string Words, recipe Wanted, rules Rules>
struct generating {
  using state = generator_turn;

  static constexpr state start() { return take_generator_turn(nullptr, {Words.chars, Words.length}, Wanted, Rules); }
  static constexpr state advance(const state& before) {
    return take_generator_turn(&before, {Words.chars, Words.length}, Wanted, Rules);
  }
  static constexpr error failure() { return final_state<generating>.failure; }
};

// solve<>() proves the puzzle again, and verifies its answer.
template <resumable Work, int Turn, rules Rules>
constexpr solution* add_puzzle_of_turn(solution* next) {
  if constexpr (state_after<Work, Turn>.puzzle.length > 0) *next++ = solve<state_after<Work, Turn>.puzzle, Rules>();
  return next;
}

// An array, since a fold over many turns would nest too deeply for Clang.
template <resumable Work, rules Rules, int... Turns>
constexpr void add_puzzles(solution* next, std::integer_sequence<int, Turns...> /*turns*/) {
  for (const auto add : {&add_puzzle_of_turn<Work, Turns, Rules>...}) next = add(next);
}

template <resumable Work, rules Rules>
inline constexpr stored_list<solution, final_state<Work>.puzzle_count> puzzles_of{
    [](solution* items) { add_puzzles<Work, Rules>(items, std::make_integer_sequence<int, last_turn<Work>() + 1>()); }};

}  // namespace detail

// Every puzzle with its answer, as `solutions`; there may be none.
template <fixed_string Words, recipe Wanted = recipe{}, rules Rules = rules{}>
[[nodiscard]] constexpr auto generate() {
  using work = detail::generating<Words, Wanted, Rules>;
  if constexpr (detail::failed<work>) {
    return detail::refusal_of<work>::report();
  } else {
    return detail::puzzles_of<work, Rules>.range();
  }
}

}  // namespace alphametic
