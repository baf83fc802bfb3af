// Gives each letter of a list one of 64 slots, so that a set of letters is one machine word.
#pragma once

#include "../core/digits.hpp"

namespace alphametic::detail {

// Bit s stands for slot s. Letters may share a slot, so a count of bits is never too high but may be too low.
using letter_mask = uint64;
inline constexpr int slot_count = 64;

// A to Z have their own, and so do any 38 neighbours in another script.
constexpr int slot_of(char32_t folded) {
  constexpr char32_t ascii_letters = 26;
  return static_cast<int>(folded - 'a' < ascii_letters ? folded - 'a'
                                                       : ascii_letters + folded % (slot_count - ascii_letters));
}

class alphabet {
 public:
  // Returns the letter's slot.
  constexpr int add(char32_t folded) {
    const int slot = slot_of(folded);
    if (owners[slot] != 0 && owners[slot] != folded) shared |= letter_mask{1} << slot;
    owners[slot] = folded;
    return slot;
  }

  // Whether each of these slots stands for one letter.
  [[nodiscard]] constexpr bool tells_apart(letter_mask letters) const { return (letters & shared) == 0; }

 private:
  char32_t owners[slot_count]{};
  letter_mask shared = 0;
};

}  // namespace alphametic::detail
