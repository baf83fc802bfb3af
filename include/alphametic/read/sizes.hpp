// Bounds the value of each node by the lengths of its words, to rule out readings whose sides can never meet.
#pragma once

#include "costs.hpp"
#include "draft.hpp"

namespace alphametic::detail::reader {

// Bounds stop at `endless`. As an upper bound that is no bound at all, and likewise its negative as a lower one.
template <on_demand Use>
struct bounds {
  int64 low;
  int64 high;
};

template <on_demand Use>
struct size_checker {
  using int64 = late<detail::int64, Use>;
  using node = late<detail::node, Use>;
  using operation = late<detail::operation, Use>;
  using bounds = reader::bounds<Use>;

  static constexpr int64 endless = int64{1} << 61;

  late<draft, Use>& out;
  bounds* known;  // by node
  int& next;
  int count;

  constexpr bool is_done() const { return next == count || out.is_impossible; }

  constexpr int step() {
    const node& at = out.nodes[next];
    bounds& value = known[next++] = {0, 0};
    if (operand_count(at.op) == 0) {
      for (int i = at.left; i < at.left + at.right && is_word(at.op); ++i) {
        const digit_mask digits = out.digits_for(out.places[i]);
        value = product(value, {out.rules.base, out.rules.base});
        if (digits != 0) value = sum(value, {ALPHAMETIC_LOWEST_BIT(digits), ALPHAMETIC_HIGHEST_BIT(digits)});
      }
      return cost::bounds * at.right;
    }
    value = bounds_of(at.op, known[at.left], known[operand_count(at.op) == 2 ? at.right : at.left]);
    if (at.must_hold && is_comparison(at.op) && at.op != operation::not_equal) {
      out.is_impossible = (value.high < 0 && at.op != operation::less && at.op != operation::less_equal) ||
                          (value.low > 0 && at.op != operation::greater && at.op != operation::greater_equal);
    }
    return cost::bounds * (at.op == operation::power || at.op == operation::factorial ? 20 : 2);
  }

 private:
  static constexpr int64 clamped(int64 value) {
    return value > endless ? endless : value < -endless ? -endless : value;
  }
  static constexpr int64 times(int64 a, int64 b) { return b != 0 && a > endless / b ? endless : a * b; }
  static constexpr bounds product(bounds a, bounds b) { return {times(a.low, b.low), times(a.high, b.high)}; }

  static constexpr bounds sum(bounds a, bounds b) {
    return {a.low == -endless || b.low == -endless ? -endless : clamped(a.low + b.low),
            a.high == endless || b.high == endless ? endless : clamped(a.high + b.high)};
  }

  // Of base^factors, or of factors! if the base is negative.
  static constexpr int64 repeated(int64 base, int64 factors) {
    int64 whole = 1;
    for (int i = 1; i <= factors && i < 64; ++i) whole = times(whole, base < 0 ? i : base);
    return whole;
  }

  // Of a comparison, the difference of its sides.
  static constexpr bounds bounds_of(operation op, bounds left, bounds right) {
    if (op == operation::add) return sum(left, right);
    if (op == operation::subtract || is_comparison(op)) return sum(left, {-right.high, -right.low});
    if (op == operation::negate) return {-left.high, -left.low};
    if (op == operation::power && left.low > 0 && right.high < 0) return {0, 1};
    if (left.low >= 0 && right.low >= 0) {
      if (op == operation::multiply) return product(left, right);
      if (op == operation::factorial) return {repeated(-1, left.low), repeated(-1, left.high)};
      if (op == operation::power)
        return {repeated(left.low, right.low > 0 || left.low > 0 ? right.low : 1), repeated(left.high | 1, right.high)};
      if (op == operation::modulo) return {0, right.high};
      if (op == operation::floor_divide && right.low > 0 && left.high < endless) return {0, left.high / right.low};
      if (op == operation::exact_root || (op == operation::divide && right.low > 0)) return {0, left.high};
    }
    return {-endless, endless};
  }
};

}  // namespace alphametic::detail::reader
