// Turns away sums that have no solution or several, for less than it costs to write and read them.
#pragma once

#include "../plan/domains.hpp"
#include "../search/sum_search.hpp"
#include "pantry.hpp"

namespace alphametic::detail {

// It never turns away a puzzle. Serves one candidate after another, on one thread.
class screen {
 public:
  constexpr explicit screen(const pantry& from)
      : stock(from), base(from.rules.base), usable(usable_digits(from.rules)) {
    for (int64 room = max_total / (max_addends + 1); room >= base; room /= base) ++longest;
  }

  constexpr bool passes(const candidate& words, meter& work) {
    work.left -= 300 + int64{60} * base + base * base;
    if (stock.wanted.products || stock.rules.wildcard != 0 || !weigh(words, work)) return true;
    if (!can_balance() || has_twins()) return false;
    search.start(sum, letter_count, domains, usable);
    return search.has_work() && (ALPHAMETIC_IS_COMPILE_TIME() || may_have_one_solution(work));
  }

 private:
  // The screen cannot pause, so it leaves a long search, and any during compilation, to the judge.
  static constexpr int64 most_steps = 1'000'000;

  const pantry& stock;
  int base;
  digit_mask usable;
  int longest = 0;  // of the words whose weights cannot overflow
  int letter_count = 0;
  equation sum;
  digit_mask domains[max_base];
  sum_search search;

  // False if the list's letters or the words' lengths do not allow it.
  constexpr bool weigh(const candidate& words, meter& work) {
    letter_mask letters = 0, leading = 0;
    for (const int word : words) letters |= stock.list.words.items[word].letters;
    if (!stock.list.letters.tells_apart(letters)) return false;

    int64 weights[slot_count];
    for (letter_mask rest = letters; rest != 0; rest &= rest - 1) weights[ALPHAMETIC_LOWEST_BIT(rest)] = 0;
    for (std::size_t i = 0; i < words.size(); ++i) {
      const listed_word& word = stock.list.words.items[words[i]];
      if (word.places > longest) return false;
      const unsigned char* const slots = stock.list.slots.items + word.first_place;
      int64 place_value = i + 1 < words.size() ? 1 : -1;
      for (int place = word.places; place-- > 0; place_value *= base) weights[slots[place]] += place_value;
      if (word.places >= stock.shortest_nonzero()) leading |= letter_mask{1} << slots[0];
      work.left -= 30 + 2 * word.places;
    }

    for (letter_count = 0; letters != 0; letters &= letters - 1, ++letter_count) {
      const int slot = ALPHAMETIC_LOWEST_BIT(letters);
      sum.weights[letter_count] = weights[slot];
      domains[letter_count] = usable & ~(leading >> slot & 1);
    }
    sum.weights[letter_count] = 0;
    return true;
  }

  [[nodiscard]] constexpr int64 least_digit(int letter) const { return (domains[letter] & 1) == 0 ? 1 : 0; }

  // The letters of the greatest and the least weight take different digits, so one of them is the larger.
  [[nodiscard]] constexpr bool can_balance() const {
    const int64* const weights = sum.weights;
    int first = 0, second = 0;
    for (int letter = 1; letter < letter_count; ++letter) {
      first = weights[letter] > weights[first] ? letter : first;
      second = weights[letter] < weights[second] ? letter : second;
    }
    if (first == second) return true;
    int64 low = 0, high = 0;  // of the other letters
    for (int letter = 0; letter < letter_count; ++letter) {
      const int64 weight = letter == first || letter == second ? 0 : weights[letter];
      low += std::min(weight * least_digit(letter), weight * (base - 1));
      high += std::max(weight * least_digit(letter), weight * (base - 1));
    }
    return can_balance_with(first, second, low, high) || can_balance_with(second, first, low, high);
  }

  // Their pairs of digits fill a triangle, and a sum is at its extremes in the corners.
  [[nodiscard]] constexpr bool can_balance_with(int larger, int smaller, int64 low, int64 high) const {
    const int64 least = least_digit(smaller), most = base - 1;
    const auto total = [&](int64 a, int64 b) { return sum.weights[larger] * a + sum.weights[smaller] * b; };
    const int64 bottom = total(least + 1, least), apart = total(most, least), top = total(most, most - 1);
    return low + std::min(apart, std::min(bottom, top)) <= 0 && high + std::max(apart, std::max(bottom, top)) >= 0;
  }

  // Two letters of one weight, under the same rule, can swap digits: solutions come in pairs.
  [[nodiscard]] constexpr bool has_twins() const {
    bool found = false;
    for (int letter = 1; letter < letter_count; ++letter)
      for (int other = 0; other < letter; ++other)
        found |= sum.weights[other] == sum.weights[letter] && domains[other] == domains[letter];
    return found;
  }

  constexpr bool may_have_one_solution(meter& work) {
    const int64 give_up_at = work.left - most_steps;
    int64 nodes = 0;
    int count = 0;
    while (count < 2 && search.has_work()) {
      if (work.left < give_up_at) return true;
      if (search.has_solution())
        count += search.take_count();
      else
        search.grow(nodes, work);
    }
    return count == 1;
  }
};

}  // namespace alphametic::detail
