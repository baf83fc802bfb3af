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
    work.left -= 150 + 25 * base + base * base;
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

  [[nodiscard]] constexpr int64 least_digit(int slot) const { return static_cast<int64>(leading >> slot & 1); }

  // The letters of the greatest and the least weight take different digits, so one of them is the larger.
  [[nodiscard]] constexpr bool can_balance() const {
    int first = ALPHAMETIC_LOWEST_BIT(letters), second = first;
    for (letter_mask rest = letters; rest != 0; rest &= rest - 1) {
      const int slot = ALPHAMETIC_LOWEST_BIT(rest);
      first = weights[slot] > weights[first] ? slot : first;
      second = weights[slot] < weights[second] ? slot : second;
    }
    if (first == second) return true;
    int64 low = 0, high = 0;  // of the other letters
    for (letter_mask rest = letters ^ letter_mask{1} << first ^ letter_mask{1} << second; rest != 0; rest &= rest - 1) {
      const int slot = ALPHAMETIC_LOWEST_BIT(rest);
      const int64 least = weights[slot] * least_digit(slot), most = weights[slot] * (base - 1);
      low += least < most ? least : most;
      high += least < most ? most : least;
    }
    return can_balance_with(first, second, low, high) || can_balance_with(second, first, low, high);
  }

  // Their pairs of digits fill a triangle, and a sum is at its extremes in the corners.
  [[nodiscard]] constexpr bool can_balance_with(int larger, int smaller, int64 low, int64 high) const {
    const int64 least = least_digit(smaller), most = base - 1;
    const auto total = [&](int64 a, int64 b) { return weights[larger] * a + weights[smaller] * b; };
    const int64 bottom = total(least + 1, least), apart = total(most, least), top = total(most, most - 1);
    return low + std::min(apart, std::min(bottom, top)) <= 0 && high + std::max(apart, std::max(bottom, top)) >= 0;
  }

  // Two letters of one weight, under the same rule, can swap digits: solutions come in pairs.
  [[nodiscard]] constexpr bool has_twins() const {
    int64 keys[max_base];
    int count = 0;
    bool found = false;
    for (letter_mask rest = letters; rest != 0; rest &= rest - 1, ++count) {
      const int slot = ALPHAMETIC_LOWEST_BIT(rest);
      keys[count] = 2 * weights[slot] + least_digit(slot);
      for (int other = 0; other < count; ++other) found |= keys[other] == keys[count];
    }
    return found;
  }
};

}  // namespace alphametic::detail
