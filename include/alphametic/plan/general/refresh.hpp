// The way up: the range of each expression from those of its operands. Both ends of a range are values that differ
// from every other by a multiple of its stride, so a range knows its low digits as well as its high ones.
#pragma once

#include "network.hpp"

namespace alphametic::detail::general {

// Both ways to refresh an expression return true if it has changed.
// Shaped for the constant evaluator: most expressions are sums, and a call costs it more than an addend.
template <on_demand Use>
constexpr bool refresh_sum(const network<Use>& net, expression& sum) {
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
  if (stride < 0) stride = -stride;
  if (low == sum.low && high == sum.high && stride == sum.stride) return false;
  sum.low = low;
  sum.high = high;
  sum.stride = stride;
  return true;
}

// Moves the ends of a range inward to the nearest values that are `sample` plus a multiple of `stride`.
template <on_demand Use>
constexpr range aligned(range x, int64 sample, int64 stride) {
  return {x.low + floor_remainder(sample - x.low, stride), x.high - floor_remainder(x.high - sample, stride)};
}

// The stride of an expression that is no sum, and whose new range is more than one number. It may trim that range.
template <on_demand Use, class Formula = late<general::formula, Use>>
constexpr int64 stride_of(const expression& at, range& value, const expression& a, const expression& b,
                          const expression& c) {
  if (!at.is_finite || !a.is_finite || !b.is_finite) return 1;
  if (at.kind == Formula::product) {
    return a.stride == 0 || b.stride == 0 ? magnitude_of(a.low * b.stride + b.low * a.stride)
                                          : common_divisor_of(a.stride, b.stride);
  }
  if (b.stride != 0) return 1;
  if (at.kind == Formula::power) return a.low >= 0 ? a.stride : 1;
  const bool is_modular = at.kind == Formula::modular_power && c.stride == 0 && c.low > 0;
  if (!is_modular && (at.kind != Formula::remainder || b.low < 1)) return 1;
  const int64 stride = common_divisor_of(a.stride, is_modular ? c.low : b.low);
  if (stride > 1) value = aligned<Use>(value, is_modular ? modular_power<Use>(a.low, b.low, stride) : a.low, stride);
  return stride;
}

// For any expression but a variable or a finite sum.
template <on_demand Use, class Formula = late<general::formula, Use>>
constexpr bool refresh_other(const network<Use>& net, expression& at) {
  const expression* const all = net.expressions.items;
  const Formula kind = at.kind;
  range value =
      kind == Formula::sum ? only(at.constant) : range_of<Use>(kind, all[at.a], all[at.b], all[at.c], at.constant);
  if (kind == Formula::sum) {
    for (const operand& each : net.operands_of(at))
      value = sum_range<Use>(value, product_range<Use>(only(each.weight), all[each.source]));
  }
  const bool may_have_gaps =
      kind == Formula::product ? all[at.a].stride != 1 || all[at.b].stride != 1 : all[at.a].stride > 1;
  int64 stride =
      may_have_gaps && value.low != value.high ? stride_of<Use>(at, value, all[at.a], all[at.b], all[at.c]) : 1;
  if (value.low == value.high && value.low < unbounded && value.low > -unbounded) stride = 0;
  if (value.low == at.low && value.high == at.high && stride == at.stride) return false;
  at.low = value.low;
  at.high = value.high;
  at.stride = stride;
  return true;
}

}  // namespace alphametic::detail::general
