// All the multiples of a number at once, one column at a time.
//
// Put a point before the columns that lie below some column, which gives a fraction x. The multiple by m then carries
// floor(m * x) into that column. This changes only where x passes a fraction with a denominator below the base, so
// those fractions cut [0, 1) into a few classes, 28 in base 10, and the class of x fixes the carry of every multiple.
//
// A cell is a digit with the class below it. It fixes one column of every multiple, and the class above. Cells are
// numbered in the order of their values, so those that lead to one class have consecutive numbers.
#pragma once

#include "../../core/meter.hpp"
#include "../../core/owner.hpp"
#include "costs.hpp"
#include "list.hpp"

namespace alphametic::detail::skeleton {

struct cell {
  int value;  // the digit of the factor
  int class_below;
  int class_above;
  digit multiples[max_base];         // by multiplier: the digit of that multiple
  digit_mask multipliers[max_base];  // by digit: the multipliers that give it
};

template <on_demand Use>
class carry_classes {
 public:
  int count = 0;
  list<int, Use> first_cells;    // by class above, and one more for the end
  list<const cell*, Use> cells;  // null until fill() is called for it

  constexpr explicit carry_classes(int base) : base_(base), numerators_(base * base), denominators_(base * base) {
    // The Farey sequence: each fraction follows from the two before it.
    int* const above = numerators_.items;
    int* const below = denominators_.items;
    list<int, Use> class_of(base * base);  // by numerator and denominator, in lowest terms or not
    below[0] = above[1] = 1;
    below[1] = base - 1;
    for (; above[count] != below[count]; ++count) {
      for (int by = 1; by * below[count] < base; ++by) class_of[by * (above[count] * base + below[count])] = count;
      const int times = (base - 1 + below[count]) / below[count + 1];
      above[count + 2] = times * above[count + 1] - above[count];
      below[count + 2] = times * below[count + 1] - below[count];
    }
    // A class starts at p/q, where the digit is the whole part of base * p/q, and the class below starts at the rest.
    first_cells = list<int, Use>(count + 1);
    for (int index = 0; index <= count; ++index) {
      const int scaled = base * above[index];
      first_cells[index] = scaled / below[index] * count + class_of[scaled % below[index] * base + below[index]];
    }
    cells = list<const cell*, Use>(base * count);
  }

  // A large base has thousands of cells, of which a search may need a few.
  constexpr const cell* fill(int number, meter& work) {
    filled_.push_back({});
    cell& made = filled_[filled_.size - 1].make();
    cells[number] = &made;
    made.value = number / count;
    made.class_below = number % count;
    for (int stride = 1 << ALPHAMETIC_HIGHEST_BIT(static_cast<uint64>(count)); stride > 0; stride /= 2) {
      if (made.class_above + stride < count && first_cells.items[made.class_above + stride] <= number)
        made.class_above += stride;
    }
    const int denominator = denominators_[made.class_below];
    const int numerator = made.value * denominator + numerators_[made.class_below];
    for (int by = 0; by < base_; ++by) {
      const int value = by * numerator / denominator % base_;
      made.multiples[by] = static_cast<digit>(value);
      made.multipliers[value] |= digit_mask{1} << by;
    }
    work.spend(cost::filling_cell + cost::filling_multiple * base_);
    return &made;
  }

 private:
  int base_;
  list<owner<cell>, Use> filled_;
  // By class: the fraction at which it starts.
  list<int, Use> numerators_;
  list<int, Use> denominators_;
};

}  // namespace alphametic::detail::skeleton
