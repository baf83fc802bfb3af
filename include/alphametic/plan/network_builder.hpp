// Turns the relations of a puzzle into a network of constraints.
#pragma once

#include "../core/meter.hpp"
#include "network.hpp"

namespace alphametic::detail {

class network_builder {
 public:
  // Stops early, with the meter below 0, if it cannot afford the puzzle.
  constexpr network_builder(const puzzle& from, network& into, meter& budget)
      : source(from), net(into), work(budget), form(from), weight_at(from.variable_count + 1) {
    net.base = source.rules.base, net.unit = source.variable_count;
    net.is_input = vector<int>(net.unit + 1), net.is_letter = vector<int>(net.unit + 1);
    for (int i = 0; i < source.letter_count; ++i) net.is_letter[source.letters[i].variable] = 1;
    for (; origin < source.node_count && work.left >= 0; ++origin)
      if (source.nodes[origin].op >= operation::equal) add_relation(source.nodes[origin]);
    if (work.left >= 0)
      for (constraint& each : net.constraints) choose_columns(each);
  }

 private:
  const puzzle& source;
  network& net;
  meter& work;
  int origin = 0;
  linear_form form;
  vector<int> weight_at;  // by variable: one past its latest entry in net.weights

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
    net.expressions.push_back({operation::add, 0, 0});
    store_form(first);
    if (right_divides) net.expressions.push_back({operation::multiply, top_left, right.right, 1});
    if (left_divides) net.expressions.push_back({operation::multiply, top_right, left.right, -1});
    net.expressions[first].right = net.expressions.size;
    finish_constraint(relation.op, first);

    if (left_divides) forbid_zero(left.right);
    if (right_divides) forbid_zero(right.right);
  }

  constexpr void forbid_zero(int index) {
    const int first = net.expressions.size;
    net.expressions.push_back({operation::add, 0, 0});
    form.clear(), form.add(index, 1), store_form(first);
    finish_constraint(operation::not_equal, first);
  }

  // Until this loop reaches an expression, its `left` and `right` are nodes of the puzzle. A loop, not recursion,
  // because a product may have thousands of factors.
  constexpr void finish_constraint(operation op, int first) {
    const int first_cell = net.expressions[first].first_cell;
    bool may_be_undefined = false;
    for (int index = first + 1; index < net.expressions.size && (work.left -= 120) >= 0; ++index) {
      if (net.expressions[index].op == operation::add) continue;
      if (net.expressions[index].op != operation::multiply) may_be_undefined = true;
      const int left = add_operand(net.expressions[index].left);
      const int right = add_operand(net.expressions[index].right);
      net.expressions[index].left = left, net.expressions[index].right = right;
    }
    if (work.left < 0) return;
    for (int index = net.expressions.size; index-- > first;) classify(net.expressions[index]);
    const int steps = 60 * (net.expressions.size - first) + 5 * (net.cells.size - first_cell);
    net.constraints.push_back({op, origin, first, net.expressions.size, steps, may_be_undefined});
    if (!net.expressions[first].is_exact || op == operation::prime) net.is_exact = false;
  }

  constexpr int add_operand(int index) {
    const int added = net.expressions.size;
    form.clear(), form.add(index, 1);
    if (form.parts.size == 1 && form.parts[0].node == index) return add_part(form.parts[0]), added;
    net.expressions.push_back({operation::add, 0, 0});
    store_form(added);
    for (const cell& each : form.cells) net.is_input[each.variable] = 1;
    return added;
  }

  constexpr void add_part(const term& part) {
    const node& at = source.nodes[part.node];
    net.expressions.push_back({at.op, at.left, at.right, static_cast<double>(part.factor)});
  }

  constexpr void store_form(int index) {
    form.merge();
    if ((work.left -= 150 + 3 * net.unit + 40 * (form.cells.size + form.parts.size)) < 0) return;
    expression& sum = net.expressions[index];
    sum.first_cell = net.cells.size;
    for (const cell& each : form.cells) net.cells.push_back(each);
    sum.end_cell = net.cells.size;
    store_weights(sum, net.constraints.size == 0 ? index == 0 : index == net.constraints[net.constraints.size - 1].end);
    sum.left = net.expressions.size, sum.right = sum.left + form.parts.size;
    for (const term& part : form.parts) add_part(part);
  }

