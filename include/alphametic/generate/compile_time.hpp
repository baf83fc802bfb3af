// Makes the compiler run a generator, over as many constant evaluations as it needs.
#pragma once

#include <utility>

#include "../compile/compile_time.hpp"
#include "generator.hpp"

namespace alphametic {

// The longest list that generate<>() takes. A byte beyond ASCII counts as four.
inline constexpr int max_compiled_list_bytes = 1000;

namespace detail {

// One constant evaluation's share, which ends early at a puzzle.
struct invention {
  error failure{};
  bool done = false;
  bool begun = false;  // the mark is set
  int64 spent = 0;
  generator_mark mark{};
  fixed_string<4096> puzzle{};  // empty if this turn found none

  static constexpr invention after(const invention& before, text_view words, const recipe& wanted, const rules& given) {
    invention now;
    const int64 bytes = weight_of(words) + weight_of(wanted.result) + weight_of(wanted.required);
    if (bytes > max_compiled_list_bytes) return {error_from(cause::list_too_long_to_compile), true};
    meter work{budget - bytes * steps_per_byte};
    generator source(words, wanted, given);
    if (source.error()) return {source.error(), true};
    if (before.begun) source.resume(before.mark, work);
    if (work.left < 0) return {error_from(cause::too_large_to_compile), true};

    const int64 ceiling = given.max_steps > 0 ? given.max_steps : default_compile_steps;
    now.spent = before.spent + budget - work.left;
    const int64 granted = work.left = std::min(work.left, ceiling - now.spent);
    const progress state = source.advance(work);
    now.spent += granted - work.left;
    if (state == progress::failed || state == progress::finished) return {source.error(), true};
    if (state == progress::paused && now.spent >= ceiling) return {error_from(cause::gave_up), true};
    if (state == progress::found) now.puzzle = source.text();
    if (now.puzzle.length + 1 == sizeof now.puzzle.chars) return {error_from(cause::too_large_to_compile), true};
    now.mark = source.mark(), now.begun = true;
    return now;
  }

 private:
  // The last candidate of a turn is opened whatever is left, and then the engine may overshoot.
  static constexpr int64 budget = steps_per_turn - candidate_judge::most_opening_steps;
  // The heap does not outlive a turn, so each reads and sorts the list again.
  static constexpr int64 steps_per_byte = 500;

  static constexpr int64 weight_of(text_view text) {
    int64 weight = 0;
    for (size_type i = 0; i < text.length && weight <= max_compiled_list_bytes; ++i)
      weight += (text.chars[i] & 0x80) == 0 ? 1 : 4;
    return weight;
  }
};

template <fixed_string Words, recipe Wanted, rules Rules>
struct inventing {
  using state = invention;

  static constexpr invention start() { return advance({}); }
  static constexpr invention advance(const invention& before) {
    return invention::after(before, {Words.chars, Words.length}, Wanted, Rules);
  }
  static constexpr error failure() { return final_state<inventing>.failure; }
};

// solve<>() proves the puzzle again and verifies its answer. Empty if the turn found none.
template <resumable Work, int Turn, rules Rules>
consteval solution_view puzzle_of_turn() {
  if constexpr (state_after<Work, Turn>.puzzle.length == 0) {
    return {};
  } else {
    return solve<state_after<Work, Turn>.puzzle, Rules>();
  }
}

template <size_type Turns>
struct inventions {
  solution_view views[Turns]{};
  size_type count = 0;
};

template <resumable Work, rules Rules, int... Turns>
consteval inventions<sizeof...(Turns)> gather(std::integer_sequence<int, Turns...> /*turns*/) {
  inventions<sizeof...(Turns)> found;
  const solution_view by_turn[] = {puzzle_of_turn<Work, Turns, Rules>()...};
  for (const solution_view& view : by_turn)
    if (view.variable_count() > 0) found.views[found.count++] = view;
  return found;
}

template <resumable Work, rules Rules>
inline constexpr auto inventions_of = gather<Work, Rules>(std::make_integer_sequence<int, last_turn<Work>() + 1>());

}  // namespace detail

// Every puzzle with its answer, as a solution_range<solution_view>; there may be none.
template <fixed_string Words, recipe Wanted = recipe{}, rules Rules = rules{}>
[[nodiscard]] consteval auto generate() {
  using work = detail::inventing<Words, Wanted, Rules>;
  if constexpr (detail::failed<work>) {
    return detail::refusal_of<work>::report();
  } else {
    return solution_range<solution_view>(detail::inventions_of<work, Rules>.views,
                                         detail::inventions_of<work, Rules>.count);
  }
}

}  // namespace alphametic
