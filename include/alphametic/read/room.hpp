// The arrays that reading writes to, and how large each must be for a text of a given length.
#pragma once

#include "plain.hpp"

namespace alphametic::detail::reader {

struct capacities {
  int nodes;
  int places;
  int variables;  // and so letters
  int rows;
  int lines;
  int cells;
};

constexpr int at_most(int count, int limit) { return count < limit ? count : limit; }

// A text that is too long is refused unread.
constexpr int bytes_to_read(size_type length) { return length > max_text_bytes ? 0 : static_cast<int>(length); }

constexpr capacities plain_capacities(size_type length) {
  const int bytes = bytes_to_read(length) + 1;
  return {.nodes = bytes,
          .places = bytes,
          .variables = at_most(bytes, 26),
          .rows = 0,
          .lines = most_plain_statements,
          .cells = 0};
}

// A formula needs three nodes for two bytes at most. A drawing needs five a byte, but has no more rows than two words
// have places; it also adds a power of the base to the places that are written.
constexpr capacities full_capacities(size_type text_length, size_type question_length) {
  const int bytes = bytes_to_read(text_length) + bytes_to_read(question_length) + 4;
  return {.nodes = bytes + bytes / 2 + 4 * at_most(bytes, 2560),
          .places = bytes + at_most(bytes, max_word_places + 2),
          .variables = at_most(bytes, max_variables),
          .rows = at_most(bytes / 2, max_word_places),
          .lines = bytes / 2,
          .cells = bytes};
}

}  // namespace alphametic::detail::reader
