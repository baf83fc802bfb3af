// The exact meaning of each operation and test, on numbers of any size.
#pragma once

#include "large.hpp"
#include "number_theory.hpp"

namespace alphametic::detail::exact {

enum class held : unsigned char {
  in_place,   // as top / bottom
  elsewhere,  // as the large number whose index is `top`
  undefined,
  undecided,  // it rests on numbers too large to compute, and may be undefined
};

// `bottom` is 0 unless it is held in place. The value of a relation is `yes`, `no` or `undecided`.
template <on_demand Use>
struct value {
  using int64 = late<detail::int64, Use>;

  int64 top;
  int64 bottom;
  late<held, Use> where;

  friend constexpr bool is_number(const value& x) { return x.where == held::in_place || x.where == held::elsewhere; }
  friend constexpr bool is_zero(const value& x) { return x.top == 0 && x.bottom == 1; }

  friend constexpr value opposite(const value& claim) { return {claim.bottom - claim.top, claim.bottom, claim.where}; }
  friend constexpr value both(const value& a, const value& b) { return is_zero(b) || a.top == 1 ? b : a; }
  friend constexpr value either(const value& a, const value& b) { return b.top == 1 || is_zero(a) ? b : a; }
};

template <on_demand Use>
class arithmetic {
  using operation = late<detail::operation, Use>;
  using fraction = exact::fraction<Use>;

 public:
  using large = exact::large<Use>;
  using value = exact::value<Use>;

  static constexpr value zero{0, 1, held::in_place};
  static constexpr value no = zero;
  static constexpr value yes{1, 1, held::in_place};
  static constexpr value undefined{0, 0, held::undefined};
  static constexpr value undecided{0, 0, held::undecided};

  static constexpr value whole(int64 x) { return {x, 1, held::in_place}; }
  static constexpr value truth_of(bool holds) { return holds ? yes : no; }

  bool has_met_large_prime = false;

  constexpr arithmetic(meter& work, int most_bits) : work_(work), beyond_{work, most_bits} {}

  // A whole number that fits goes back to machine integers.
  constexpr value keep(large&& x) {
    work_.spend(cost::copy.of(limbs_in(x)));
    const fraction fitted = x.known && is_one(x.value.bottom) ? fraction_from(x.value) : fraction{};
    if (fitted.bottom == 1) return whole(fitted.top);
    kept_.push_back(moved(x));
    return {kept_.size - 1, 0, held::elsewhere};
  }

  constexpr large widened(const value& x) const {
    if (x.where == held::elsewhere) return kept_.items[x.top];
    return fraction{x.top, x.bottom};
  }

  constexpr value apply(operation op, const value& a, const value& b) {
    work_.spend(cost::operation);
    if (a.where == held::undefined || b.where == held::undefined) return undefined;
    if (!is_number(a) || !is_number(b)) return undecided;
    if (const value defined = is_defined(op, a, b); defined.top != 1) return without_result(defined);
    if (a.bottom != 0 && b.bottom != 0) {
      const fraction result = machine_arithmetic<Use>::calculate(op, {a.top, a.bottom}, {b.top, b.bottom}, work_);
      if (result.bottom != 0) return {result.top, result.bottom, held::in_place};
    }
    return keep(beyond_.calculate(op, widened(a), widened(b)));
  }

  constexpr value apply(operation op, const value& x) {
    if (!is_number(x) || op == operation::truth) return x;
    if (op == operation::negate) return apply(operation::subtract, zero, x);
    const value not_negative = compare(operation::greater_equal, x, zero);
    if (op == operation::absolute && is_zero(not_negative)) return apply(operation::negate, x);
    const value defined = op == operation::factorial ? both(not_negative, is_whole(x)) : not_negative;
    if (defined.top != 1) return without_result(defined);
    if (op == operation::absolute) return x;
    if (op == operation::factorial) return factorial(x);
    const value result = root(x, 2);
    if (op == operation::floor_root) return result;
    const value is_exact = compare(operation::equal, apply(operation::multiply, result, result), x);
    return is_exact.top == 1 ? result : without_result(is_exact);
  }

