// A puzzle that is read into constexpr variables, where later constant evaluations can use it.
#pragma once

#include "../core/budget.hpp"
#include "../core/fixed_string.hpp"
#include "../read/plain.hpp"
#include "../read/read.hpp"
#include "chain.hpp"

namespace alphametic::detail {

// C++ has no array without items.
template <class T, int Count>
using array_of = T[static_cast<size_type>(Count > 0 ? Count : 1)];

template <reader::capacities Needed>
struct stored_arrays {
  array_of<node, Needed.nodes> nodes{};
  array_of<symbol, Needed.places> places{};
  array_of<letter, Needed.variables> letters{};
  array_of<digit_mask, Needed.variables> allowed{};
  array_of<drawn_row, Needed.rows> rows{};
  array_of<text_line, Needed.lines> lines{};

  constexpr reader::puzzle_arrays to_write() { return {nodes, places, letters, allowed, rows, lines}; }
  constexpr puzzle_view view(const puzzle_outline& outline) const {
    return {outline, nodes, places, letters, allowed, rows, lines};
  }
};

template <fixed_string Text, rules Rules>
struct plain_reading_of {
  struct state {
    stored_arrays<reader::plain_capacities(Text.length)> arrays{};
    reader::draft_state read{{.rules = Rules}};
    reader::plain_state plain{};
    bool is_plain = false;
    bool done = false;
    static constexpr error failure{};
  };

  // With a constant for an argument, GCC would evaluate the call twice.
  static constexpr state start() {
    state first;
    return advance(first);
  }

  static constexpr state advance(state now) {
    reader::draft out{now.read, now.arrays.to_write()};
    meter work{steps_per_turn};
    const reader::plain_outcome outcome = read_plain({Text.chars, Text.length}, now.plain, out, work);
    now.read = out;
    now.is_plain = outcome == reader::plain_outcome::read;
    now.done = outcome != reader::plain_outcome::unfinished;
    return now;
  }
};

// Texts of about the same length share this type, which a compiler then instantiates once.
template <size_type TextLength, size_type QuestionLength, on_demand Use>
struct full_reading : reader::reading_state<Use> {
  static constexpr reader::capacities needed = reader::full_capacities(TextLength, QuestionLength);

  stored_arrays<needed> arrays{};
  array_of<reader::cell<Use>, needed.cells> cells{};
  array_of<reader::line<Use>, needed.lines> lines{};
  array_of<reader::row<Use>, needed.lines> rows{};
  array_of<reader::waiting<Use>, reader::at_most(needed.cells, reader::most_waiting)> stack{};
  array_of<reader::bounds<Use>, needed.nodes> sizes{};
  array_of<wildcard_entry, reader::most_wildcard_entries> wildcards{};

  template <reader::phases Wanted>
  constexpr void take_turn(text_view text, text_view question) {
    meter work{steps_per_turn - reader::cost::longest_step};
    reader::text_reader<Use>(text, question, *this, arrays.to_write(), {cells, lines, rows, stack, sizes, wildcards},
                             work)
        .template run<Wanted>();
  }
};

constexpr size_type rounded_up(size_type length) { return (length + 31) / 32 * 32; }

// A reading with all phases goes on from where one with the common phases stopped.
template <fixed_string Text, rules Rules, fixed_string Question, reader::phases Wanted, on_demand Use = when_used>
struct full_reading_of {
  using state = full_reading<rounded_up(Text.length), rounded_up(Question.length), Use>;

  static constexpr state start() {
    if constexpr (Wanted == reader::phases::all) {
      state next = final_state<full_reading_of<Text, Rules, Question, reader::phases::common>>;
      next.template take_turn<Wanted>({Text.chars, Text.length}, {Question.chars, Question.length});
      return next;
    } else {
      state first;
      first.read.rules = Rules;
      first.template take_turn<Wanted>({Text.chars, Text.length}, {Question.chars, Question.length});
      return first;
    }
  }

  static constexpr state advance(state now) {
    now.template take_turn<Wanted>({Text.chars, Text.length}, {Question.chars, Question.length});
    return now;
  }
};

template <fixed_string Text, rules Rules, fixed_string Question>
consteval const auto& finished_reading() {
  if constexpr (Question.length == 0 && final_state<plain_reading_of<Text, Rules>>.is_plain) {
    return final_state<plain_reading_of<Text, Rules>>;
  } else if constexpr (final_state<full_reading_of<Text, Rules, Question, reader::phases::common>>.is_whole) {
    return final_state<full_reading_of<Text, Rules, Question, reader::phases::common>>;
  } else {
    return final_state<full_reading_of<Text, Rules, Question, reader::phases::all>>;
  }
}

// Its `failure` says whether the text could be read.
template <fixed_string Text, rules Rules, fixed_string Question = "">
inline constexpr const auto& stored = finished_reading<Text, Rules, Question>();

template <fixed_string Text, rules Rules, fixed_string Question = "">
inline constexpr puzzle_view stored_puzzle =
    stored<Text, Rules, Question>.arrays.view(stored<Text, Rules, Question>.read);

}  // namespace alphametic::detail
