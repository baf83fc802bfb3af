// All the multiples of a number at once, one column at a time.
//
// Put a point before the columns that lie below some column, which gives a fraction x. The multiple by m then carries
// floor(m * x) into that column. This changes only where x passes a fraction with a denominator below the base, so
// those fractions cut [0, 1) into a few classes, 28 in base 10, and the class of x fixes the carry of every multiple.
//
// A cell is a digit with the class below it. It fixes one column of every multiple, and the class above. Cells are
// numbered in the order of their values, so those that lead to one class have consecutive numbers.
#pragma once

#include "../../core/digits.hpp"
#include "list.hpp"

namespace alphametic::detail::skeleton {

// Each list is by class, and has one more item for the end of the last.
template <on_demand Use>
struct carry_classes {
  int count = 0;
  // The fraction at which a class starts.
  list<int, Use> numerators;
  list<int, Use> denominators;
  list<int, Use> first_cells;  // of those that lead to it

  constexpr explicit carry_classes(int base) : numerators(base * base), denominators(base * base) {
    // The Farey sequence: each fraction follows from the two before it.
    int* const above = numerators.items;
    int* const below = denominators.items;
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
  }
};

}  // namespace alphametic::detail::skeleton
