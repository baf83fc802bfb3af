// A figure that is partly filled in, and the tests that say whether it can still be finished.
#pragma once

#include "../../plan/drawing/carry_classes.hpp"
#include "../../plan/drawing/clues.hpp"
#include "../../plan/drawing/schedule.hpp"
#include "assignment.hpp"

namespace alphametic::detail::skeleton {

struct range {
  int least;
  int most;
};

template <on_demand Use>
class working {
 public:
  assignment<Use> given;
  list<const cell*, Use> columns;     // of the factor; null until one is chosen
  list<digit_mask, Use> multipliers;  // by slot of the schedule

  constexpr working(const figure<Use>& shape, const clues<Use>& found, int test_count)
      : given(shape),
        columns(shape.width),
        multipliers(2 * shape.rows.size + test_count),
        shape_(shape),
        found_(found),
        running_sum_(found.first_rows.size) {
    for (int index = 0; index < shape.rows.size; ++index)
      multipliers[index] = shape.domains[shape.rows[index].multiplier];
  }

  constexpr bool passes(const test& tried, meter& work) {
    switch (tried.kind) {
      case test_kind::sift:
        return (multipliers.items[tried.result] = sift(tried, work)) != 0;
      case test_kind::product: {
        const int multiplier = given.digits.items[shape_.rows.items[tried.row].multiplier];
        return given.give(tried.place, columns.items[tried.column]->multiples[multiplier]);
      }
      case test_kind::remainder:
        return remainder_may_be_less(work);
      default:
        return sum_may_fit(tried, work);
    }
  }

  // Once every choice is made: works out each row, and gives its places their digits. Returns false if one refuses.
  constexpr bool complete() {
    int* const sum = running_sum_.items;
    for (int column = 0; column < running_sum_.size; ++column)
      sum[column] = given.digits.items[shape_.remainder.at(column)];
    for (const row& line : shape_.rows) {
      const int multiplier = given.digits.items[line.multiplier];
      const int shift = line.product.begin;
      int carry = 0;
      for (int column = shift; column < shift + shape_.width; ++column) {
        const int term = columns.items[column - shift]->multiples[multiplier];
        if (!given.give(line.product.at(column), term)) return false;
        sum[column] += term + carry;
        carry = sum[column] >= shape_.base ? 1 : 0;
        sum[column] -= carry * shape_.base;
      }
      for (int column = line.sum.begin; line.sum.units != nullptr && column < shift + shape_.width; ++column) {
        if (!given.give(line.sum.at(column), sum[column])) return false;
      }
    }
    return true;
  }

 private:
  const figure<Use>& shape_;
  const clues<Use>& found_;
  list<int, Use> running_sum_;

  constexpr digit_mask sift(const test& tried, meter& work) const {
    const digit_mask* const giving = columns.items[tried.column]->multipliers;
    const digit_mask left = multipliers.items[tried.source];
    const int known = given.digits.items[tried.place];
    if (known != unknown) return left & giving[known];
    digit_mask barred = shape_.every_digit & ~given.options(tried.place);
    work.spend(cost::quick_test * ALPHAMETIC_BIT_COUNT(barred));
    digit_mask lost = 0;
    for (; barred != 0; barred &= barred - 1) lost |= giving[ALPHAMETIC_LOWEST_BIT(barred)];
    return left & ~lost;
  }

  constexpr bool remainder_may_be_less(meter& work) const {
    for (int column = shape_.width - 2; column >= 0; --column) {
      work.spend(cost::slow_test);
      const int left = given.digits.items[shape_.remainder.at(column)];
      const int divisor = given.digits.items[shape_.factor.at(column)];
      if (left == unknown || divisor == unknown) return true;
      if (left != divisor) return left < divisor;
    }
    return false;
  }

  // The total in the tested column with its carry, from adding up the columns from `lowest` on.
  constexpr range add_columns(const test& tried, int lowest, meter& work) const {
    const digit* const digits = given.digits.items;
    const cell* const* const cells = columns.items;
    const row* const rows = shape_.rows.items;
    const int base = shape_.base;
    // Each term of a sum adds at most 1 to a carry.
    range total{0, lowest == 0 ? 0 : base * (tried.row + 1)};
    for (int column = lowest; column <= tried.column; ++column) {
      const int first = found_.first_rows.items[column];
      const int last = found_.last_rows.items[column] < tried.row ? found_.last_rows.items[column] : tried.row;
      const int start = column < shape_.remainder.end ? digits[shape_.remainder.units[-column]] : 0;
      int open = start == unknown ? 1 : 0;
      int known = open == 0 ? start : 0;
      for (int index = first; index <= last; ++index) {
        const cell* const factor = cells[column - rows[index].product.begin];
        if (factor != nullptr && digits[rows[index].multiplier] != unknown)
          known += factor->multiples[digits[rows[index].multiplier]];
        else
          ++open;
      }
      total = {total.least / base + known, total.most / base + known + open * (base - 1)};
      work.left -= cost::adding_term * (last < first ? 3 : last - first + 4);
    }
    return total;
  }

  // Two columns nearly always settle the carry out of them.
  constexpr bool sum_may_fit(const test& tried, meter& work) {
    range total = add_columns(tried, tried.column > 2 ? tried.column - 2 : 0, work);
    if (total.least != total.most) {
      const digit_mask options = given.options(tried.place);
      while (total.least <= total.most && (options >> total.least % shape_.base & 1) == 0) {
        ++total.least;
        work.spend(cost::quick_test);
      }
      if (total.least > total.most) return false;
      if (tried.kind != test_kind::exact_sum) return true;
      total = add_columns(tried, 0, work);
    }
    return given.give(tried.place, total.least % shape_.base);
  }
};

}  // namespace alphametic::detail::skeleton
