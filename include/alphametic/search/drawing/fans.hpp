// The cells that a column can take next to a known one, with tables that test them all at once.
#pragma once

#include "../../core/meter.hpp"
#include "../../core/owner.hpp"
#include "../../plan/drawing/carry_classes.hpp"
#include "../../plan/drawing/costs.hpp"

namespace alphametic::detail::skeleton {

// Bit k stands for cell k of a fan.
using cell_mask = uint64;

// Fractions are counted in 4096ths. That is above the square of any base, so no multiple is rounded past a carry.
inline constexpr int one = 4096;
// The least that a number can be, plus `high_half` times the most. So one operation adds or multiplies both.
using bounds = uint64;
inline constexpr bounds high_half = bounds{1} << 32;

template <on_demand Use>
struct cell {
  int value;  // the digit of the factor
  int class_below;
  int class_above;
  bounds size;  // of the digit with the fraction below it
  // Just above the least size, so that the multiple by m has the digit m * start / one % base in this column.
  int start;
  const digit_mask* multipliers;  // by digit: those whose multiples have it in this column
};

template <on_demand Use>
struct fan {
  list<cell<Use>, Use> cells;
  list<cell_mask, Use> giving;        // by digit and multiplier: the cells in which that multiple has that digit
  list<digit_mask, Use> multipliers;  // what the cells point to
  cell_mask every_cell = 0;
  digit_mask digits = 0;  // that its cells have
};

// Of the masks that a table has for some digits, at every `stride`th item.
template <on_demand Use>
constexpr uint64 union_of(late<digit_mask, Use> digits, const uint64* table, int stride) {
  uint64 all = 0;
  for (; digits != 0; digits &= digits - 1) all |= table[ALPHAMETIC_LOWEST_BIT(digits) * stride];
  return all;
}

// Fans are numbered. First come those that go up from each class, with a cell for each digit.
// Then come those that go down from each class, which takes several if it has more cells than a mask has room for.
template <on_demand Use>
class fans {
 public:
  const carry_classes<Use> classes;
  list<int, Use> first_below;       // by class, and one more for the end
  list<const fan<Use>*, Use> made;  // null until make() is called for it

  constexpr explicit fans(int base) : classes(base), first_below(classes.count + 1), base_(base) {
    first_below[0] = classes.count;
    for (int above = 0; above < classes.count; ++above) {
      const int cell_count = classes.first_cells.items[above + 1] - classes.first_cells.items[above];
      first_below.items[above + 1] = first_below.items[above] + (cell_count + most_cells - 1) / most_cells;
    }
    made = list<const fan<Use>*, Use>(first_below[classes.count]);
  }

  // A large base has a thousand fans, of which a search may need a few.
  constexpr const fan<Use>* make(int number, meter& work) {
    store_.push_back({});
    fan<Use>& result = store_[store_.size - 1].make();
    if (number < classes.count) {
      fill(result, number, classes.count, base_);
    } else {
      const int above = last_not_above(first_below, number);
      const int first = classes.first_cells[above] + (number - first_below[above]) * most_cells;
      const int left = classes.first_cells[above + 1] - first;
      fill(result, first, 1, left < most_cells ? left : most_cells);
    }
    work.spend(cost::making_fan + result.cells.size * (cost::making_cell + cost::making_multiple * base_));
    return made[number] = &result;
  }

  // The cells of the fan going up from one class that lead to another.
  constexpr cell_mask between(int below, int above) const {
    const int* const first = classes.first_cells.items + above;
    const int rounding = classes.count - 1 - below;
    return (cell_mask{1} << (first[1] + rounding) / classes.count) -
           (cell_mask{1} << (first[0] + rounding) / classes.count);
  }

 private:
  static constexpr int most_cells = 63;

  int base_;
  list<owner<fan<Use>>, Use> store_;

  static constexpr int last_not_above(const list<int, Use>& rising, int limit) {
    int index = 0;
    for (int stride = 1 << ALPHAMETIC_HIGHEST_BIT(static_cast<uint64>(rising.size)); stride > 0; stride /= 2) {
      if (index + stride < rising.size && rising.items[index + stride] <= limit) index += stride;
    }
    return index;
  }

  // With `count` cells, from the number `first` on.
  constexpr void fill(fan<Use>& result, int first, int stride, int count) const {
    const int base = base_;
    result = {list<cell<Use>, Use>(count), list<cell_mask, Use>(base * base), list<digit_mask, Use>(count * base),
              (cell_mask{1} << count) - 1};
    auto* const giving = result.giving.items;
    for (int index = 0, number = first; index < count; ++index, number += stride) {
      const int value = number / classes.count;
      const int below = number % classes.count;
      const auto* const p = classes.numerators.items + below;
      const auto* const q = classes.denominators.items + below;
      const int least = value * one + p[0] * one / q[0];
      const int most = value * one + p[1] * one / q[1] + 1;
      const int start = least + 1;
      auto* const multipliers = result.multipliers.items + index * base;
      result.cells.items[index] = {.value = value,
                                   .class_below = below,
                                   .class_above = last_not_above(classes.first_cells, number),
                                   .size = static_cast<bounds>(least) + high_half * static_cast<bounds>(most),
                                   .start = start,
                                   .multipliers = multipliers};
      result.digits |= digit_mask{1} << value;
      for (int by = 0; by < base; ++by) {
        const int shown = by * start / one % base;
        multipliers[shown] |= digit_mask{1} << by;
        giving[shown * base + by] |= cell_mask{1} << index;
      }
    }
  }
};

}  // namespace alphametic::detail::skeleton
