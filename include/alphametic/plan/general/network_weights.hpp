// Turns the cells of a linear form into one weight for each variable, for the ranges to work with.
#pragma once

#include "../../core/meter.hpp"
#include "network.hpp"

namespace alphametic::detail {

// The weights come roughly heaviest first already, so they have little way to move.
constexpr void sort_heaviest_first(weighted* items, int count, meter& work) {
  for (int i = 1; i < count; ++i) {
    const weighted moved = items[i];
    int at = i;
    for (; at > 0 && magnitude(items[at - 1].weight) < magnitude(moved.weight) && work.pays(6); --at)
      items[at] = items[at - 1];
    items[at] = moved;
  }
}

// A form too long for a double keeps its leading columns, which changes its scale but not its sign.
constexpr void store_weights(network& net, expression& sum, meter& work) {
  constexpr int max_bits = 380;  // still far below `huge`
  const int max_columns = max_bits / (ALPHAMETIC_HIGHEST_BIT(static_cast<uint64>(net.base - 1)) + 1);
  const int top = net.width(sum) - 1;
  const int lowest = top > max_columns ? top - max_columns : 0;
  double places[max_bits + 1]{1};
  for (int column = 1; column <= top - lowest; ++column) places[column] = places[column - 1] * net.base;

  int entries[max_variables + 1];  // by variable: where its weight is
  for (int i = sum.first_cell; i < sum.end_cell; ++i) entries[net.cells[i].variable] = -1;
  sum.first_weight = net.weights.size;
  for (int i = sum.end_cell - 1; i >= sum.first_cell && net.cells[i].column >= lowest; --i) {
    const cell& at = net.cells[i];
    if (entries[at.variable] < 0) {
      entries[at.variable] = net.weights.size;
      net.weights.push_back({at.variable, 0});
    }
    const double weight = static_cast<double>(at.factor) * places[at.column - lowest];
    net.weights[entries[at.variable]].weight += weight;
    sum.size += magnitude(weight) * (net.base - 1);
  }
  sum.end_weight = net.weights.size;
  sum.error = sum.size < exact_limit ? 0 : sum.size * rounding;
  sum.is_scaled = lowest > 0;
  sort_heaviest_first(net.weights.items + sum.first_weight, sum.end_weight - sum.first_weight, work);
}

}  // namespace alphametic::detail
