// A puzzle that is read into constexpr variables, where later constant evaluations can use it.
#pragma once

#include "../read/read.hpp"
#include "chain.hpp"
#include "fixed_string.hpp"

namespace alphametic::detail {

template <int Nodes, int Places>
struct stored_reading : reading {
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
    // On the heap, because GCC 12 takes an object that has ever held the address of a local for no constant.
    state* const scratch = new state(before);
    meter work{steps_per_evaluation};
    read({Text.chars, Text.length}, *scratch, scratch->stored_nodes, scratch->stored_places, work);
    state now = *scratch;
    delete scratch;
    return now;
  }
};

template <fixed_string Text, rules Rules>
inline constexpr const auto& stored = final_state<reading_of<Text, Rules>>;

template <fixed_string Text, rules Rules>
inline constexpr puzzle stored_puzzle{stored<Text, Rules>.outline, stored<Text, Rules>.stored_nodes,
                                      stored<Text, Rules>.stored_places};

}  // namespace alphametic::detail
