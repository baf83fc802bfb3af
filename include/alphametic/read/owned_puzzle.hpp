// A puzzle that is read all at once, onto the heap.
#pragma once

#include "../core/vector.hpp"
#include "read.hpp"

namespace alphametic::detail {

// Room for the puzzle in a text of a given length. Not cleared: the reader writes each element before it reads it.
struct puzzle_room {
  vector<node> nodes;
  vector<symbol> places;
  vector<digit_mask> allowed;
  vector<drawn_row> rows;

  constexpr puzzle_arrays make(size_type text_bytes) {
    nodes.reserve(node_capacity(text_bytes));
    places.reserve(place_capacity(text_bytes));
    allowed.reserve(variable_capacity(text_bytes));
    rows.reserve(row_capacity(text_bytes));
    return {nodes.items, places.items, allowed.items, rows.items};
  }
};

// Keeps no pointer to the text. If `failure` is set, nothing else has meaning.
struct owned_puzzle : puzzle_view {
  error failure;

  constexpr owned_puzzle() = default;
  constexpr owned_puzzle(text_view text, const alphametic::rules& given) {
    meter unlimited;
    read_from(text, given, unlimited);
  }
  constexpr owned_puzzle(owned_puzzle&&) noexcept = default;
  constexpr owned_puzzle& operator=(owned_puzzle&&) noexcept = default;

  // A question that is not empty takes the place of any that the text asks.
  constexpr bool read_from(text_view text, text_view asked, const alphametic::rules& given, meter& work) {
    if (asked.length == 0) return read_from(text, given, work);
    vector<char> whole;
    const text_view parts[] = {text, "\nfind ", asked};
    for (const text_view part : parts) {
      for (size_type i = 0; i < part.length; ++i) whole.push_back(part.chars[i]);
    }
    return read_from({whole.items, static_cast<size_type>(whole.size)}, given, work);
  }

  constexpr void narrow(int variable, digit_mask digits) { room_.allowed.items[variable] &= digits; }

  // Takes the place of the puzzle that it held. Returns false if the meter is spent before the text ends.
  constexpr bool read_from(text_view text, const alphametic::rules& given, meter& work) {
    const puzzle_arrays arrays = room_.make(text.length);
    reading in;
    in.outline.rules = given;
    read(text, in, arrays, work);
    static_cast<puzzle_view&>(*this) = {in.outline, arrays.nodes, arrays.places, arrays.allowed, arrays.rows};
    failure = in.failure;
    return in.done;
  }

 private:
  puzzle_room room_;
};

}  // namespace alphametic::detail
