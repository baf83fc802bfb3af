// The steps of a search through a figure, and the tests that follow each.
//
// The multipliers that a row has left are never overwritten, so going back needs no undoing. Each set has a slot:
// first those that the rows start with, then the one that each has chosen, and then what each test leaves. The slot
// of a test of a sum says whether the clue is still in doubt.
#pragma once

#include "../../puzzle/view.hpp"
#include "list.hpp"

namespace alphametic::detail::skeleton {

enum class test_kind : unsigned char {
  sift,       // keeps the multipliers of a row that put the symbol in this column of the factor
  product,    // the row has its multiplier, so the symbol gets its digit
  sum,        // the row's running sum can have the symbol in this column of the figure
  remainder,  // it can still be less than the factor, by the places from this column up
};

template <on_demand Use>
struct test {
  test_kind kind;
  symbol place;
  int row;
  int column;
  // The slots of the row's multipliers, or of the sum's doubt, before and after it. A sum starts with `nowhere`.
  int source = 0;
  int result = 0;
  int lowest = 0;           // for a sum: the lowest column that is known
  bool sifts_step = false;  // it is worth putting all the digits of its step to it at once
};

enum class step_kind : unsigned char {
  column,      // chooses a cell for a column of the factor
  multiplier,  // chooses the digit of a row
  variable,    // chooses a digit of the remainder, or of a letter that only a side condition has
};

template <on_demand Use>
struct step {
  step_kind kind;
  symbol place;
  int index;  // the column or the row
  // Its tests run from `first_test` to the next step's. Those before `first_slow_test` sift by one known digit.
  int first_test;
  int first_slow_test;
  // For a multiplier: the slots with the digits that are left for it, and with the one that it takes.
  int source = 0;
  int result = 0;
  // For a column: whether its neighbours are known. Beyond both ends of the factor they are.
  bool has_below = false;
  bool has_above = false;
  // The symbol is a wildcard that bears on no other, so it can take any digit of its domain and needs no undoing.
  bool is_free = false;
  digit_mask domain = 0;
  int cost_of_choice = 0;
};

template <on_demand Use>
struct schedule {
  list<step<Use>, Use> steps;  // and one more, which only ends the tests
  list<test<Use>, Use> tests;
  int64 cost_to_make = 0;
  int64 expected_cost = 0;  // of the whole search
  int solution_bits = 0;    // the logarithm of the expected number of solutions
};

}  // namespace alphametic::detail::skeleton
