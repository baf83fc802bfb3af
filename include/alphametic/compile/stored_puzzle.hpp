// A puzzle that is read into constexpr variables, where later constant evaluations can use it.
#pragma once

#include "../read/read.hpp"
#include "chain.hpp"
#include "../core/fixed_string.hpp"

namespace alphametic::detail {

template <int Nodes, int Places>
struct stored_reading : reading_state {
  node stored_nodes[static_cast<size_type>(Nodes)]{};
  symbol stored_places[static_cast<size_type>(Places)]{};
};

template <fixed_string Text, rules Rules>
struct reading_of {
  using state = stored_reading<node_capacity(Text.length), place_capacity(Text.length)>;

  static constexpr state start() {
    state first;
    first.outline.rules = Rules;
    return advance(first);
  }

  static constexpr state advance(const state& before) {
    state now = before;
    reading in{before};
    meter work{steps_per_evaluation};
    read({Text.chars, Text.length}, in, now.stored_nodes, now.stored_places, work);
    static_cast<reading_state&>(now) = in;
    return now;
  }
};

template <fixed_string Text, rules Rules>
inline constexpr const auto& stored = final_state<reading_of<Text, Rules>>;

template <fixed_string Text, rules Rules>
inline constexpr puzzle_view stored_puzzle{stored<Text, Rules>.outline, stored<Text, Rules>.stored_nodes,
                                      stored<Text, Rules>.stored_places};

}  // namespace alphametic::detail
