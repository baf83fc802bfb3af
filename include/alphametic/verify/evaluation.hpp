// Puts digits into a puzzle and works out its nodes, each from its operands.
#pragma once

#include "../puzzle/view.hpp"
#include "arithmetic.hpp"

namespace alphametic::detail::exact {

class evaluation {
 public:
  exact::arithmetic arithmetic;

  // A power or factorial of more than `most_bits` is only estimated.
  constexpr evaluation(const puzzle_view& subject, const digit* digits, meter& work, int most_bits)
      : arithmetic(work, most_bits), subject_(subject), digits_(digits), work_(work) {
    work.spend(cost::start + cost::node * subject.node_count);
    if (subject.node_count > few_nodes && !work.is_spent()) {
      many_values_.reserve(subject.node_count);
      values_ = many_values_.items;
    }
  }

  // Whether every stated relation holds. It goes on past one that is undecided, because a later one may plainly fail.
  constexpr value all_hold() {
    int end = subject_.node_count;
    while (end > 0 && !subject_.nodes[end - 1].must_hold) --end;
    value so_far = yes;
    for (int i = 0; i < end && !work_.is_spent(); ++i) {
      values_[i] = evaluate(subject_.nodes[i]);
      if (!subject_.nodes[i].must_hold || values_[i].top == 1) continue;
      if (is_zero(values_[i])) return no;
      so_far = undecided;
    }
    return so_far;
  }

  // Works out only the run of nodes that this one needs.
  constexpr value value_of(int index) {
    int first = index;
    for (int i = index; i >= first; --i) {
      const node& at = subject_.nodes[i];
      if (operand_count(at.op) > 0 && at.left < first) first = at.left;
      if (operand_count(at.op) > 1 && at.right < first) first = at.right;
    }
    for (int i = first; i <= index && !work_.is_spent(); ++i) values_[i] = evaluate(subject_.nodes[i]);
    return work_.is_spent() ? undecided : values_[index];
  }

 private:
  static constexpr int few_nodes = 128;

  const puzzle_view& subject_;
  const digit* digits_;
  meter& work_;
  // By node. Most puzzles need no allocation.
  value few_values_[few_nodes];
  vector<value> many_values_;
  value* values_ = few_values_;

  constexpr value evaluate(const node& at) {
    if (at.op == operation::word || at.op == operation::slice) return word(subject_.places + at.left, at.right);
    if (at.op == operation::distinct) return all_differ(subject_.places + at.left, at.right);
    const value& a = values_[at.left];
    // Long sums take this way, which costs a constant evaluation a fifth of the general one.
    if (at.op == operation::add && a.bottom == 1 && values_[at.right].bottom == 1) {
      const int64 total = a.top + values_[at.right].top;
      if (total < machine_limit && total > -machine_limit) return {total, 1, held::in_place};
    }
    if (at.op == operation::opposite) return opposite(a);
    if (is_test(at.op)) return arithmetic.test(at.op, a);
    if (operand_count(at.op) == 1) return arithmetic.apply(at.op, a);
    const value& b = values_[at.right];
    if (is_comparison(at.op)) return arithmetic.compare(at.op, a, b);
    if (at.op == operation::both) return both(a, b);
    if (at.op == operation::either) return either(a, b);
    if (at.op == operation::modulo && a.where == held::elsewhere && b.bottom == 1 && b.top != 0) {
      if (const value rest = remainder_of(subject_.nodes[at.left], b.top); is_number(rest)) return rest;
    }
    return arithmetic.apply(at.op, a, b);
  }

  constexpr value word(const symbol* places, int count) {
    // 36^11 and 10^18 are below `machine_limit`.
    if (count <= (subject_.rules.base > 10 ? 11 : 18)) return {short_word(places, count), 1, held::in_place};
    constexpr int group = 6;  // 36^6 fits a limb
    const int64 cube = subject_.rules.base * subject_.rules.base * subject_.rules.base;
    natural number;
    for (int end = (count - 1) % group + 1; end <= count; end += group) {
      work_.spend(cost::scaling(number.size));
      const int start = end > group ? end - group : 0;
      scale_and_add(number, magnitude(cube * cube), magnitude(short_word(places + start, end - start)));
    }
    return arithmetic.keep(large_from(number));
  }

  constexpr int64 short_word(const symbol* places, int count) {
    work_.left -= cost::place * count;
    int64 number = 0;
    for (const symbol* at = places; at != places + count; ++at)
      number = number * subject_.rules.base + (*at < first_variable ? *at : digits_[*at - first_variable]);
    return number;
  }

  constexpr value all_differ(const symbol* places, int count) {
    if (count > subject_.rules.base) return no;
    work_.spend(cost::variable * count);
    digit_mask seen = 0;
    for (int i = 0; i < count; ++i) seen |= digit_mask{1} << short_word(places + i, 1);
    return truth_of(ALPHAMETIC_BIT_COUNT(seen) == count);
  }

  // A^B % C does not need A^B, nor does A! % C need A!. Undecided for any other dividend.
  constexpr value remainder_of(const node& dividend, int64 divisor) {
    constexpr int64 most_factors = 1'000'000;
    if (dividend.op != operation::power && dividend.op != operation::factorial) return undecided;
    const value& a = values_[dividend.left];
    if (a.bottom != 1) return undecided;
    const uint64 modulus = magnitude(divisor);
    if (dividend.op == operation::factorial) {
      if (a.top > most_factors && magnitude(a.top) < modulus) return undecided;
      return whole(floor_modulo(static_cast<int64>(factorial_modulo(magnitude(a.top), modulus, work_)), divisor));
    }
    const value& exponent = values_[dividend.right];
    if (exponent.bottom != 1 || exponent.top < 0) return undecided;
    const auto rest = static_cast<int64>(power_modulo(magnitude(a.top), magnitude(exponent.top), modulus, work_));
    return whole(floor_modulo(a.top < 0 && exponent.top % 2 != 0 ? -rest : rest, divisor));
  }
};

}  // namespace alphametic::detail::exact
