// Comparisons and tests of whole numbers, each as bounds on some expressions.
#pragma once

#include "long_arithmetic.hpp"

namespace alphametic::detail::general {

// What to go back to after a relation inside another.
struct nesting {
  int first_demand;
  bool was_stated;
};

// A relation that the puzzle states becomes constraints. One inside `or`, `not` or `count` becomes an expression
// whose value is 1 or 0. Both are written as a run of demands.
template <on_demand Use>
class conditions : public long_arithmetic<Use> {
  using formula = late<general::formula, Use>;
  using operation = late<detail::operation, Use>;

 public:
  using below = long_arithmetic<Use>;
  using cells = list<cell, Use>;
  using below::net, below::add_variable, below::constant, below::apply, below::absolute, below::within, below::add,
      below::finish_sum, below::require, below::one, below::size_of, below::fits, below::is_finite, below::node_of,
      below::add_to, below::limbs_of, below::multiply, below::remainder, below::grow, below::places_of,
      below::is_worth_limbs, below::cells_of;

  // Set if the letters take every digit.
  int letter_count = 0;
  int64 sum_of_letters = 0;

  int origin = nowhere;  // the relation in hand
  bool is_stated = true;
  bool from_right = false;

  using long_arithmetic<Use>::long_arithmetic;

  constexpr void demand(int node, range bounds) {
    const expression& at = net[node];
    if (at.low >= bounds.low && at.high <= bounds.high) return;
    if (at.kind == formula::sum && at.is_finite && at.end == at.first + 1 &&
        magnitude_of(net.operands[at.first].weight) == 1) {
      const range shifted = sum_range<Use>(bounds, only(-at.constant));
      return demand(net.operands[at.first].source, net.operands[at.first].weight == 1 ? shifted : negated(shifted));
    }
    if (!is_stated) return demands_.push_back(within(node, bounds));
    constraint& stated = require(node, bounds, origin);
    stated.from_right = stated.from_right || from_right;
  }

  // Demands between these two calls are not stated. The result is 1 where they are all met.
  constexpr nesting begin_truth() {
    const nesting outer{demands_.size, is_stated};
    is_stated = false;
    return outer;
  }
  constexpr int end_truth(nesting outer) {
    const int count = demands_.size - outer.first_demand;
    while (demands_.size > outer.first_demand) add(demands_[--demands_.size], 1);
    is_stated = outer.was_stated;
    return within(finish_sum(), {count, unbounded});
  }

  // An expression with the sign of x, where 0 counts as positive. The limbs below the last cannot change it.
  constexpr int sign_carrier(const cells& x) {
    if (fits(x)) return node_of(x);
    const list<int, Use> limbs = limbs_of(x, false);
    return limbs[limbs.size - 1];
  }

  constexpr void demand_zero(const cells& x) {
    if (fits(x)) return demand(node_of(x), only_zero);
    for (const int limb : limbs_of(x, false)) demand(limb, only_zero);
    // Ranges cannot tell two huge numbers apart, but their remainders by a large prime nearly always can.
    if (!is_finite(x)) demand(remainder(x, constant(1'000'003)), only_zero);
  }

  constexpr void demand_not_zero(const cells& x) {
    if (fits(x)) return demand(absolute(node_of(x)), positive);
    const nesting outer = begin_truth();
    demand_zero(x);
    demand(end_truth(outer), only_zero);
  }

  // Compares x with 0.
  constexpr void demand_comparison(operation op, const cells& x) {
    if (op == operation::equal) return demand_equation(x);
    if (op == operation::not_equal) return demand_not_zero(x);
    cells excess;
    add_to(excess, x, op == operation::greater || op == operation::greater_equal ? 1 : -1);
    if (op == operation::greater || op == operation::less) excess.push_back({one, 0, -1});
    demand(sign_carrier(excess), not_negative);
  }

  constexpr void demand_prime(const cells& x) {
    const int number = node_of(x);
    const int64 divisor = sure_divisor(x);
    if (divisor > 1) demand(number, only(divisor));
    demand(apply(formula::prime, number), only_one);
  }

