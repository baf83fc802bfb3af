// Which puzzles to make from a list of words. Structural, so it can be a template argument.
#pragma once

#include "../core/fixed_string.hpp"

namespace alphametic {

inline constexpr int max_addends = 1000;
inline constexpr int max_list_bytes = 64 << 20;

// Text that fills it may have been cut, and is refused.
using chosen_words = fixed_string<4096>;

struct recipe {
  int fewest_addends = 2;
  // 0: as many as the fewest.
  int most_addends = 0;
  // The word after the equals sign. It need not be in the list. Empty: each word in turn.
  chosen_words result{};
  // Words that appear in every puzzle, on either side. They need not be in the list.
  chosen_words required{};
  // The addends are factors.
  bool products = false;
  // The solution uses every digit that the rules allow.
  bool all_digits = false;
  // A list that gives its words values makes ordinary puzzles, not doubly-true ones.
  bool ignore_values = false;
  // The most puzzles to make. 0: all.
  long long limit = 0;
};

}  // namespace alphametic
