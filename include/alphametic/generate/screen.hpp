// Turns away sums that plainly have no solution or several, for less than it costs to write and read them.
#pragma once

#include "../plan/equation.hpp"
#include "pantry.hpp"

namespace alphametic::detail {

// Call start(), add() for each word, then may_have_one_solution(). It never turns away a puzzle.
class screen {
 public:
  constexpr explicit screen(const pantry& from)
      : stock(from), base(from.rules.base), shortest_nonzero(from.shortest_nonzero()) {
    for (int64 room = max_total / (max_addends + 1); room >= base; room /= base) ++longest;
  }

  // False if it cannot weigh a candidate of these letters.
  constexpr bool start(letter_mask all) {
    letters = all, leading = 0, is_exact = true;
    for (letter_mask rest = all; rest != 0; rest &= rest - 1) weights[ALPHAMETIC_LOWEST_BIT(rest)] = 0;
    return !stock.wanted.products && stock.rules.wildcard == 0 && stock.list.letters.tells_apart(all);
  }

  constexpr void add(const listed_word& word, int64 sign, meter& work) {
    if (word.places > longest) return void(is_exact = false);
    const unsigned char* const slots = stock.list.slots.items + word.first_place;
    for (int place = word.places; place-- > 0; sign *= base) weights[slots[place]] += sign;
    if (word.places >= shortest_nonzero) leading |= letter_mask{1} << slots[0];
    work.left -= 30 + 2 * word.places;
  }

  constexpr bool may_have_one_solution(meter& work) const {
    work.left -= 30 + 15 * base + base * base;
    return !is_exact || (can_balance() && !has_twins());
  }

 private:
  const pantry& stock;
  int64 base;
  int shortest_nonzero;
  int longest = 0;  // of the words whose weights cannot overflow
  bool is_exact = true;
  letter_mask letters = 0, leading = 0;
  int64 weights[slot_count]{};  // by slot: what a letter's digit counts for in the addends less the result

  [[nodiscard]] constexpr bool can_balance() const {
    int64 low = 0, high = 0;
    for (letter_mask rest = letters; rest != 0; rest &= rest - 1) {
      const int slot = ALPHAMETIC_LOWEST_BIT(rest);
      const int64 least = weights[slot] * static_cast<int64>(leading >> slot & 1), most = weights[slot] * (base - 1);
      low += least < most ? least : most, high += least < most ? most : least;
    }
    return low <= 0 && high >= 0;
  }

  // Two letters of one weight, under the same rule, can swap digits: solutions come in pairs.
  [[nodiscard]] constexpr bool has_twins() const {
    int64 keys[max_base];
    int count = 0;
    bool found = false;
    for (letter_mask rest = letters; rest != 0; rest &= rest - 1, ++count) {
      const int slot = ALPHAMETIC_LOWEST_BIT(rest);
      keys[count] = 2 * weights[slot] + static_cast<int64>(leading >> slot & 1);
      for (int other = 0; other < count; ++other) found |= keys[other] == keys[count];
    }
    return found;
  }
};

}  // namespace alphametic::detail