  // Demands that x, which is not negative, is a square or a cube, and gives its root.
  constexpr cells demand_power(const cells& x, int degree) {
    const int places = (places_of(x) + degree - 1) / degree;
    // A long word of few letters has fewer values than roots, and ranges cannot prune the digits of those.
    const bool has_few_roots = fits(x) || places <= 2 * net.puzzle_variables;
    if (is_stated && has_few_roots && places > 0 &&
        net.variables.size + places <= net.puzzle_variables + most_root_digits) {
      cells root = unknown_root(x, degree, places);
      const cells difference = excess_of_power(root, degree, x);
      // Only an exact equation gives each solution just one root.
      if (net[sign_carrier(difference)].is_exact) {
        demand_equation(difference);
        return root;
      }
      for (const cell& each : root) net[each.source].digits = 1;
    }
    const int number = node_of(x);
    cells root = cells_of(apply(formula::root, number, constant(degree)));
    demand_equation(excess_of_power(root, degree, x));
    return root;
  }

  // A wildcard takes whatever digit the other side gives, and so rules nothing out. The search starts from the left
  // unless far fewer of them stand on the right.
  constexpr void demand_equation(const cells& difference) {
    int width = 0;
    for (const cell& each : difference) width = each.column >= width ? each.column + 1 : width;
    int balance = 0;
    for (const cell& each : difference) {
      if (each.source >= net.puzzle_variables || (net.variables[each.source].member_of & wildcard_group) == 0) continue;
      balance += 2 * each.column >= width ? 1 : 2 * each.column + 1 < width ? -1 : 0;
    }
    from_right = balance > 1;
    demand_zero(difference);
    from_right = false;
  }

  // Needs x >= 0.
  constexpr cells power_of(const cells& x, int64 exponent) {
    if (exponent == 0) return cells_of(one);
    if (exponent == 1) return x;
    if (exponent == 2) return multiply(x, x);
    const int places = places_of(x);
    if (raised<Use>(size_of(x), exponent) < unbounded || places == 0 || !is_worth_limbs(times(places, exponent))) {
      const int base = node_of(x);
      return grow(formula::power, base, constant(exponent));
    }
    const cells half = power_of(x, exponent / 2);
    if (exponent % 2 == 0) return multiply(half, half);
    return multiply(multiply(half, half), x);
  }

 private:
  static constexpr int most_root_digits = 200;

  list<int, Use> demands_;

  constexpr cells excess_of_power(const cells& root, int degree, const cells& x) {
    cells excess = power_of(root, degree);
    add_to(excess, x, -1);
    return excess;
  }

  // There are far fewer roots than numbers, so the search is given the root's digits as variables. A prime that
  // divides x divides the root too, and is taken out of it.
  constexpr cells unknown_root(const cells& x, int degree, int places) {
    const int64 divisor = sure_divisor(x);
    int64 factor = 1;
    for (int64 prime = 2; prime < net.base; ++prime) {
      if (divisor % prime == 0 && may_be_prime<Use>(prime)) factor *= prime;
    }
    int64 first_digit = net.base - 1;
    if (fits(x)) first_digit = floor_root<Use>(net[node_of(x)].high, degree) / raised<Use>(net.base, places - 1);
    cells root;
    for (int column = places; column-- > 0;) {
      const int index = net.variables.size;
      const int64 highest = column + 1 < places ? net.base - 1 : first_digit / factor;
      const variable_set bit = variable_set{1} << (puzzle_bits + index % (64 - puzzle_bits));
      net.variables.push_back({.node = add_variable((digit_mask{2} << highest) - 1, bit, index), .column = column});
      root.push_back({net.variables[index].node, column, factor});
    }
    return root;
  }

  // Casting out nines, in any base: a number and the sum of its digits leave the same remainder by base - 1. If each
  // digit is some letter's and each letter stands in x once, that sum is known. Gives a number that divides x.
  constexpr int64 sure_divisor(cells x) {
    for (cell& each : x) each.column = 0;
    if (!fits(x)) return 1;
    const expression sum = net[node_of(x)];
    if (sum.kind != formula::sum || sum.end - sum.first != letter_count || letter_count == 0) return 1;
    const int64 weight = net.operands[sum.first].weight;
    for (const operand& each : net.operands_of(sum)) {
      if (each.weight != weight || each.source >= net.puzzle_variables || !net.variables[each.source].is_letter)
        return 1;
    }
    return common_divisor_of(sum.constant + weight * sum_of_letters, net.base - 1);
  }
};

}  // namespace alphametic::detail::general
