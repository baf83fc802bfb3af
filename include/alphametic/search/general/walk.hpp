// An equation in two powers, such as x^2 - y^2 = 441, has few whole solutions although its ranges meet everywhere.
// Both powers rise with their bases, so one walk along the two finds the first solution, as when merging sorted lists.
#pragma once

#include "../../plan/general/powers.hpp"
#include "domain_store.hpp"

namespace alphametic::detail::general {

// What the bases of the two open powers of a sum may still be. The first is `nowhere` if there was no walk.
struct walk_result {
  int bases[2] = {nowhere, nowhere};
  range left[2] = {everything, everything};
};

template <on_demand Use>
constexpr walk_result walk(domain_store<Use>& store, const expression& sum, int64 total) {
  const network<Use>& net = store.net;
  power_term open[2];
  int count = 0;
  int64 rest = sum.constant - total;
  for (int i = sum.first; i < sum.end; ++i) {
    const range value = net.range_at(net.operands[i].source);
    if (value.low == value.high) {
      rest += net.operands[i].weight * value.low;
    } else if (++count <= 2) {
      open[count - 1] = power_in(net, net.operands[i]);
    }
  }
  if (count != 2) return {};
  const range xs = net.range_at(open[0].base);
  const range ys = net.range_at(open[1].base);
  const bool are_squares = open[0].degree == 2 && open[1].degree == 2;
  const int64 step_cost = are_squares ? cost::visit : cost::addend * (open[0].degree + open[1].degree + 2);
  if (xs.high - xs.low + (ys.high - ys.low) > cost::of_longest_walk / step_cost) return {};

  // x rises to make the sum larger, and y moves whichever way makes it smaller.
  const int64 sign = open[0].weight > 0 ? 1 : -1;
  const int64 x_weight = sign * open[0].weight;
  const int64 y_weight = sign * open[1].weight;
  const int64 y_step = y_weight < 0 ? 1 : -1;
  int64 x = xs.low;
  int64 y = y_step > 0 ? ys.low : ys.high;
  for (const int64 x_end = xs.high + 1, y_end = y_step > 0 ? ys.high + 1 : ys.low - 1; x != x_end && y != y_end;) {
    const int64 miss = sign * rest + (are_squares ? x_weight * x * x + y_weight * y * y
                                                  : x_weight * raised<Use>(x, open[0].degree) +
                                                        y_weight * raised<Use>(y, open[1].degree));
    if (miss == 0) break;
    x += static_cast<int64>(miss < 0);
    y += static_cast<int64>(miss > 0) * y_step;
  }
  const int64 walked = x - xs.low + (y_step > 0 ? y - ys.low : ys.high - y);
  store.steps += cost::narrowing + walked * step_cost;
  return {{open[0].base, open[1].base}, {{x, xs.high}, y_step > 0 ? range{y, ys.high} : range{ys.low, y}}};
}

}  // namespace alphametic::detail::general
