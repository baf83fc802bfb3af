// A puzzle that is read all at once, onto the heap.
#pragma once

#include "read.hpp"

namespace alphametic::detail {

// Keeps no pointer to the text. If `failure` is set, nothing else has meaning.
struct owned_puzzle : puzzle {
  error failure;

  constexpr owned_puzzle(text_view text, const alphametic::rules& given) {
    // Not cleared: the reader writes each element before it reads it, and uses few of them.
    node* const new_nodes = new node[static_cast<size_type>(node_capacity(text.length))];
    symbol* const new_places = new symbol[static_cast<size_type>(place_capacity(text.length))];
    reading in;
    in.outline.rules = given;
    meter unlimited;
    read(text, in, new_nodes, new_places, unlimited);
    static_cast<puzzle_outline&>(*this) = in.outline;
    nodes = new_nodes, places = new_places, failure = in.failure;
  }
  constexpr owned_puzzle(owned_puzzle&& other) noexcept : puzzle(other), failure(other.failure) {
    other.nodes = nullptr, other.places = nullptr;
  }
  owned_puzzle(const owned_puzzle&) = delete;
  owned_puzzle& operator=(const owned_puzzle&) = delete;
  owned_puzzle& operator=(owned_puzzle&&) = delete;
  constexpr ~owned_puzzle() {
    delete[] nodes;
    delete[] places;
  }
};

}  // namespace alphametic::detail
