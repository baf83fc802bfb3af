// UTF-8, and what Unicode says about one code point.
#pragma once

#include "../core/text_view.hpp"
#include "unicode_tables.hpp"

namespace alphametic::detail {

inline constexpr char32_t malformed_code = 0x110000;

struct code_point {
  char32_t code;  // malformed_code for a byte that starts no valid sequence
  int end;        // byte offset of the next one
};

constexpr code_point decode(const char* chars, int at, int size) {
  const char32_t lead = static_cast<unsigned char>(chars[at]);
  if (lead < 0x80) return {lead, at + 1};
  const int length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  bool valid = lead >= 0xC2 && lead <= 0xF4 && length <= size - at;
  char32_t code = lead & (0x7FU >> length);
  for (int i = 1; valid && i < length; ++i) {
    const char32_t next = static_cast<unsigned char>(chars[at + i]);
    valid = (next & 0xC0) == 0x80, code = code << 6 | (next & 0x3F);
  }
  const char32_t least = length == 2 ? 0x80 : length == 3 ? 0x800 : 0x10000;
  if (!valid || code < least || code >= malformed_code || (code >= 0xD800 && code < 0xE000)) {
    return {malformed_code, at + 1};
  }
  return {code, at + length};
}

// The last row that starts with at most `key`, or else the first row.
constexpr const char32_t* row_for(const unicode_table& table, char32_t key) {
  const char32_t* row = table.cells;
  for (int rows = table.rows; rows > 1; rows -= rows / 2) {
    const int half = rows / 2 * table.row_size;
    row += row[half] <= key ? half : 0;
  }
  return row;
}

enum class character_class : unsigned char { other, letter, accent, space, invisible };

struct character_facts {
  character_class type;
  int width;  // columns on a terminal
  int order;  // accents on one letter mean the same in any sequence that keeps those of equal order in turn
};

// For a code point beyond ASCII.
constexpr character_facts facts_of(char32_t code) {
  const int facts = static_cast<int>(*row_for(character_ranges, code << 11 | 0x7FF) & 0x7FF);
  return {static_cast<character_class>(facts >> 8), facts >> 6 & 3, facts & 63};
}

// One code point for all cases and widths of a character.
constexpr char32_t fold(char32_t code) {
  const char32_t narrow = code >= 0xFF01 && code <= 0xFF5E ? code - 0xFEE0 : code;
  if (narrow < 0x80) return narrow >= 'A' && narrow <= 'Z' ? narrow | 0x20 : narrow;
  const char32_t* const run = row_for(folding_runs, narrow << 11 | 0x7FF);
  const char32_t offset = narrow - (run[0] >> 11);
  return offset <= (run[0] >> 1 & 0x3FF) && (offset & run[0] & 1) == 0 ? run[1] + offset : narrow;
}

}  // namespace alphametic::detail
