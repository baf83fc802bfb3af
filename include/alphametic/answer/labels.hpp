// What a list of digits needs beside it to speak of letters and words. It is small, because firmware stores it.
#pragma once

#include "../core/rules.hpp"
#include "../core/shared.hpp"
#include "key.hpp"

namespace alphametic::detail {

// One run of characters in three parts: the puzzle's text, its letters, and its words with a zero after the last.
//
//   SEND + MORE = MONEY   SENDMORY   SEND MORE MONEY
//
// The letters stand in the order of their variables, with a ? for each wildcard that comes before one of them.
struct labels {
  const char* chars = "";
  int text_size = 0;
  unsigned short letters_size = 0;
  short variable_count = 0;

  constexpr text_view text() const { return {chars, static_cast<size_type>(text_size)}; }
  constexpr text_view letters() const { return {chars + text_size, letters_size}; }
  constexpr const char* words() const { return chars + text_size + letters_size; }
};

// All the compiled answers under the same rules share one of these.
struct answer_context : shareable {
  alphametic::rules rules{};
  // An ASCII puzzle holds no pointer to its reader, or the compiler would generate that code for every answer.
  bool is_ascii = true;
  key_reader wide_reader = nullptr;

  constexpr key_reader reader() const { return is_ascii ? read_ascii_place : wide_reader; }
};

template <bool IsAscii, rules Rules = rules{}, on_demand Use = when_used>
inline constexpr answer_context constant_context{{}, Rules, false, read_any_place<Use>};
template <rules Rules, on_demand Use>
inline constexpr answer_context constant_context<true, Rules, Use>{{}, Rules};

}  // namespace alphametic::detail
