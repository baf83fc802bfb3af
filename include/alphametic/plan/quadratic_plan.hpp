// What each level of the search for a quadratic form needs to know about its variable and those after it.
#pragma once

#include "quadratic_form.hpp"

namespace alphametic::detail {

// A sum of coefficients, the positive ones apart from the negative. Times digits from `least` to `most` it is at most
// up * most + down * least, and at least up * least + down * most.
struct signed_sum {
  int64 up = 0, down = 0;

  constexpr void add(int64 coefficient) { (coefficient > 0 ? up : down) += coefficient; }
};

// Arrays are by level.
template <on_demand Use>
struct quadratic_plan {
  static constexpr int64 beyond_any_total = 2 * max_total;

  int64 constant = 0;
  int64 weights[most_ordered_variables];
  int64 pairs[most_ordered_variables][most_ordered_variables];  // [level][that level or a later one]
  signed_sum pairs_of[most_ordered_variables];                  // the pairs of a level
  signed_sum pairs_after[most_ordered_variables];               // the pairs of all later levels
  // Residues: the later variables add only multiples of their common divisor, so the total must already be one. A level
  // that raises that divisor by one column has the place value above it in `column_end`. Where that is not the whole
  // test, `modulus` is the divisor. Either is 0 if there is nothing to test.
  int64 column_end[most_ordered_variables], modulus[most_ordered_variables];

  // Arranges the variables of `unordered` in `order`. Returns the effort of choosing it.
  constexpr int make(const quadratic_form<Use>& form, int base, const levels& unordered, levels& order) {
    const int count = unordered.count;
    digit_order<Use> chooser;
    int64 divisors[most_ordered_variables];
    for (int variable = 0; variable < count; ++variable)
      divisors[variable] = describe(form, variable, count, base, chooser);
    const int effort = chooser.choose(unordered, base - base / 8, order);

    constant = form.pairs[count][count];
    signed_sum later_pairs;
    int64 later_divisor = 0;
    for (int level = count; level-- > 0;) {
      const int u = order.variables[level];
      weights[level] = form.pairs[u][count];
      signed_sum own;
      for (int later = level; later < count; ++later) {
        const int v = order.variables[later];
        own.add(pairs[level][later] = u < v ? form.pairs[u][v] : form.pairs[v][u]);
      }
      pairs_of[level] = own;
      pairs_after[level] = later_pairs;
      modulus[level] = later_divisor == 0 ? beyond_any_total : later_divisor;
      later_pairs = {later_pairs.up + own.up, later_pairs.down + own.down};
      later_divisor = common_divisor_of(divisors[u], later_divisor);
    }
    choose_residue_tests(count, base);
    return effort;
  }

 private:
  // Needs the common divisor of each level's later variables in `modulus`.
  constexpr void choose_residue_tests(int count, int base) {
    int64 tested = 1;
    for (int level = 1; level + 1 < count; ++level) {
      const int64 divisor = modulus[level], column = tested * base;
      const bool ends_column =
          divisor != beyond_any_total && divisor % column == 0 && pairs[level][level] % column == 0;
      column_end[level] = ends_column ? column : 0;
      if (divisor == tested || divisor == column_end[level]) modulus[level] = 0;
      tested = divisor;
    }
    // Ranges leave the last variable only the digit that makes the total 0, unless it is squared.
    column_end[count - 1] = 0;
    modulus[count - 1] = pairs[count - 1][count - 1] == 0 ? 0 : beyond_any_total;
  }

  // Tells `chooser` of one variable, and returns the common divisor of all that multiplies it.
  static constexpr int64 describe(const quadratic_form<Use>& form, int variable, int count, int base,
                                  digit_order<Use>& chooser) {
    int64 divisor = magnitude_of(form.pairs[variable][count]), influence = divisor;
    for (int other = 0; other < count; ++other) {
      const int64 pair = other < variable ? form.pairs[other][variable] : form.pairs[variable][other];
      if (pair == 0) continue;
      if (divisor != 1) divisor = common_divisor_of(pair, divisor);
      influence += magnitude_of(pair) * (other == variable ? base : base / 2);
    }
    int column = 0;
    for (int64 rest = divisor; column < most_ordered_columns && rest % base == 0; rest /= base) ++column;
    chooser.influence[variable] = influence;
    chooser.column[variable] = column;
    return divisor;
  }
};

}  // namespace alphametic::detail
