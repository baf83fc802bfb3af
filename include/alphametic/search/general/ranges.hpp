// The way up: the range of each expression from those of its operands. Both ends of a range are values that differ
// from every other by a multiple of its stride, so a range knows its low digits as well as its high ones.
#pragma once

#include "domain_store.hpp"

namespace alphametic::detail::general {

// Shaped for the constant evaluator: most expressions are sums, and a call costs it more than an addend.
template <on_demand Use>
constexpr void refresh_sum(const network<Use>& net, expression& sum) {
  const expression* const all = net.expressions.items;
  const operand* const operands = net.operands.items;
  int64 low = sum.constant;
  int64 high = low;
  int64 stride = 0;
  for (int i = sum.first, end = sum.end; i < end; ++i) {
    const expression& source = all[operands[i].source];
    const int64 weight = operands[i].weight;
    const int64 step = weight * source.stride;
    low += weight * (weight > 0 ? source.low : source.high);
    high += weight * (weight > 0 ? source.high : source.low);
    if (step != 0) stride = stride % step == 0 ? step : step % stride == 0 ? stride : common_divisor_of(stride, step);
  }
  sum.low = low;
  sum.high = high;
  sum.stride = stride < 0 ? -stride : stride;
}

// Moves the ends of a range inward to the nearest values that are `sample` plus a multiple of `stride`.
constexpr range aligned(range x, int64 sample, int64 stride) {
  return {x.low + floor_remainder(sample - x.low, stride), x.high - floor_remainder(x.high - sample, stride)};
}

template <on_demand Use, class Formula = deferred_enum<Use, general::formula>>
constexpr void refresh_other(const network<Use>& net, expression& at) {
  const expression& a = net.expressions.items[net.operands.items[at.first].source];
  const expression& b = net.expressions.items[net.operand_of(at, 1)];
  const formula kind = at.kind;
  const bool has_two = kind != Formula::sum && at.end - at.first <= 2;
  range value =
      has_two ? range_of<Use>(kind, {a.low, a.high}, {b.low, b.high}, only_zero, at.constant) : net.evaluate(at);
  int64 stride = 1;
  if (value.low != value.high && a.stride + b.stride != 2 && at.is_finite && a.is_finite && b.is_finite) {
    const bool has_fixed_divisor = b.stride == 0 && b.low > 0;
    if (kind == Formula::product && (a.stride == 0 || b.stride == 0)) {
      stride = magnitude_of(a.stride == 0 ? a.low * b.stride : b.low * a.stride);
    } else if (kind == Formula::remainder && has_fixed_divisor) {
      stride = common_divisor_of(a.stride, b.low);
      value = aligned(value, a.low, stride);
    } else if (kind == Formula::modular_power && b.stride == 0 && net.expressions[net.operand_of(at, 2)].stride == 0) {
      stride = common_divisor_of(a.stride, value.high + 1);
      value = aligned(value, modular_power<Use>(a.low, b.low, stride), stride);
    } else if (kind == Formula::product || (kind == Formula::power && b.stride == 0 && a.low >= 0)) {
      stride = common_divisor_of(a.stride, b.stride);
    }
  }
  at.low = value.low;
  at.high = value.high;
  at.stride = is_single(value) ? 0 : stride;
}

template <on_demand Use>
constexpr void refresh_ranges(domain_store<Use>& store) {
  const network<Use>& net = store.net;
  expression* const all = net.expressions.items;
  const variable_set stale = store.stale;
  int64 steps = cost::visit * net.expressions.size;
  for (int node = net.puzzle_variables, end = net.expressions.size; node < end; ++node) {
    if ((all[node].depends & stale) == 0) continue;
    expression& at = all[node];
    if (at.kind == formula::sum && at.is_finite) {
      steps += cost::refresh + at.steps;
      refresh_sum(net, at);
    } else if (at.kind != formula::variable) {
      const bool is_quick = needs_single_operands(at.kind) && all[net.operand_of(at, 0)].stride != 0;
      steps += cost::refresh + (is_quick ? cost::saturating_range : at.steps);
      refresh_other(net, at);
    }
  }
  store.stale = 0;
  store.steps_of_catching_up += steps;
}

}  // namespace alphametic::detail::general
