// The steps of a search through a figure, and the tests that follow each.
//
// The multipliers that a row has left are never overwritten, so going back needs no undoing. Each set has a slot:
// first those that the rows start with, then the one that each has chosen, and then what each test leaves.
#pragma once

#include "../../puzzle/view.hpp"
#include "list.hpp"

namespace alphametic::detail::skeleton {

enum class test_kind : unsigned char {
  sift,       // keeps the multipliers of a row that put the symbol in this column of the factor
  product,    // the row has its multiplier, so the symbol gets its digit
  sum,        // the row's running sum can have the symbol in this column of the figure
  exact_sum,  // it does have it, as all the columns below are known
  remainder,  // it can still be less than the factor
};

struct test {
  test_kind kind;
  symbol place;
  int row;
  int column;
  // For a sift: the slots of the row's multipliers before and after it.
  int source = 0;
  int result = 0;
};

enum class step_kind : unsigned char {
  column,      // chooses a cell for a column of the factor
  multiplier,  // chooses the digit of a row
  variable,    // chooses a digit of the remainder, or of a letter that only a side condition has
};

struct step {
  step_kind kind;
  symbol place;
  int index;  // the column or the row
  // Its tests run from `first_test` to the next step's. Those before `first_slow_test` sift by one known digit.
  int first_test;
  int first_slow_test;
  int source = 0;  // for a multiplier: the slot with the digits that are left for it
};

template <on_demand Use>
struct schedule {
  list<step, Use> steps;  // and one more, which only ends the tests
  list<test, Use> tests;
  int64 cost_to_make = 0;
  int64 expected_cost = 0;  // of the whole search
  int solution_bits = 0;    // the logarithm of the expected number of solutions
};

}  // namespace alphametic::detail::skeleton
