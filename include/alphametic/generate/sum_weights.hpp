// A sum as all that decides its number of solutions: the weight of each letter, and which letters cannot be 0.
#pragma once

#include "../plan/equation.hpp"
#include "candidate.hpp"
#include "costs.hpp"

namespace alphametic::detail {

// A letter's weight, doubled, and 1 more if it cannot be 0. One number is quick to sort and to compare.
using letter_role = int64;

constexpr letter_role role_of(int64 weight, bool is_nonzero) { return 2 * weight + (is_nonzero ? 1 : 0); }
constexpr int64 weight_in(letter_role role) { return role >> 1; }
constexpr int least_digit_in(letter_role role) { return static_cast<int>(role & 1); }
constexpr digit_mask digits_for(letter_role role, digit_mask usable) {
  return usable & ~static_cast<digit_mask>(least_digit_in(role));
}

// Once sorted, it is the same for sums that differ only in the names of their letters, or in the order of the letters
// in a column.
struct sum_pattern {
  int size = 0;
  letter_role roles[max_base]{};
};

// False if two letters have the same role, and then `sorted` has no meaning.
// Hot. A role's place is the number of smaller roles, which takes no branch to find. Equal roles leave a place empty.
constexpr bool sort_roles(const sum_pattern& pattern, sum_pattern& sorted) {
  const int size = sorted.size = pattern.size;
  uint64 filled = 0;
  for (int letter = 0; letter < size; ++letter) {
    const letter_role role = pattern.roles[letter];
    int place = 0;
    for (int other = 0; other < size; ++other) place += pattern.roles[other] < role ? 1 : 0;
    sorted.roles[place] = role;
    filled |= uint64{1} << place;
  }
  return filled == (uint64{1} << size) - 1;
}

// Neighbours in a walk share most of their words, so this keeps its weights and changes only what differs.
class sum_weights {
 public:
  constexpr explicit sum_weights(const word_pool& pool) : pool_(pool) {
    for (int64 room = max_total / (max_addends + 1); room >= pool.rules.base; room /= pool.rules.base) ++most_places_;
  }

  // False if weights cannot express the sum: a word is too long for them, or a letter is not plain.
  constexpr bool find_pattern(candidate words, sum_pattern& pattern, meter& work) {
    letter_mask letters = 0;
    letter_mask nonzero = 0;
    for (const int index : words) {
      const listed_word& word = pool_.list.words.items[index];
      if (word.places > most_places_) return false;
      letters |= word.letters;
      if (word.places >= pool_.shortest_nonzero) nonzero |= letter_mask{1} << pool_.list.letters_of(word)[0];
    }
    if (!pool_.are_plain(letters)) return false;
    change_to(words, work);

    int count = 0;
    for (; letters != 0; letters &= letters - 1) {
      const int letter = ALPHAMETIC_LOWEST_BIT(letters);
      pattern.roles[count++] = role_of(weights_[letter], (nonzero >> letter & 1) != 0);
    }
    pattern.size = count;
    return true;
  }

 private:
  const word_pool& pool_;
  int most_places_ = 0;
  vector<int> held_;  // the candidate that has these weights
  int64 weights_[alphabet_size]{};

  constexpr void change_to(candidate words, meter& work) {
    const int count = static_cast<int>(words.size());
    if (count != held_.size) {
      held_ = vector<int>(count);
      std::fill(held_.begin(), held_.end(), nowhere);
      std::fill_n(weights_, alphabet_size, 0);
    }
    for (int at = 0; const int word : words) {
      int& held = held_.items[at++];
      if (held == word) continue;
      const int sign = at < count ? 1 : -1;
      if (held != nowhere) add(held, -sign, work);
      add(word, sign, work);
      held = word;
    }
  }

  constexpr void add(int index, int64 place_value, meter& work) {
    const listed_word& word = pool_.list.words.items[index];
    const unsigned char* const letters = pool_.list.letters_of(word);
    const int base = pool_.rules.base;
    work.spend(generator_cost::candidate_word + generator_cost::weighed_place * word.places);
    for (int place = word.places; place-- > 0; place_value *= base) weights_[letters[place]] += place_value;
  }
};

}  // namespace alphametic::detail
