// Sorted tables of code points. They are string literals, which cost a compiler almost nothing.
#pragma once

#include "../core/on_demand.hpp"

namespace alphametic::detail {

template <on_demand Use>
using deferred_code = late<char32_t, Use>;

struct code_table {
  const char32_t* cells;
  int rows;
  int row_size;
};

// The last row that starts with at most `key`, or else the first row.
template <on_demand Use>
constexpr const char32_t* row_for(const late<code_table, Use>& table, char32_t key) {
  const auto* row = table.cells;
  for (int rows = table.rows; rows > 1; rows -= rows / 2) {
    const int half = rows / 2 * table.row_size;
    row += row[half] <= key ? half : 0;
  }
  return row;
}

// In a table of ranges, a row starts with the first code point of its range, above this many bits of facts.
inline constexpr int fact_bits = 11;
inline constexpr char32_t fact_mask = (1U << fact_bits) - 1;

template <on_demand Use>
constexpr const char32_t* range_for(const code_table& table, deferred_code<Use> code) {
  return row_for<Use>(table, code << fact_bits | fact_mask);
}

// A run is a range whose code points all map the same distance away. Its facts are its length, and in the lowest bit
// whether it takes only every other code point. Its second cell is what its first code point maps to.
template <on_demand Use = when_used>
constexpr char32_t mapped(const code_table& runs, char32_t code) {
  const auto* const run = range_for<Use>(runs, code);
  const auto offset = code - (run[0] >> fact_bits);
  const bool is_skipped = (offset & run[0] & 1) != 0;
  return offset <= (run[0] & fact_mask) / 2 && !is_skipped ? run[1] + offset : code;
}

}  // namespace alphametic::detail
