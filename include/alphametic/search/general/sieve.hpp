// Pruning from the right: where a sum's residue depends on one variable alone, that variable's digits are sieved.
#pragma once

#include "domain_store.hpp"

namespace alphametic::detail::general {

// An expression is `rest` + `weight` * the variable `node`, give or take a multiple of `modulus`.
struct lowest_place {
  int node = nowhere;
  int64 weight = 1;
  int64 rest = 0;
  int64 modulus = 0;
};

// The next column of a sum is its stride times the base. Every addend but one variable must be settled that far.
template <on_demand Use, class Formula = deferred_enum<Use, general::formula>>
constexpr lowest_place lowest_place_of(domain_store<Use>& store, int node) {
  const network<Use>& net = store.net;
  const expression& sum = net.expressions.items[node];
  if (sum.kind == Formula::variable) return {.node = node};
  if (sum.kind != Formula::sum || !sum.is_finite || sum.stride == 0 || sum.stride > unbounded / net.base) return {};
  store.steps += cost::narrowed_addend * (sum.end - sum.first);
  const int64 column = sum.stride * net.base;
  lowest_place found{.rest = sum.constant};
  for (int i = sum.end; i-- > sum.first;) {
    const operand& addend = net.operands.items[i];
    const expression& source = net.expressions.items[addend.source];
    const int64 step = addend.weight * source.stride;
    if (step % column == 0) {
      found.rest += addend.weight * source.low;
      found.modulus = common_divisor_of(step, found.modulus);
    } else if (found.node == nowhere && source.kind == Formula::variable) {
      found.node = addend.source;
      found.weight = addend.weight;
    } else {
      return {};
    }
  }
  return found;
}

// Keeps the digits of a place with which the value of its expression passes a test.
template <on_demand Use, class Test>
constexpr bool sieve(domain_store<Use>& store, const lowest_place& place, Test passes) {
  store.steps += cost::sieved_digit * store.net.base;
  digit_mask kept = 0;
  for (digit_mask left = store.net.expressions[place.node].digits; left != 0; left &= left - 1) {
    if (passes(place.rest + place.weight * ALPHAMETIC_LOWEST_BIT(left))) kept |= left & -left;
  }
  return store.narrow(place.node, kept);
}

// The expression must be `residue` plus a multiple of `modulus`, which is 0 for an equation.
template <on_demand Use>
constexpr bool sieve_by_residue(domain_store<Use>& store, int node, int64 residue, int64 modulus) {
  const lowest_place place = lowest_place_of(store, node);
  const int64 known = place.node == nowhere ? 0 : common_divisor_of(place.modulus, modulus);
  return known <= 1 || sieve(store, place, [=](int64 value) { return (value - residue) % known == 0; });
}

// A prime shares no factor with a smaller number.
template <on_demand Use>
constexpr bool sieve_for_prime(domain_store<Use>& store, int node) {
  const lowest_place place = lowest_place_of(store, node);
  const int64 known = common_divisor_of(place.modulus, store.net.base);
  if (place.node == nowhere || store.net.expressions[node].low <= known) return true;
  store.steps += cost::saturating_range * store.net.base;
  return sieve(store, place, [=](int64 value) { return common_divisor_of(value, known) == 1; });
}

}  // namespace alphametic::detail::general
