// The digits that a search has given to letters and wildcards, under the rules for sharing them.
#pragma once

#include "../../plan/drawing/figure.hpp"

namespace alphametic::detail::skeleton {

inline constexpr digit unknown = max_base;

// A symbol that has got its digit, and the digits that were closed before that.
template <on_demand Use>
struct gift {
  int place;
  digit_mask closed_to_letters;
  digit_mask closed_to_wildcards;
};

template <on_demand Use>
class assignment {
 public:
  list<digit, Use> digits;     // by symbol
  list<gift<Use>, Use> gifts;  // the first `count`, in the order in which they were made
  int count = 0;

  constexpr explicit assignment(const figure<Use>& shape) : digits(shape.domains.size), shape_(shape) {
    gifts.reserve(digits.size);
    for (int place = 0; place < shape.domains.size; ++place)
      digits.items[place] = place < first_variable ? static_cast<digit>(place) : unknown;
  }

  // Returns false if they clash.
  constexpr bool give_forced_digits() {
    for (const int place : shape_.forced) {
      if (!give(place, ALPHAMETIC_LOWEST_BIT(shape_.domains[place]))) return false;
    }
    return true;
  }

  constexpr digit_mask options(int place) const {
    if (digits.items[place] != unknown) return digit_mask{1} << digits.items[place];
    return shape_.domains.items[place] &
           ~(shape_.is_letter.items[place] != 0 ? closed_to_letters_ : closed_to_wildcards_);
  }

  // Returns false if the symbol cannot be that digit.
  constexpr bool give(int place, int value) {
    if (digits.items[place] != unknown) return digits.items[place] == value;
    const digit_mask bit = digit_mask{1} << value;
    const bool is_letter = shape_.is_letter.items[place] != 0;
    if ((shape_.domains.items[place] & ~(is_letter ? closed_to_letters_ : closed_to_wildcards_) & bit) == 0)
      return false;
    gifts.items[count++] = {place, closed_to_letters_, closed_to_wildcards_};
    if (is_letter ? shape_.letters_differ : shape_.wildcards_avoid_letters) closed_to_letters_ |= bit;
    if (is_letter && shape_.wildcards_avoid_letters) closed_to_wildcards_ |= bit;
    digits.items[place] = static_cast<digit>(value);
    return true;
  }

  constexpr void go_back_to(int earlier_count) {
    if (count == earlier_count) return;
    while (count > earlier_count) digits.items[gifts.items[--count].place] = unknown;
    closed_to_letters_ = gifts.items[count].closed_to_letters;
    closed_to_wildcards_ = gifts.items[count].closed_to_wildcards;
  }

 private:
  const figure<Use>& shape_;
  digit_mask closed_to_letters_ = 0;
  digit_mask closed_to_wildcards_ = 0;
};

}  // namespace alphametic::detail::skeleton
