// The words that an addend may be. Each addend's list is the part of the one before that still fits.
#pragma once

#include "../core/meter.hpp"
#include "costs.hpp"
#include "word_pool.hpp"

namespace alphametic::detail {

// A list within the stack, largest word first.
struct option_range {
  int begin = 0, end = 0;

  [[nodiscard]] constexpr int size() const { return end - begin; }
};

class option_stack {
 public:
  vector<option> all;

  constexpr explicit option_stack(const word_pool& pool)
      : words_(pool.list.words.items), counted_(~pool.loose_letters), digit_count_(pool.digit_count) {}

  // Whether there are digits enough for these letters.
  [[nodiscard]] constexpr bool fit(letter_mask letters) const {
    return ALPHAMETIC_BIT_COUNT(letters & counted_) <= digit_count_;
  }

  // The first option whose word fails `test`, which all the later ones must fail too.
  template <std::predicate<const listed_word&> Test>
  constexpr int first_to_fail(option_range range, Test test, meter& work) const {
    const auto passes = [&](const option& each) {
      work.spend(generator_cost::size_probe);
      return test(words_[each.word]);
    };
    return static_cast<int>(std::partition_point(all.items + range.begin, all.items + range.end, passes) - all.items);
  }

  // Copies the options that fit beside `letters` to a new list, which replaces everything from `top` on.
  constexpr option_range keep_those_that_fit(option_range range, letter_mask letters, int top, meter& work) {
    work.spend(generator_cost::option * range.size());
    all.size = top;
    all.reserve(top + range.size());
    option* const items = all.items;
    int end = top;
    // Hot. A processor would rather write each option, and then overwrite it, than guess whether it fits.
    for (int at = range.begin; at < range.end; ++at) {
      items[end] = items[at];
      end += fit(letters | items[at].letters) ? 1 : 0;
    }
    all.size = end;
    return {top, end};
  }

 private:
  const listed_word* words_;
  letter_mask counted_;
  int digit_count_;
};

}  // namespace alphametic::detail
