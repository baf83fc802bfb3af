// Pruning from the right: the lowest digits of a sum, product or power depend only on those of its operands.
// It works digit by digit, as on paper, so it is exact at any length. A negative number is its complement.
#pragma once

#include "domain_store.hpp"

namespace alphametic::detail {

class column_pruning {
 public:
  // Returns false if the low columns of `relation` cannot come out right. Its ranges must be up to date.
  constexpr bool prune(network& net, domain_store& store, const constraint& relation) {
    const expression& root = net.expressions.items[relation.first];
    base = net.base;
    width = relation.columns;
    first = relation.first;
    int known = width;
    if (root.left != root.right) {
      bool is_settled = root.is_exact && relation.op != operation::prime;
      for (int index = root.left; index < root.right; ++index)
        is_settled = is_settled && net.expressions.items[index].value.low == net.expressions.items[index].value.high;
      if (is_settled) return true;  // the ranges do the rest
      digits.reserve((relation.end - first + 2) * width);
      spare = digits.items + (relation.end - first) * width;
      for (int index = relation.end; --index > first;) {
        if (!store.affords(10)) return false;
        evaluate(net, store, index);
      }
      known = known_in_parts(net, root);
    }

    const digit_mask endings = possible_endings(relation.op, root.value.low);
    const cell* at = net.cells.items + root.first_cell;
    int64 total = 0;
    for (int column = 0; column < known; ++column) {
      const cell* open = nullptr;
      if (add_column(net, store, root, column, at, total, open) > 1) return true;
      if (open != nullptr) {
        digit_mask kept = 0;
        for (digit_mask rest = store.digits[open->variable]; rest; rest &= rest - 1)
          if (endings >> last_digit(total + open->factor * ALPHAMETIC_LOWEST_BIT(rest)) & 1) kept |= rest & -rest;
        store.steps += 5 * base;
        if (!store.narrow(open->variable, kept)) return false;
        if (kept & (kept - 1)) return true;
        total += open->factor * ALPHAMETIC_LOWEST_BIT(kept);
      }
      if (!(endings >> last_digit(total) & 1)) return false;
      total /= base;
    }
    return true;
  }

 private:
  int base = 0, width = 0, first = 0;
  vector<int> digits;    // `width` for each expression of the constraint, units first
  int* spare = nullptr;  // two more rows, for powers

  [[nodiscard]] constexpr int* row(int index) const { return digits.items + (index - first) * width; }
  [[nodiscard]] constexpr int last_digit(int64 value) const { return static_cast<int>((value % base + base) % base); }

  // The digits that the root of a relation can end in. A prime above the base shares no factor with it.
  [[nodiscard]] constexpr digit_mask possible_endings(operation op, double least) const {
    if (op == operation::equal) return 1;
    digit_mask endings = op == operation::prime ? ~digit_mask{0} : 0;
    for (int value = 0; value <= base; ++value) {
      if (op == operation::square) endings |= digit_mask{1} << (value * value % base);
      if (op == operation::prime && least > base && value > 1 && base % value == 0)
        for (int multiple = 0; multiple < base; multiple += value) endings &= ~(digit_mask{1} << multiple);
    }
    return endings;
  }

  [[nodiscard]] constexpr int known_in_parts(const network& net, const expression& sum) const {
    int known = width;
    for (int index = sum.left; index < sum.right; ++index)
      if (net.expressions.items[index].known_columns < known) known = net.expressions.items[index].known_columns;
    return known;
  }

  // Adds what is known of one column to `total`, moving `at` past it. Returns how many of its cells are open.
  constexpr int add_column(const network& net, domain_store& store, const expression& sum, int column, const cell*& at,
                           int64& total, const cell*& open) const {
    int open_count = 0;
    for (const cell* end = net.cells.items + sum.end_cell; at != end && at->column == column; ++at) {
      const digit_mask held = store.digits[at->variable];
      if ((held & (held - 1)) != 0) {
        open = at;
        ++open_count;
      } else {
        total += at->factor * ALPHAMETIC_LOWEST_BIT(held);
      }
    }
    for (int index = sum.left; index < sum.right; ++index)
      total += static_cast<int64>(net.expressions.items[index].factor) * row(index)[column];
    store.steps += 25 + 4 * (sum.right - sum.left);
    return open_count;
  }

  // Writes the digit that `total` ends in, and leaves the carry.
  constexpr void emit(int64& total, int& place) const { place = last_digit(total), total = (total - place) / base; }

  constexpr void evaluate(network& net, domain_store& store, int index) {
    expression& at = net.expressions.items[index];
    int* const out = row(index);
    int known = 0;
    int64 total = 0;
    if (at.is_whole && at.value.low == at.value.high && magnitude(at.value.low) < exact_limit) {
      for (total = static_cast<int64>(at.value.low); known < width; ++known) emit(total, out[known]);
    } else if (at.op == operation::add) {
      const cell *next = net.cells.items + at.first_cell, *open = nullptr;
      for (const int end = known_in_parts(net, at);
           known < end && add_column(net, store, at, known, next, total, open) == 0;)
        emit(total, out[known++]);
    } else if (at.is_whole) {
      known = combine(store, at, net.expressions.items[at.left], net.expressions.items[at.right], out);
    }
    at.known_columns = known;
    store.steps += int64{8} * known;
  }

  // Writes the known low digits of a product, power or remainder, and returns how many there are.
  constexpr int combine(domain_store& store, const expression& at, const expression& left, const expression& right,
                        int* out) {
    int known = left.known_columns;
    if (at.op == operation::multiply) {
      if (right.known_columns < known) known = right.known_columns;
      multiply(store, row(at.left), row(at.right), out, known);
      return known;
    }
    if (known == 0 || right.value.low != right.value.high || magnitude(right.value.low) >= exact_limit) return 0;
    auto number = static_cast<int64>(right.value.low);
    if (at.op == operation::modulo) {
      // Taking away multiples of a divisor that ends in k zeros leaves the lowest k digits alone.
      int zeros = 0;
      for (; zeros < known && number % base == 0; number /= base, ++zeros) out[zeros] = row(at.left)[zeros];
      return zeros;
    }
    int* const square = spare;
    for (int column = 0; column < known; ++column) {
      square[column] = row(at.left)[column];
      out[column] = column == 0 ? 1 : 0;
    }
    for (; number != 0 && store.affords(4); number /= 2) {
      if (number % 2 != 0) multiply(store, out, square, out, known);
      if (number > 1) multiply(store, square, square, square, known);
    }
    return number == 0 ? known : 0;
  }

  // `out` may be either operand.
  constexpr void multiply(domain_store& store, const int* a, const int* b, int* out, int count) {
    int* const result = spare + width;
    int64 total = 0;
    for (int column = 0; column < count; ++column) {
      for (int i = 0; i <= column; ++i) total += int64{a[i]} * b[column - i];
      emit(total, result[column]);
    }
    for (int column = 0; column < count; ++column) out[column] = result[column];
    store.steps += count * (count / 2 + 12) + 8;
  }
};

}  // namespace alphametic::detail
