// Which puzzles to make from a list of words. Structural, so it can be a template argument.
#pragma once

#include "../core/fixed_string.hpp"

namespace alphametic {

inline constexpr int max_addends = 1000;
inline constexpr int max_list_bytes = 64 << 20;

namespace detail {

// Text that fills it may have been cut, and is refused.
using short_text = fixed_string<4096>;

constexpr bool may_be_cut(const short_text& text) { return text.length + 1 == sizeof text.chars; }

}  // namespace detail

struct recipe {
  int fewest_addends = 2;
  // 0: as many as the fewest.
  int most_addends = 0;
  // The word after the equals sign. It need not be in the list. Empty: each word in turn.
  fixed_string<4096> result{};
  // Words that appear in every puzzle, on either side. They need not be in the list.
  fixed_string<4096> required{};
  // The addends are factors.
  bool products = false;
  // The solution uses every digit that the rules allow.
  bool all_digits = false;
  // A list that gives its words values makes ordinary puzzles, not doubly-true ones.
  bool ignore_values = false;
  // The most puzzles to make. 0: all.
  long long limit = 0;
  // One word divided by another is a third.
  bool quotients = false;
  // Products and quotients are drawn in full, with the digits of their working hidden.
  bool long_form = false;
  // A word may be added more than once.
  bool reuse = false;
  // The list is a phrase: a puzzle keeps the order of its words, and may use a word as often as it stands there.
  bool in_order = false;
  // The same puzzles come in a varied order, which depends on the seed and not on the platform.
  bool shuffle = false;
  unsigned long long seed = 0;
};

}  // namespace alphametic
