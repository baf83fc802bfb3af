// Recognises the sums of powers that the search can walk.
#pragma once

#include "network.hpp"

namespace alphametic::detail::general {

// weight * base^degree
struct power_term {
  int base = nowhere;
  int64 degree = 0;
  int64 weight = 0;
};

// Its base is `nowhere` if the addend is no power with a known exponent.
template <on_demand Use, class Formula = deferred_enum<Use, general::formula>>
constexpr power_term power_in(const network<Use>& net, const operand& addend) {
  const expression& at = net.expressions.items[addend.source];
  if (at.kind != Formula::product && at.kind != Formula::power) return {};
  const int base = at.a;
  const int second = at.b;
  if (at.kind == Formula::product ? base != second : !is_single(net.range_at(second))) return {};
  if (net.expressions[base].least < 0) return {};
  return {base, at.kind == Formula::product ? 2 : net.range_at(second).low, addend.weight};
}

// Whether a sum is two or more powers of words that share no variable, and a constant.
template <on_demand Use>
constexpr bool is_sum_of_powers(const network<Use>& net, const expression& sum) {
  variable_set seen = 0;
  for (int i = sum.first; i < sum.end; ++i) {
    const variable_set own = net.expressions.items[net.operands.items[i].source].depends;
    if (power_in(net, net.operands.items[i]).base == nowhere || (seen & own) != 0) return false;
    seen |= own;
  }
  return sum.is_finite && sum.end - sum.first >= 2;
}

}  // namespace alphametic::detail::general
