// The choices from the root of the search tree to where the search stands.
#pragma once

#include "../../core/on_demand.hpp"
#include "../../puzzle/view.hpp"
#include "../progress.hpp"

namespace alphametic::detail::general {

// The ways to search a subtree.
enum class gear : unsigned char { careful, tail, none };

template <on_demand Use>
struct choice {
  int variable = nowhere;  // the root has none, and one digit
  digit_mask untried = 1;
  int taken = 0;  // the digit that the choices below it follow from
  int pivot = 0;  // digits are tried upward from here, and then downward

  gear searched_in = gear::none;
  int64 began = 0;  // on the search's clock

  // These two are not kept over a pause.
  int trail_mark = 0;  // the store's trail before this choice
  int branch = 0;      // the observer's number for `taken`

  constexpr int next_digit() const {
    const digit_mask upward = untried >> pivot << pivot;
    return upward != 0 ? ALPHAMETIC_LOWEST_BIT(upward) : ALPHAMETIC_HIGHEST_BIT(untried);
  }

  // A bookmark has room for three numbers a variable, so the small ones share one.
  constexpr void save(bookmark& place) const {
    place.write((((variable + 1) * field + taken) * field + pivot) * field + static_cast<int>(searched_in));
    place.write_digits(untried);
    place.write(began);
  }

  constexpr void resume(bookmark_reader& place) {
    const int packed = place.read_int();
    searched_in = static_cast<gear>(packed % field);
    pivot = packed / field % field;
    taken = packed / field / field % field;
    variable = packed / field / field / field - 1;
    untried = place.read_digits();
    began = place.read();
  }

 private:
  static constexpr int field = 64;
};

}  // namespace alphametic::detail::general
