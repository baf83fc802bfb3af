// Shows that no word at all could be the last addend of a sum, so that the walk need not try those of the list.
//
// All that matters of that word is, for each place, which letter of the others it holds or which new one. A long list
// has far more short words than there are such spellings, and would hold up its first puzzle for minutes.
#pragma once

#include "sum_counter.hpp"

namespace alphametic::detail {

class lookahead {
 public:
  // For fewer words than this it is not worth asking.
  static constexpr int fewest_words = 1024;

  constexpr explicit lookahead(const word_pool& pool) : pool_(pool), weights_(pool), counter_(pool) {}

  // `others` are the other addends and the total. It gives up, with false, rather than try many spellings for each of
  // the `word_count` words that it could save.
  constexpr bool rules_out(candidate others, int shortest, int longest, int word_count, meter& work) {
    if (!pool_.are_plain(~letter_mask{0}) || !weights_.find_pattern(others, pattern_, work)) return false;
    spellings_left_ = (std::min)(word_count / words_per_spelling, most_spellings);
    int64 spellings = 1;  // roughly
    for (int place = 0; place < longest && spellings <= spellings_left_; ++place)
      spellings *= pattern_.size + place / 2;
    if (spellings > spellings_left_) return false;

    int64 first_weight = 1;
    for (int places = 1; places <= longest; ++places) {
      if (places >= shortest && may_complete(first_weight, places >= pool_.shortest_nonzero, work)) return false;
      first_weight *= pool_.rules.base;
    }
    return true;
  }

 private:
  static constexpr int words_per_spelling = 4;
  static constexpr int most_spellings = 20'000;

  const word_pool& pool_;
  sum_weights weights_;
  sum_counter counter_;
  sum_pattern pattern_;
  int spellings_left_ = 0;

  // Tries each letter in the place of this weight, and in those after it.
  constexpr bool may_complete(int64 weight, bool is_nonzero, meter& work) {
    if (weight == 0) return --spellings_left_ < 0 || counter_.decide(pattern_, work) != uniqueness::not_unique;
    const int known = pattern_.size;
    bool is_possible = false;
    for (int letter = 0; letter <= known && letter < pool_.digit_count && !is_possible; ++letter) {
      const letter_role before = letter < known ? pattern_.roles[letter] : 0;
      pattern_.size = (std::max)(known, letter + 1);
      pattern_.roles[letter] = role_of(weight_in(before) + weight, is_nonzero || least_digit_in(before) == 1);
      is_possible = may_complete(weight / pool_.rules.base, false, work);
      pattern_.roles[letter] = before;
    }
    pattern_.size = known;
    return is_possible;
  }
};

}  // namespace alphametic::detail
