// A puzzle that is read into constexpr variables, where later constant evaluations can use it.
#pragma once

#include "../core/fixed_string.hpp"
#include "../read/read.hpp"
#include "chain.hpp"

namespace alphametic::detail {

template <size_type Bytes>
struct stored_reading : reading_state {
  node stored_nodes[static_cast<size_type>(node_capacity(Bytes))]{};
  symbol stored_places[static_cast<size_type>(place_capacity(Bytes))]{};
  digit_mask stored_allowed[static_cast<size_type>(variable_capacity(Bytes))]{};
  drawn_row stored_rows[static_cast<size_type>(row_capacity(Bytes))]{};
};

template <fixed_string Text, rules Rules>
struct reading_of {
  using state = stored_reading<Text.length>;

  static constexpr state start() {
    state first;
    first.outline.rules = Rules;
    return advance(first);
  }

  static constexpr state advance(const state& before) {
    state now = before;
    reading in{before};
    meter work{steps_per_evaluation};
    read({Text.chars, Text.length}, in, {now.stored_nodes, now.stored_places, now.stored_allowed, now.stored_rows},
         work);
    static_cast<reading_state&>(now) = in;
    return now;
  }
};

template <fixed_string Text, fixed_string Question>
inline constexpr auto joined_text = [] {
  fixed_string<Text.length + Question.length + 6> whole;
  whole.append(Text.chars, Text.length);
  if (Question.length > 0) whole.append("\nfind ", 6);
  whole.append(Question.chars, Question.length);
  return whole;
}();

template <fixed_string Text, rules Rules, fixed_string Question = "">
inline constexpr const auto& stored = final_state<reading_of<joined_text<Text, Question>, Rules>>;

template <fixed_string Text, rules Rules, fixed_string Question = "">
inline constexpr puzzle_view stored_puzzle{stored<Text, Rules, Question>.outline, stored<Text, Rules, Question>.stored_nodes,
                                           stored<Text, Rules, Question>.stored_places, stored<Text, Rules, Question>.stored_allowed,
                                           stored<Text, Rules, Question>.stored_rows};

}  // namespace alphametic::detail
