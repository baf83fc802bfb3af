// The digits that a search has given to letters and wildcards, under the rules for sharing them.
#pragma once

#include "../../plan/drawing/figure.hpp"

namespace alphametic::detail::skeleton {

inline constexpr digit unknown = max_base;

// All that it takes to go back to an earlier assignment.
struct assignment_mark {
  int given = 0;
  digit_mask closed_to_letters = 0;
  digit_mask closed_to_wildcards = 0;
};

template <on_demand Use>
class assignment {
 public:
  list<digit, Use> digits;  // by symbol
  list<int, Use> order;     // the first `now.given` are the symbols that have got a digit
  assignment_mark now;

  constexpr explicit assignment(const figure<Use>& shape)
      : digits(shape.domains.size), order(shape.domains.size), shape_(shape) {
    for (int place = 0; place < digits.size; ++place)
      digits.items[place] = place < first_variable ? static_cast<digit>(place) : unknown;
  }

  // Returns false if they clash.
  constexpr bool give_forced_digits() {
    for (const int place : shape_.forced) {
      if (!give(place, ALPHAMETIC_LOWEST_BIT(shape_.domains[place]))) return false;
    }
    return true;
  }

  [[nodiscard]] constexpr digit_mask options(int place) const {
    if (digits.items[place] != unknown) return digit_mask{1} << digits.items[place];
    return shape_.domains.items[place] &
           ~(shape_.is_letter.items[place] != 0 ? now.closed_to_letters : now.closed_to_wildcards);
  }

  // Returns false if the symbol cannot be that digit.
  constexpr bool give(int place, int value) {
    if (digits.items[place] != unknown) return digits.items[place] == value;
    const digit_mask bit = digit_mask{1} << value;
    if (shape_.is_letter.items[place] != 0) {
      if ((shape_.domains.items[place] & ~now.closed_to_letters & bit) == 0) return false;
      if (shape_.letters_differ) now.closed_to_letters |= bit;
      if (shape_.wildcards_avoid_letters) now.closed_to_wildcards |= bit;
    } else {
      if ((shape_.domains.items[place] & ~now.closed_to_wildcards & bit) == 0) return false;
      if (shape_.wildcards_avoid_letters) now.closed_to_letters |= bit;
    }
    digits.items[place] = static_cast<digit>(value);
    order.items[now.given++] = place;
    return true;
  }

  constexpr void go_back_to(const assignment_mark& earlier) {
    while (now.given > earlier.given) digits.items[order.items[--now.given]] = unknown;
    now.closed_to_letters = earlier.closed_to_letters;
    now.closed_to_wildcards = earlier.closed_to_wildcards;
  }

 private:
  const figure<Use>& shape_;
};

}  // namespace alphametic::detail::skeleton
