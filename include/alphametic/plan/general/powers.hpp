// Recognises the sums of powers that the search can walk.
#pragma once

#include "network.hpp"

namespace alphametic::detail::general {

// The exponent, if an expression is a known power of its operand `a`, which is not negative; otherwise 0.
template <on_demand Use, class Formula = late<general::formula, Use>>
constexpr int64 degree_of(const network<Use>& net, const expression& at) {
  if (at.first == at.end || net[at.a].least < 0) return 0;
  if (at.kind == Formula::product) return at.a == at.b ? 2 : 0;
  return at.kind == Formula::power && net[at.b].depends == 0 && net[at.b].low < unbounded ? net[at.b].low : 0;
}

// Whether a sum is two or more powers of words that share no variable, and a constant.
template <on_demand Use>
constexpr bool is_sum_of_powers(const network<Use>& net, const expression& sum) {
  variable_set seen = 0;
  for (const operand& each : net.operands_of(sum)) {
    const expression& at = net[each.source];
    if (degree_of(net, at) == 0 || (seen & at.depends) != 0) return false;
    seen |= at.depends;
  }
  return sum.is_finite && sum.end - sum.first >= 2;
}

}  // namespace alphametic::detail::general
