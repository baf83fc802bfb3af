// An equation in two powers, such as x^2 - y^2 = 441, has few whole solutions although its ranges meet everywhere.
// Both powers rise with their bases, so one walk along the two finds the first solution, as when merging sorted lists.
#pragma once

#include "../../plan/general/powers.hpp"
#include "domain_store.hpp"

namespace alphametic::detail::general {

template <on_demand Use>
class narrowing;

// If just two powers of a sum are open, narrows their bases. Returns false if there is no solution.
template <on_demand Use>
constexpr bool walk(narrowing<Use>& store, const expression& sum) {
  const network<Use>& net = store.net;
  operand open[2];
  int count = 0;
  int64 rest = sum.constant - sum.wanted_low;
  for (const operand& each : net.operands_of(sum)) {
    if (is_single(net[each.source])) {
      rest += each.weight * net[each.source].low;
    } else if (++count <= 2) {
      open[count - 1] = each;
    }
  }
  if (count != 2) return true;
  const expression& x_power = net[open[0].source];
  const expression& y_power = net[open[1].source];
  const range xs = net[x_power.a];
  const range ys = net[y_power.a];
  const int64 x_degree = degree_of(net, x_power);
  const int64 y_degree = degree_of(net, y_power);
  const bool are_squares = x_degree == 2 && y_degree == 2;
  const int64 step_cost = are_squares ? cost::visit : cost::addend * (x_degree + y_degree + 2);
  if (xs.high - xs.low + (ys.high - ys.low) > cost::of_longest_walk / step_cost) return true;

  // x rises to make the sum larger, and y moves whichever way makes it smaller.
  const int64 sign = open[0].weight > 0 ? 1 : -1;
  const int64 x_weight = sign * open[0].weight;
  const int64 y_weight = sign * open[1].weight;
  const int64 y_step = y_weight < 0 ? 1 : -1;
  int64 x = xs.low;
  int64 y = y_step > 0 ? ys.low : ys.high;
  for (const int64 x_end = xs.high + 1, y_end = y_step > 0 ? ys.high + 1 : ys.low - 1; x != x_end && y != y_end;) {
    const int64 miss =
        sign * rest + (are_squares ? x_weight * x * x + y_weight * y * y
                                   : x_weight * raised<Use>(x, x_degree) + y_weight * raised<Use>(y, y_degree));
    if (miss == 0) break;
    x += static_cast<int64>(miss < 0);
    y += static_cast<int64>(miss > 0) * y_step;
  }
  const int64 walked = x - xs.low + (y_step > 0 ? y - ys.low : ys.high - y);
  store.steps += cost::narrowing + walked * step_cost;
  return store.want(x_power.a, x, xs.high) && store.want(y_power.a, y_step > 0 ? y : ys.low, y_step > 0 ? ys.high : y);
}

}  // namespace alphametic::detail::general
