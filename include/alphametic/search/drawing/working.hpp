// A figure that is partly filled in, and the tests that say whether it can still be finished.
#pragma once

#include "../../plan/drawing/clues.hpp"
#include "../../plan/drawing/schedule.hpp"
#include "assignment.hpp"
#include "fans.hpp"

namespace alphametic::detail::skeleton {

// Of a total, in units of `one`.
template <on_demand Use>
struct range {
  int least;
  int most;
};

template <on_demand Use>
class working {
  using meter = late<detail::meter, Use>;

 public:
  assignment<Use> given;
  list<const cell<Use>*, Use> columns;  // of the factor
  list<digit_mask, Use> by_slot;        // of the schedule

  constexpr working(const clues<Use>& found, int test_count)
      : given(found.shape),
        columns(found.shape.width),
        by_slot(2 * found.shape.rows.size + test_count),
        shape_(found.shape),
        found_(found) {
    for (int index = 0; index < shape_.rows.size; ++index) by_slot[index] = shape_.domains[found.multipliers[index]];
  }

  constexpr bool passes(const test<Use>& tried, meter& work) {
    work.left -= cost::slow_test;
    switch (tried.kind) {
      case test_kind::sum:
        return sum_may_fit(tried, work);
      case test_kind::sift:
        return (by_slot.items[tried.result] = sift(tried, work)) != 0;
      case test_kind::product: {
        work.left -= cost::giving;
        const int multiplier = given.digits.items[found_.multipliers.items[tried.row]];
        return given.give(tried.place, multiplier * columns.items[tried.column]->start / one % shape_.base);
      }
      default:
        return remainder_may_be_less(tried.column, work);
    }
  }

  // Of the `options` for the last symbol that a sum waits for, those that its two highest columns do not rule out. The
  // total is linear in that symbol's digit, so adding up with 0 and with 1 gives it for all.
  constexpr digit_mask sift_by_sum(const test<Use>& tried, symbol place, digit_mask options, meter& work) {
    const int base = shape_.base;
    const int lowest = tried.lowest < tried.column ? tried.column - 1 : tried.column;
    const digit_mask wanted = given.options(tried.place);
    if (wanted == 0) return 0;
    given.digits.items[place] = 0;
    const auto with_0 = add_columns(tried, lowest, work);
    given.digits.items[place] = 1;
    const auto with_1 = add_columns(tried, lowest, work);
    given.digits.items[place] = unknown;
    // Each total has been rounded down.
    const range<Use> slope{with_1.least - with_0.least - (with_1.least > with_0.least ? 1 : 0),
                           with_1.most - with_0.most + 1};
    work.left -= cost::sifting_by_sum;
    for (digit_mask left = options; left != 0; left &= left - 1) {
      work.left -= cost::trying_term;
      const int value = ALPHAMETIC_LOWEST_BIT(left);
      const int least = (with_0.least + value * slope.least) / one;
      // From the least total to the next one that ends in a wanted digit.
      const int gap = ALPHAMETIC_LOWEST_BIT(wanted >> least % base | wanted << (base - least % base));
      if (least + gap > (with_0.most + 1 + value * slope.most) / one) options ^= digit_mask{1} << value;
    }
    return options;
  }

 private:
  const figure<Use>& shape_;
  const clues<Use>& found_;

  constexpr digit_mask sift(const test<Use>& tried, meter& work) const {
    const digit_mask* const giving = columns.items[tried.column]->multipliers;
    const digit_mask left = by_slot.items[tried.source];
    const int known = given.digits.items[tried.place];
    if (known != unknown) return left & giving[known];
    const digit_mask barred = shape_.every_digit & ~given.options(tried.place);
    work.spend(cost::slow_test + (barred > 1 ? shape_.base : 0));
    return left & ~union_of<Use>(barred, giving, 1);
  }

  constexpr bool remainder_may_be_less(int lowest, meter& work) const {
    for (int column = shape_.width - 2; column >= lowest; --column) {
      work.spend(cost::slow_test);
      const int left = given.digits.items[shape_.remainder.at(column)];
      const int divisor = given.digits.items[shape_.factor.at(column)];
      if (left != divisor) return left < divisor;
    }
    return lowest > 0;
  }

  // The total in the tested column with its carry, from adding up the columns from `lowest` on. A term is a multiplier
  // times a digit of the factor. In the lowest column the digit has its fraction, which stands for the columns below.
  // The loops are hot, and so work on local pointers.
  constexpr range<Use> add_columns(const test<Use>& tried, int lowest, meter& work) const {
    const digit* const digits = given.digits.items;
    const int* const by = found_.multipliers.items;
    const int* const shifts = found_.shifts.items;
    const auto* const cells = columns.items;
    range<Use> total{0, 0};
    for (int column = lowest; column <= tried.column; ++column) {
      const auto& terms = found_.columns.items[column];
      const int last = terms.last_row < tried.row ? terms.last_row : tried.row;
      int index = terms.first_row;
      work.left -= cost::adding_column + (last < index ? 0 : cost::adding_term * (last - index));
      int known = digits[terms.of_remainder];
      if (column == lowest && lowest > 0) {
        bounds sum = 0;
        for (; index <= last; ++index) sum += digits[by[index]] * cells[column - shifts[index]]->size;
        total = {known * one + static_cast<int>(sum % high_half),
                 (known + terms.left_out) * one + static_cast<int>(sum / high_half)};
      } else {
        for (; index <= last; ++index) known += digits[by[index]] * cells[column - shifts[index]]->value;
        total = {known * one + total.least / shape_.base, known * one + total.most / shape_.base};
      }
    }
    return total;
  }

  // Takes in ever more of the lower columns, until the carry is settled or rules the symbol out.
  constexpr bool sum_may_fit(const test<Use>& tried, meter& work) {
    digit_mask& is_in_doubt = by_slot.items[tried.result] = tried.source == nowhere ? 1 : by_slot.items[tried.source];
    if (is_in_doubt == 0) return true;
    const int base = shape_.base;
    const digit_mask wanted = given.options(tried.place);
    work.left -= cost::testing_sum;
    for (int lowest = tried.column;; lowest -= tried.column - lowest + 1) {
      const auto total = add_columns(tried, lowest > 0 ? lowest : 0, work);
      const int first = total.least / one % base;
      const int doubt = total.most / one - total.least / one;
      const digit_mask from_first = wanted >> first | wanted << (base - first);  // bit k: the total k above the least
      if (from_first == 0 || ALPHAMETIC_LOWEST_BIT(from_first) > doubt) return false;
      is_in_doubt = doubt == 0 ? 0 : 1;
      if (doubt == 0) return given.give(tried.place, first);
      if (lowest <= tried.lowest) return true;
    }
  }
};

}  // namespace alphametic::detail::skeleton