  // A form too long for a double keeps its leading columns. That changes its scale, which only matters if it is
  // combined with anything.
  constexpr void store_weights(expression& sum, bool is_root) {
    // 2^380 is still far below `huge`.
    const int max_columns = 380 / (ALPHAMETIC_HIGHEST_BIT(static_cast<uint64>(net.base - 1)) + 1);
    const int top = form.cells.size == 0 ? 0 : form.cells[form.cells.size - 1].column;
    int column = top > max_columns ? top - max_columns : 0;
    const bool is_scaled = column > 0;
    double place = 1;
    sum.first_weight = net.weights.size;
    for (const cell& each : form.cells) {
      for (; column < each.column; ++column) place *= net.base;
      if (each.column < column) continue;
      if (weight_at[each.variable] <= sum.first_weight)
        net.weights.push_back({each.variable, 0}), weight_at[each.variable] = net.weights.size;
      const double weight = static_cast<double>(each.factor) * place;
      net.weights[weight_at[each.variable] - 1].weight += weight, sum.size += magnitude(weight) * (net.base - 1);
    }
    sum.end_weight = net.weights.size;
    sum.error = sum.size < exact_limit ? 0 : is_scaled && !is_root ? unbounded : sum.size * rounding;
    sum.is_scaled = is_scaled;
    sort_heaviest_first(net.weights.items + sum.first_weight, sum.end_weight - sum.first_weight);
  }

  // The weights come roughly lightest first, so once reversed they have little way to move.
  constexpr void sort_heaviest_first(weighted* items, int count) {
    for (int i = 0, j = count - 1; i < j; ++i, --j) {
      const weighted first = items[i];
      items[i] = items[j], items[j] = first;
    }
    for (int i = 1; i < count; ++i) {
      const weighted moved = items[i];
      int at = i;
      for (; at > 0 && magnitude(items[at - 1].weight) < magnitude(moved.weight) && (work.left -= 6) >= 0; --at)
        items[at] = items[at - 1];
      items[at] = moved;
    }
  }

  constexpr void classify(expression& at) {
    if (at.op == operation::add) {
      for (int i = at.first_cell; i < at.end_cell; ++i) at.is_signed = at.is_signed || net.cells[i].factor < 0;
      for (int i = at.left; i < at.right; ++i) {
        const expression& part = net.expressions[i];
        at.size = smaller(at.size + magnitude(part.factor) * part.size, unbounded);
        at.is_whole = at.is_whole && part.is_whole, at.is_exact = at.is_exact && part.is_exact;
        at.is_signed = at.is_signed || part.is_signed || part.factor < 0;
        if (at.is_scaled) at.error = unbounded;
      }
    } else {
      const expression& left = net.expressions[at.left];
      const expression& right = net.expressions[at.right];
      at.size = at.op == operation::multiply ? smaller(left.size * right.size, unbounded)
                : at.op == operation::power  ? raise(larger(left.size, 1), right.size)
                                             : right.size;
      at.is_whole = left.is_whole && right.is_whole && at.op != operation::divide &&
                    (at.op != operation::power || !right.is_signed);
      at.is_exact = left.is_exact && right.is_exact, at.is_signed = left.is_signed || right.is_signed;
    }
    at.is_exact = at.is_exact && at.is_whole && at.size < exact_limit;
  }

  // Ranges settle an exact equation, so a few columns are enough; beyond a double's reach only columns can.
  constexpr void choose_columns(constraint& relation) {
    constexpr int few = 4;
    const expression& root = net.expressions[relation.first];
    if (!root.is_whole || (relation.op != operation::equal && relation.op < operation::prime)) return;
    int input_width = 0;
    bool keeps_low_columns = false;
    for (int i = relation.first + 1; i < relation.end; ++i) {
      const expression& at = net.expressions[i];
      if (width(at) > input_width) input_width = width(at);
      if (at.op == operation::modulo) keeps_low_columns = keeps_low_columns || is_round(net.expressions[at.right]);
    }
    const int root_width = width(root), widest = root_width > input_width ? root_width : input_width;
    const int low_gaps = gaps(root, 0, input_width), high_gaps = gaps(root, root_width - input_width, root_width);
    relation.from_right = relation.op == operation::equal && (keeps_low_columns || low_gaps + 1 < high_gaps);
    relation.columns = relation.op != operation::equal                         ? 1
                       : root.is_exact && !relation.from_right && widest > few ? few
                                                                               : widest;
  }

  [[nodiscard]] constexpr int width(const expression& sum) const {
    return sum.first_cell == sum.end_cell ? 0 : net.cells[sum.end_cell - 1].column + 1;
  }

  // Whether it is a numeral that ends in 0.
  [[nodiscard]] constexpr bool is_round(const expression& sum) const {
    return sum.end_weight == sum.first_weight + 1 && net.weights[sum.first_weight].variable == net.unit &&
           net.cells[sum.first_cell].column > 0;
  }

  // The wildcards in these columns: they take whatever digit the inputs give, and so rule nothing out.
  [[nodiscard]] constexpr int gaps(const expression& sum, int first_column, int end_column) const {
    int count = 0;
    for (int i = sum.first_cell; i < sum.end_cell; ++i) {
      const cell& at = net.cells[i];
      if (at.column >= first_column && at.column < end_column && at.variable != net.unit &&
          net.is_letter[at.variable] == 0)
        ++count;
    }
    return count;
  }
};

}  // namespace alphametic::detail
