// Pruning from the right: where a sum's residue depends on one variable alone, that variable's digits are sieved.
#pragma once

#include "domain_store.hpp"

namespace alphametic::detail::general {

// In place of a residue: the expression is a prime, and so shares no factor with a smaller number.
inline constexpr int64 coprime = unbounded;

// The expression must be `residue` plus a multiple of `modulus`, which is 0 for an equation. The next column of a sum
// is its stride times the base. If every addend but one variable is settled that far, that variable must fit it.
template <on_demand Use, class Formula = late<general::formula, Use>>
constexpr bool sieve(domain_store<Use>& store, int node, int64 residue, int64 modulus) {
  const network<Use>& net = store.net;
  const expression& sum = net[node];
  // It is `rest` + `weight` * the variable `place`, give or take a multiple of `modulus`.
  int place = sum.kind == Formula::variable ? node : nowhere;
  int64 weight = 1;
  int64 rest = sum.constant;
  if (sum.kind == Formula::sum && sum.is_finite && sum.stride != 0 && sum.stride <= unbounded / net.base) {
    store.steps += cost::narrowed_addend * (sum.end - sum.first);
    const int64 column = sum.stride * net.base;
    for (int i = sum.end; i-- > sum.first;) {
      const operand& addend = net.operands.items[i];
      const expression& source = net.expressions.items[addend.source];
      const int64 step = addend.weight * source.stride;
      if (step % column == 0) {
        rest += addend.weight * source.low;
        modulus = common_divisor_of(step, modulus);
      } else if (place == nowhere && source.kind == Formula::variable) {
        place = addend.source;
        weight = addend.weight;
      } else {
        return true;
      }
    }
  }
  if (place == nowhere || modulus <= 1 || (residue == coprime && sum.low <= modulus)) return true;
  store.steps += (residue == coprime ? cost::saturating_range : cost::sieved_digit) * net.base;
  digit_mask kept = 0;
  for (digit_mask left = net[place].digits; left != 0; left &= left - 1) {
    const int64 value = rest + weight * ALPHAMETIC_LOWEST_BIT(left);
    if (residue == coprime ? common_divisor_of(value, modulus) == 1 : (value - residue) % modulus == 0)
      kept |= left & -left;
  }
  return store.narrow(place, kept);
}

}  // namespace alphametic::detail::general