  constexpr value compare(operation op, const value& a, const value& b) {
    work_.spend(cost::relation);
    const value gap = a.bottom == 1 && b.bottom == 1 ? whole(a.top - b.top) : apply(operation::subtract, a, b);
    if (gap.where == held::undefined) return no;
    const int64 sign = gap.where == held::elsewhere ? sign_of(kept_.items[gap.top]) : gap.top;
    if (sign < 0) return truth_of(op == operation::less || op == operation::less_equal || op == operation::not_equal);
    if (sign > 0) {
      return truth_of(op == operation::greater || op == operation::greater_equal || op == operation::not_equal);
    }
    if (!is_zero(gap)) return undecided;
    return truth_of(op == operation::equal || op == operation::less_equal || op == operation::greater_equal);
  }

  constexpr value test(operation op, const value& x) {
    if (!is_number(x)) return x.where == held::undefined ? no : undecided;
    if (const value wholeness = is_whole(x); wholeness.top != 1) return wholeness;
    if (op == operation::even) return is_even(x);
    if (op == operation::odd) return opposite(is_even(x));
    if (op == operation::prime) return is_prime(x);
    if (op == operation::cube) return is_power(apply(operation::absolute, x), 3);
    if (op == operation::square) return is_power(x, 2);
    // x = n(n + 1) / 2 exactly when 8x + 1 = (2n + 1)^2.
    return is_power(apply(operation::add, apply(operation::multiply, x, whole(8)), whole(1)), 2);
  }

 protected:
  late<meter, Use>& work_;

 private:
  large_arithmetic<Use> beyond_;
  vector<large> kept_;

  static constexpr value without_result(const value& defined) { return is_zero(defined) ? undefined : undecided; }

  constexpr value is_defined(operation op, const value& a, const value& b) {
    if (op == operation::add || op == operation::subtract || op == operation::multiply) return yes;
    if (op == operation::common_divisor) return both(is_whole(a), is_whole(b));
    if (op != operation::power) return compare(operation::not_equal, b, zero);
    // 0 has no negative powers.
    const value not_negative = compare(operation::greater_equal, b, zero);
    return both(is_whole(b),
                not_negative.top == 1 ? yes : either(not_negative, compare(operation::not_equal, a, zero)));
  }

  constexpr value is_whole(const value& x) const {
    if (x.where == held::in_place) return truth_of(x.bottom == 1);
    const large& number = kept_.items[x.top];
    if (number.known) return truth_of(is_one(number.value.bottom));
    if (number.rough.form != parity::perhaps_fraction) return yes;
    return number.rough.sign != 0 && number.rough.high < 0 ? no : undecided;
  }

  // The rest need a whole x.

  constexpr value is_even(const value& x) {
    if (x.bottom == 1) return truth_of(x.top % 2 == 0);
    work_.spend(cost::estimate);
    const auto form = estimate_of(kept_.items[x.top]).form;
    return form == parity::whole ? undecided : truth_of(form == parity::even);
  }

  constexpr value is_prime(const value& x) {
    if (const value is_past_one = compare(operation::greater, x, whole(1)); is_past_one.top != 1) return is_past_one;
    if (x.bottom == 1) return truth_of(number_theory<Use>::is_prime(magnitude(x.top), work_));
    const large& n = kept_.items[x.top];
    if (n.known && n.value.top.size <= 2)
      return truth_of(number_theory<Use>::is_prime(two_limbs(n.value.top, 0), work_));
    has_met_large_prime = true;
    return undecided;
  }

  constexpr value is_power(const value& x, int degree) {
    if (const value not_negative = compare(operation::greater_equal, x, zero); not_negative.top != 1)
      return not_negative;
    const value base = root(x, magnitude(degree));
    const value square = apply(operation::multiply, base, base);
    return compare(operation::equal, degree == 2 ? square : apply(operation::multiply, square, base), x);
  }

  // Rounded down. This one takes any x >= 0.
  constexpr value root(const value& x, uint64 degree) {
    work_.spend(cost::machine_root);
    if (x.bottom != 0) return whole(static_cast<int64>(number_theory<Use>::root(magnitude(x.top / x.bottom), degree)));
    const value rounded = apply(operation::floor_divide, x, whole(1));
    if (rounded.bottom == 1) return root(rounded, degree);
    return compare(operation::greater, rounded, zero).top == 1 ? keep(beyond_.root_of(widened(rounded), degree))
                                                               : undecided;
  }

  constexpr value factorial(const value& n) {
    constexpr int64 largest_that_fits = 20;
    if (n.bottom != 1 || n.top > largest_that_fits) return keep(beyond_.factorial(widened(n)));
    int64 result = 1;
    for (int64 factor = 2; factor <= n.top; ++factor) result *= factor;
    return whole(result);
  }
};

}  // namespace alphametic::detail::exact
