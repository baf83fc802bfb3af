// Counts the ways to fill variables that no constraint limits any more, without listing them.
#pragma once

#include "../../plan/general/network.hpp"

namespace alphametic::detail::general {

struct free_variable {
  digit_mask digits;
  bool is_letter;  // it differs from the other letters
};

// Letters choose in turn, those with fewer digits first. If the digits of each earlier one are all among those of a
// later one, or none are, the later one has the same number of choices whatever they took.
// Returns false, and leaves the listing to the caller, if that is not so or the tally would overflow.
template <on_demand Use>
constexpr bool add_ways_to_fill(uint64& tally, const free_variable* variables, int count, digit_mask taken) {
  digit_mask letters[max_base];  // by the number of their digits
  int letter_count = 0;
  int64 ways = 1;
  for (int i = 0; i < count; ++i) {
    if (!variables[i].is_letter) {
      ways = times(ways, ALPHAMETIC_BIT_COUNT(variables[i].digits));
      continue;
    }
    const digit_mask digits = variables[i].digits & ~taken;
    int at = letter_count++;
    for (; at > 0 && ALPHAMETIC_BIT_COUNT(letters[at - 1]) > ALPHAMETIC_BIT_COUNT(digits); --at)
      letters[at] = letters[at - 1];
    letters[at] = digits;
  }
  for (int i = 0; i < letter_count && ways != 0; ++i) {
    int choices = ALPHAMETIC_BIT_COUNT(letters[i]);
    for (int earlier = 0; earlier < i; ++earlier) {
      if ((letters[earlier] & letters[i]) == 0) continue;
      if ((letters[earlier] & ~letters[i]) != 0) return false;
      --choices;
    }
    ways = times(ways, choices);
  }
  if (ways == unbounded || tally > ~uint64{0} - unbounded) return false;
  tally += static_cast<uint64>(ways);
  return true;
}

}  // namespace alphametic::detail::general
