// Turns the relations of a puzzle into a network of constraints.
#pragma once

#include "network_traits.hpp"
#include "network_weights.hpp"

namespace alphametic::detail {

class network_builder {
 public:
  // Stops early, with the meter below 0, if it cannot afford the puzzle.
  constexpr network_builder(const puzzle_view& from, network& into, meter& budget)
      : source(from), net(into), work(budget), form(from) {
    net.base = source.rules.base;
    net.unit = source.variable_count;
    net.is_input = vector<int>(net.unit + 1);
    net.is_letter = vector<int>(net.unit + 1);
    for (int i = 0; i < source.letter_count; ++i) net.is_letter[source.letters[i].variable] = 1;
    for (; origin < source.node_count && work.left >= 0; ++origin)
      if (source.nodes[origin].must_hold) add_relation(source.nodes[origin]);
    if (work.left >= 0)
      for (constraint& each : net.constraints) choose_columns(net, each);
  }

 private:
  const puzzle_view& source;
  network& net;
  meter& work;
  int origin = 0;
  linear_form form;

  constexpr void add_relation(const node& relation) {
    const int first = net.expressions.size;
    const node& left = source.nodes[relation.left];
    const bool is_unary = relation.op >= operation::prime;
    const node& right = source.nodes[is_unary ? relation.left : relation.right];
    const bool left_divides = relation.op == operation::equal && left.op == operation::divide;
    const bool right_divides = relation.op == operation::equal && right.op == operation::divide;

    // Cross-multiplying keeps an equation in whole numbers, where it is exact and has columns.
    const int top_left = left_divides ? left.left : relation.left;
    const int top_right = right_divides ? right.left : relation.right;
    form.clear();
    if (!right_divides) form.add(top_left, 1);
    if (!left_divides && !is_unary) form.add(top_right, -1);
    store_form();
    if (right_divides) net.expressions.push_back({operation::multiply, top_left, right.right, 1});
    if (left_divides) net.expressions.push_back({operation::multiply, top_right, left.right, -1});
    net.expressions[first].right = net.expressions.size;
    finish_constraint(relation.op, first);

    if (left_divides) forbid_zero(left.right);
    if (right_divides) forbid_zero(right.right);
  }

  constexpr void forbid_zero(int index) {
    const int first = net.expressions.size;
    form.clear();
    form.add(index, 1);
    store_form();
    finish_constraint(operation::not_equal, first);
  }

  // Until this loop reaches an expression, its `left` and `right` are nodes of the puzzle. A loop, not recursion,
  // because a product may have thousands of factors.
  constexpr void finish_constraint(operation op, int first) {
    const int first_cell = net.expressions[first].first_cell;
    bool may_be_undefined = false;
    for (int index = first + 1; index < net.expressions.size && work.pays(120); ++index) {
      if (net.expressions[index].op == operation::add) continue;
      if (net.expressions[index].op != operation::multiply) may_be_undefined = true;
      const int left = add_operand(net.expressions[index].left);
      const int right = add_operand(net.expressions[index].right);
      net.expressions[index].left = left;
      net.expressions[index].right = right;
    }
    if (work.left < 0) return;
    for (int index = net.expressions.size; index-- > first;) classify(net, net.expressions[index]);
    const int steps = 60 * (net.expressions.size - first) + 5 * (net.cells.size - first_cell);
    net.constraints.push_back({op, origin, first, net.expressions.size, steps, may_be_undefined});
    if (!net.expressions[first].is_exact || op == operation::prime) net.is_exact = false;
  }

  constexpr int add_operand(int index) {
    const int added = net.expressions.size;
    form.clear();
    form.add(index, 1);
    if (form.parts.size == 1 && form.parts[0].node == index) {
      add_part(form.parts[0]);
      return added;
    }
    store_form();
    // A form that lost its scale can be compared with 0, but not combined with anything.
    if (net.expressions[added].is_scaled) net.expressions[added].error = unbounded;
    for (const cell& each : form.cells) net.is_input[each.variable] = 1;
    return added;
  }

  constexpr void add_part(const term& part) {
    const node& at = source.nodes[part.node];
    net.expressions.push_back({at.op, at.left, at.right, static_cast<double>(part.factor)});
  }

  constexpr void store_form() {
    const int index = net.expressions.size;
    net.expressions.push_back({operation::add, 0, 0});
    form.merge();
    if (!work.pays(150 + 3 * net.unit + 40 * (form.cells.size + form.parts.size))) return;
    expression& sum = net.expressions[index];
    sum.first_cell = net.cells.size;
    for (const cell& each : form.cells) net.cells.push_back(each);
    sum.end_cell = net.cells.size;
    store_weights(net, sum, work);
    sum.left = net.expressions.size;
    sum.right = sum.left + form.parts.size;
    for (const term& part : form.parts) add_part(part);
  }
};

}  // namespace alphametic::detail
