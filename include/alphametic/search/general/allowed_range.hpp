// What each kind of relation allows of the range of its left side less its right.
#pragma once

#include "domain_store.hpp"

namespace alphametic::detail {

// The greatest whole number whose square is at most x, by Newton's method.
constexpr double square_root(double x) {
  const auto whole = static_cast<int64>(x);
  if (whole <= 0) return 0;
  int64 root = int64{2} << (ALPHAMETIC_HIGHEST_BIT(static_cast<uint64>(whole)) / 2);
  while (root > whole / root) root = (root + whole / root) / 2;
  return static_cast<double>(root);
}

// Trial division by small numbers only: the verifier has the last word on primes.
constexpr bool is_plainly_composite(double x) {
  constexpr int64 largest_divisor = 31;
  const auto whole = static_cast<int64>(x);
  for (int64 divisor = 2; divisor <= largest_divisor && divisor < whole; ++divisor)
    if (whole % divisor == 0) return true;
  return false;
}

// The part of `value` that can stand in relation `op` to 0.
constexpr range allowed_range(operation op, range value, bool is_whole) {
  const double step = is_whole ? 1 : 0;
  switch (op) {
    case operation::equal:
      return {0, 0};
    case operation::not_equal:
      return {value.low == 0 ? step : value.low, value.high == 0 ? -step : value.high};
    case operation::less:
    case operation::less_equal:
      return {value.low, op == operation::less ? -step : 0};
    case operation::greater:
    case operation::greater_equal:
      return {op == operation::greater ? step : 0, value.high};
    default:
      break;
  }
  range kept{larger(-round_down(-value.low), op == operation::prime ? 2 : 0), round_down(value.high)};
  if (kept.low > kept.high || kept.high >= exact_limit) return kept;
  if (op == operation::square) {
    const double first = kept.low == 0 ? 0 : square_root(kept.low - 1) + 1, last = square_root(kept.high);
    return {first * first, last * last};
  }
  while (kept.low <= kept.high && is_plainly_composite(kept.low)) ++kept.low;
  return kept;
}

// The greatest value of a form's cells, or the least, worked out by columns from the left. It stops growing once the
// columns that remain cannot change its sign.
constexpr double extreme_by_columns(const network& net, const domain_store& store, const expression& sum,
                                    bool greatest) {
  constexpr int64 settled = int64{1} << 48;
  int64 total = 0;
  for (int at = sum.end_cell, column = net.cells.items[at - 1].column;
       column >= 0 && total < settled && total > -settled; --column)
    for (total *= net.base; at > sum.first_cell && net.cells.items[at - 1].column == column;) {
      const cell& next = net.cells.items[--at];
      total += next.factor *
               static_cast<int64>((next.factor > 0) == greatest ? store.high[next.variable] : store.low[next.variable]);
    }
  return static_cast<double>(total);
}

// Leading columns: doubles cannot tell two long words apart by their last places, but whole numbers can.
constexpr bool sign_can_hold(const network& net, const domain_store& store, const constraint& relation) {
  const expression& root = net.expressions.items[relation.first];
  if (root.left != root.right || relation.op >= operation::prime) return true;
  const double least = extreme_by_columns(net, store, root, false), most = extreme_by_columns(net, store, root, true);
  const range value{smaller(least, most), larger(least, most)};  // they may have stopped growing in either order
  const range allowed = allowed_range(relation.op, value, true);
  return larger(value.low, allowed.low) <= smaller(value.high, allowed.high);
}

}  // namespace alphametic::detail
