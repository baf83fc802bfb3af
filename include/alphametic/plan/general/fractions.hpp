// The operations of the language on fractions, written with whole numbers. Where one can be undefined, it demands
// that it is not.
#pragma once

#include "conditions.hpp"

namespace alphametic::detail::general {

template <on_demand Use>
class fractions : public conditions<Use> {
  using operation = late<detail::operation, Use>;

 public:
  using below = conditions<Use>;
  using cells = list<cell, Use>;
  using below::net, below::constant, below::apply, below::absolute, below::within, below::weighted_sum, below::one,
      below::fits, below::node_of, below::add_to, below::multiply, below::quotient, below::remainder, below::grow,
      below::places_of, below::demand, below::sign_carrier, below::demand_not_zero, below::demand_prime,
      below::demand_power, below::power_of, below::cells_of;

  struct fraction {
    cells top;
    cells bottom;  // positive; empty stands for 1
  };

  using conditions<Use>::conditions;

  constexpr void add_fraction(fraction& x, const fraction& y, int64 sign) {
    if (y.bottom.size != 0) x.top = multiply(x.top, y.bottom);
    add_to(x.top, times_bottom(y.top, x), sign);
    if (y.bottom.size != 0) x.bottom = times_bottom(y.bottom, x);
  }

  constexpr fraction unary(operation op, const fraction& x) {
    if (op == operation::negate) return {negative_of(x.top), x.bottom};
    if (op == operation::absolute) return {absolute_of(x.top), x.bottom};
    demand(sign_carrier(x.top), not_negative);
    if (op == operation::exact_root) return {demand_power(whole(x), 2), {}};
    if (op == operation::factorial) return {grow(formula::factorial, node_of(whole(x))), {}};
    return {cells_of(apply(formula::root, node_of(floor_of(x)), constant(2))), {}};
  }

  constexpr fraction binary(operation op, const fraction& x, const fraction& y) {
    if (op == operation::multiply) return product_of(x, y);
    if (op == operation::divide) return quotient_of(x, y);
    if (op == operation::floor_divide) return {floor_of(quotient_of(x, y)), {}};
    if (op == operation::modulo) return remainder_of(x, y);
    if (op == operation::power) return raise(x, whole(y));
    const int a = absolute(node_of(whole(x)));
    return {cells_of(apply(formula::common_divisor, a, absolute(node_of(whole(y))))), {}};
  }

  constexpr void demand_test(operation op, const fraction& x) {
    cells number = whole(x);
    if (op == operation::prime) return demand_prime(number);
    if (op == operation::even || op == operation::odd) {
      const int parity = remainder(number, constant(2));
      return demand(parity, op == operation::even ? only_zero : only_one);
    }
    if (op == operation::cube) return static_cast<void>(demand_power(absolute_of(number), 3));
    demand(sign_carrier(number), not_negative);
    if (op == operation::triangular) {  // 8 * n(n + 1)/2 + 1 is (2n + 1)^2
      number = multiply(number, cells_of(constant(8)));
      number.push_back({one, 0, 1});
    }
    demand_power(number, 2);
  }

  constexpr cells floor_of(const fraction& x) {
    if (x.bottom.size == 0) return x.top;
    return quotient(x.top, x.bottom);
  }

 private:
  constexpr cells times_bottom(const cells& x, const fraction& y) {
    if (y.bottom.size == 0) return x;
    return multiply(x, y.bottom);
  }

  constexpr cells negative_of(const cells& x) {
    cells result;
    add_to(result, x, -1);
    return result;
  }

  // -1 where `truth` is 1, otherwise 1.
  constexpr cells minus_if(int truth) { return cells_of(weighted_sum(one, 1, truth, -2)); }
  constexpr int is_negative(const cells& x) { return within(sign_carrier(x), negative); }
  constexpr cells sign_of(const cells& x) { return minus_if(is_negative(x)); }
  constexpr bool is_signed(const cells& x) { return net[sign_carrier(x)].low < 0; }

  constexpr cells absolute_of(const cells& x) {
    if (!is_signed(x)) return x;
    if (fits(x) || places_of(x) == 0) return cells_of(absolute(node_of(x)));
    return multiply(x, sign_of(x));
  }

  constexpr cells whole(const fraction& x) {
    if (x.bottom.size != 0) demand(remainder(x.top, node_of(x.bottom)), only_zero);
    return floor_of(x);
  }

  constexpr fraction product_of(const fraction& x, const fraction& y) {
    if (x.bottom.size == 0) return {multiply(x.top, y.top), y.bottom};
    return {multiply(x.top, y.top), times_bottom(x.bottom, y)};
  }

  constexpr fraction quotient_of(const fraction& x, const fraction& y) {
    demand_not_zero(y.top);
    fraction result{times_bottom(x.top, y), times_bottom(absolute_of(y.top), x)};
    if (is_signed(y.top)) result.top = multiply(result.top, sign_of(y.top));
    if (result.bottom.size == 0) result.bottom = cells_of(one);  // a divisor of 0, which has no cells
    return result;
  }

  // It has the sign of the divisor.
  constexpr fraction remainder_of(const fraction& x, const fraction& y) {
    const int divisor = x.bottom.size == 0 && y.bottom.size == 0 ? node_of(y.top) : nowhere;
    if (divisor != nowhere && net[divisor].low > 0) return {cells_of(remainder(x.top, divisor)), {}};
    const fraction ratio = quotient_of(x, y);
    fraction result =
        product_of({cells_of(remainder(ratio.top, node_of(ratio.bottom))), x.bottom}, {cells_of(one), y.bottom});
    if (is_signed(y.top)) result.top = multiply(result.top, sign_of(y.top));
    return result;
  }

  // x^n is x^up / x^down, where one of the two is 0.
  constexpr fraction raise(const fraction& x, const cells& exponent) {
    const int n = node_of(exponent);
    if (net[n].low >= 0) return raise(x, n);
    const int size = absolute(n);
    const fraction up = raise(x, apply(formula::product, size, within(n, positive)));
    return quotient_of(up, raise(x, apply(formula::product, size, within(n, negative))));
  }

  constexpr fraction raise(const fraction& x, int exponent) {
    fraction result{natural_power(absolute_of(x.top), exponent), {}};
    if (x.bottom.size != 0) result.bottom = natural_power(x.bottom, exponent);
    if (!is_signed(x.top)) return result;
    const int is_odd = apply(formula::remainder, exponent, constant(2));
    result.top = multiply(result.top, minus_if(apply(formula::product, is_odd, is_negative(x.top))));
    return result;
  }

  constexpr cells natural_power(const cells& x, int exponent) {
    const range n = net[exponent];
    if (is_single(n)) return power_of(x, n.low);
    return grow(formula::power, node_of(x), exponent);
  }
};

}  // namespace alphametic::detail::general
