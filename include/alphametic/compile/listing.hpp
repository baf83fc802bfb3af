// All that a program keeps of a search that the compiler made: the text, the letters and the digits.
#pragma once

#include "../answer/listing_order.hpp"
#include "../answer/solution_view.hpp"
#include "findings.hpp"
#include "stored_puzzle.hpp"

namespace alphametic::detail {

template <fixed_string Text, rules Rules, goal Wanted>
struct search_for {
  using state = findings;
  static constexpr text_view text{Text.chars, Text.length};

  static constexpr findings start() { return first_turn(text, Rules, Wanted); }
  static constexpr findings advance(const findings& before) {
    return next_turn(before, stored_puzzle<Text, Rules>, stored<Text, Rules>.failure, Wanted);
  }
  static constexpr error failure() { return final_state<search_for>.failure; }
};

constexpr void fill_listing(const findings& last, text_view source, legend& key, char* text, digit* digits,
                            solution_view* views) {
  int bits = 0;
  for (size_type i = 0; i < source.length; ++i) bits |= text[i] = source.chars[i];
  key = {last.outline, {text, source.length}, (bits & 0x80) == 0 ? next_in_ascii_key : next_in_key};
  digit* out = digits;
  const findings* turn = &last;
  for (int left = last.earlier_count; left >= 0; --left, turn = turn->earlier) {
    for (const digit* in = turn->kept, * const end = in + turn->verified; in != end; ++in) *out++ = *in;
  }
  const vector<int> offsets = sorted_offsets(last.outline, digits, static_cast<int>(last.count));
  for (int i = 0; i < offsets.size; ++i) views[i] = {&key, digits + offsets.items[i]};
}

template <size_type Bytes, size_type Digits, size_type Count>
struct listing {
  legend key{};
  char text[Bytes]{};
  digit digits[Digits]{};
  solution_view views[Count]{};

  constexpr listing(const findings& last, text_view source) { fill_listing(last, source, key, text, digits, views); }
};

// Sizes are rounded up, so that most puzzles share a type and no array is empty.
constexpr size_type room_for(uint64 count) { return static_cast<size_type>(count / 64 + 1) * 64; }

template <resumable Search>
inline constexpr listing<room_for(Search::text.length),
                         room_for(final_state<Search>.count* static_cast<uint64>(
                             final_state<Search>.outline.variable_count)),
                         (final_state<Search>.count > 0 ? final_state<Search>.count : 1)>
    listing_of{final_state<Search>, Search::text};

}  // namespace alphametic::detail
