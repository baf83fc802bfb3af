// What can be said of an expression or a constraint before the search: its numbers, and which end to prune from.
#pragma once

#include "network.hpp"

namespace alphametic::detail {

// Its operands must be classified already.
constexpr void classify(const network& net, expression& at) {
  if (at.op == operation::add) {
    for (int i = at.first_cell; i < at.end_cell; ++i) at.is_signed = at.is_signed || net.cells[i].factor < 0;
    for (int i = at.left; i < at.right; ++i) {
      const expression& part = net.expressions[i];
      at.size = smaller(at.size + magnitude(part.factor) * part.size, unbounded);
      at.is_whole = at.is_whole && part.is_whole;
      at.is_exact = at.is_exact && part.is_exact;
      at.is_signed = at.is_signed || part.is_signed || part.factor < 0;
      if (at.is_scaled) at.error = unbounded;
    }
  } else {
    const expression& left = net.expressions[at.left];
    const expression& right = net.expressions[at.right];
    at.size = at.op == operation::multiply ? smaller(left.size * right.size, unbounded)
              : at.op == operation::power  ? raise(larger(left.size, 1), right.size)
                                           : right.size;
    const bool makes_fractions = at.op == operation::divide || (at.op == operation::power && right.is_signed);
    at.is_whole = left.is_whole && right.is_whole && !makes_fractions;
    at.is_exact = left.is_exact && right.is_exact;
    at.is_signed = left.is_signed || right.is_signed;
  }
  at.is_exact = at.is_exact && at.is_whole && at.size < exact_limit;
}

constexpr bool is_numeral_ending_in_zero(const network& net, const expression& sum) {
  return sum.end_weight == sum.first_weight + 1 && net.weights[sum.first_weight].variable == net.unit &&
         net.cells[sum.first_cell].column > 0;
}

// A wildcard takes whatever digit the other side gives, and so rules nothing out.
constexpr int wildcards_in_columns(const network& net, const expression& sum, int first, int end) {
  int count = 0;
  for (int i = sum.first_cell; i < sum.end_cell; ++i) {
    const cell& at = net.cells[i];
    if (at.column >= first && at.column < end && at.variable != net.unit && net.is_letter[at.variable] == 0) ++count;
  }
  return count;
}

constexpr void choose_columns(const network& net, constraint& relation) {
  const expression& root = net.expressions[relation.first];
  if (root.is_whole && relation.op >= operation::prime) relation.columns = 1;
  if (!root.is_whole || relation.op != operation::equal) return;

  int input_width = 0;
  for (int i = relation.first + 1; i < relation.end; ++i) {
    const expression& at = net.expressions[i];
    if (net.width(at) > input_width) input_width = net.width(at);
    if (at.op == operation::modulo && is_numeral_ending_in_zero(net, net.expressions[at.right]))
      relation.from_right = true;
  }
  const int root_width = net.width(root);
  if (wildcards_in_columns(net, root, 0, input_width) + 1 <
      wildcards_in_columns(net, root, root_width - input_width, root_width))
    relation.from_right = true;

  // Ranges settle an exact equation, so a few columns are enough; beyond a double's reach only columns can.
  constexpr int few = 4;
  const int widest = root_width > input_width ? root_width : input_width;
  relation.columns = root.is_exact && !relation.from_right && widest > few ? few : widest;
}

}  // namespace alphametic::detail
