// Numbers the letters of a list from 0 to 63, so that a set of letters is one machine word.
#pragma once

#include <algorithm>
#include <concepts>

#include "../../core/vector.hpp"

namespace alphametic::detail {

// Bit n stands for letter n.
using letter_mask = uint64;
inline constexpr int alphabet_size = 64;

template <storable T>
constexpr void insert_at(vector<T>& items, const T* place, const T& item) {
  const auto index = place - items.begin();
  items.push_back(item);
  std::rotate(items.begin() + index, items.end() - 1, items.end());
}

// Past 64 letters, several share a number. So a count of bits is never too high, but may be too low.
class alphabet {
 public:
  // Returns the letter's number: the first, from a place that its code picks, that is free or is its own.
  constexpr int add(char32_t folded) {
    const int home = static_cast<int>(folded % alphabet_size);
    for (int probe = 0; probe < alphabet_size; ++probe) {
      const int number = (home + probe) % alphabet_size;
      if (letters_[number] == 0) letters_[number] = folded;
      if (letters_[number] == folded) return number;
    }
    shared_ |= letter_mask{1} << home;
    const char32_t* const place = std::lower_bound(latecomers_.begin(), latecomers_.end(), folded);
    if (place == latecomers_.end() || *place != folded) insert_at(latecomers_, place, folded);
    return home;
  }

  // The numbers that stand for more than one letter.
  [[nodiscard]] constexpr letter_mask shared() const { return shared_; }

  // The numbers that may stand for a letter that passes `test`.
  template <std::predicate<char32_t> Test>
  [[nodiscard]] constexpr letter_mask where(Test test) const {
    letter_mask found = 0;
    for (int number = 0; number < alphabet_size; ++number)
      if (letters_[number] != 0 && test(letters_[number])) found |= letter_mask{1} << number;
    for (const char32_t letter : latecomers_)
      if (test(letter)) found |= letter_mask{1} << letter % alphabet_size;
    return found;
  }

 private:
  char32_t letters_[alphabet_size]{};
  vector<char32_t> latecomers_;  // the letters that found no number free, in order
  letter_mask shared_ = 0;
};

}  // namespace alphametic::detail
