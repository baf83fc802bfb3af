// Works a figure out as a pupil would, once the factor, the multipliers and the remainder have their digits.
#pragma once

#include "../../plan/drawing/costs.hpp"
#include "assignment.hpp"

namespace alphametic::detail::skeleton {

template <on_demand Use>
class completion {
 public:
  const int64 steps;  // that one takes

  constexpr explicit completion(const figure<Use>& shape)
      : steps(int64{cost::completing_place} * (shape.rows.size + 2) * shape.width * (shape.is_division ? 2 : 1)),
        shape_(shape),
        running_sum_(shape.rows[shape.rows.size - 1].product.begin + shape.width) {}

  // Gives every other place its digit. Returns false if one refuses.
  constexpr bool work_out(assignment<Use>& given) {
    const digit* const digits = given.digits.items;
    const int base = shape_.base;
    int* const sum = running_sum_.items;
    for (int column = 0; column < running_sum_.size; ++column) sum[column] = digits[shape_.remainder.at(column)];
    for (const auto& line : shape_.rows) {
      const int shift = line.product.begin;
      int carry = 0;
      int sum_carry = 0;
      for (int column = shift; column < shift + shape_.width; ++column) {
        const int product = carry + digits[line.multiplier] * digits[shape_.factor.at(column - shift)];
        const int term = product % base;
        carry = product / base;
        sum[column] += term + sum_carry;
        sum_carry = sum[column] >= base ? 1 : 0;
        sum[column] -= sum_carry * base;
        if (!given.give(line.product.at(column), term)) return false;
      }
      for (int column = line.sum.begin; line.sum.units != nullptr && column < shift + shape_.width; ++column) {
        if (!given.give(line.sum.at(column), sum[column])) return false;
      }
    }
    return true;
  }

 private:
  const figure<Use>& shape_;
  list<int, Use> running_sum_;
};

}  // namespace alphametic::detail::skeleton
