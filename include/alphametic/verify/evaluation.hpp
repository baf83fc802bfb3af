// Puts digits into a puzzle, works out every node, and judges every relation.
#pragma once

#include "large.hpp"
#include "number_theory.hpp"

namespace alphametic::detail {

enum class verdict : unsigned char { holds, fails, number_too_large, prime_too_large, out_of_steps };

namespace exact {

struct evaluation {
  const puzzle_view& subject;
  const digit* digits;
  // One for each node. Where `bottom` is 0, `top` is an index into `spilled`.
  fraction* values;
  meter& work;
  int power_bits;
  vector<large> spilled{};
  verdict outcome = verdict::holds;

  // Goes on past a relation that it cannot decide, because a later one may plainly fail.
  constexpr verdict run() {
    const node* const nodes = subject.nodes;
    for (int i = 0; i < subject.node_count && outcome != verdict::fails && work.left >= 0; ++i)
      values[i] = nodes[i].op <= operation::slice  ? word(nodes[i])
                  : nodes[i].op < operation::equal ? expression(nodes[i])
                                                   : relation(nodes[i]);
    return work.left < 0 ? verdict::out_of_steps : outcome;
  }

  constexpr fraction conclude(verdict found) {
    if (found == verdict::fails || outcome == verdict::holds) outcome = found;
    return {0, 1};
  }
  constexpr fraction require(bool holds) { return conclude(holds ? verdict::holds : verdict::fails); }

  constexpr fraction word(const node& at) {
    const symbol* const places = subject.places + at.left;
    if (places[0] >= first_variable && digits[places[0] - first_variable] == 0 && at.op == operation::word &&
        (subject.rules.zero == leading_zero::never ||
         (subject.rules.zero == leading_zero::single_digit && at.right > 1))) {
      return conclude(verdict::fails);
    }
    // 36^11 and 10^18 are below `machine_limit`.
    if (at.right > 11 && (at.right > 18 || subject.rules.base > 10)) return long_word(places, at.right);
    return {number(places, at.right), 1};
  }

  constexpr int64 number(const symbol* places, int count) {
    int64 value = 0;
    for (const symbol* const end = (work.left -= 2 * count, places + count); places != end; ++places)
      value = value * subject.rules.base + (*places < first_variable ? *places : digits[*places - first_variable]);
    return value;
  }

  constexpr fraction long_word(const symbol* places, int count) {
    constexpr int group = 6;  // 36^6 fits a limb
    const int64 cube = subject.rules.base * subject.rules.base * subject.rules.base;
    natural value;
    value.reserve(count / group + 1);
    for (int done = 0, next = (count - 1) % group + 1; done < count; done += next, next = group) {
      scale_and_add(value, magnitude(cube * cube), magnitude(number(places + done, next)));
      work.left -= 20 + 2 * value.size;
    }
    return keep(large_from(ratio(1, value, natural_from(1))));
  }

  constexpr fraction expression(const node& at) {
    if (at.op == operation::negate) return apply(operation::subtract, {0, 1}, values[at.left]);
    const fraction &a = values[at.left], &b = values[at.right];
    // Long sums take this way, which costs a constant evaluation a fifth of the general one.
    if (at.op <= operation::subtract && a.bottom == 1 && b.bottom == 1) {
      const int64 total = at.op == operation::add ? a.top + b.top : a.top - b.top;
      if (total < machine_limit && total > -machine_limit) return {total, 1};
    }
    if (at.op == operation::modulo && a.bottom == 0 && b.bottom == 1 && b.top != 0) {
      const node& dividend = subject.nodes[at.left];
      if (dividend.op == operation::power && values[dividend.left].bottom == 1 && values[dividend.right].bottom == 1 &&
          values[dividend.right].top >= 0) {
        return remainder_of_power(values[dividend.left].top, values[dividend.right].top, b.top);
      }
    }
    return apply(at.op, a, b);
  }

  // A^B % C does not need A^B.
  constexpr fraction remainder_of_power(int64 base, int64 exponent, int64 divisor) {
    const auto rest = static_cast<int64>(power_modulo(magnitude(base), magnitude(exponent), magnitude(divisor), work));
    return {floor_modulo(base < 0 && exponent % 2 != 0 ? -rest : rest, divisor), 1};
  }

  constexpr fraction apply(operation op, const fraction& a, const fraction& b) {
    if (a.bottom != 0 && b.bottom != 0) {
      const bool undefined =
          op == operation::power ? b.bottom != 1 || (a.top == 0 && b.top < 0) : op >= operation::divide && b.top == 0;
      if (undefined) return conclude(verdict::fails);
      const fraction result = calculate(op, a, b, work);
      if (result.bottom != 0) return result;
    }
    large_arithmetic arithmetic{work, power_bits};
    const fraction result = keep(arithmetic.calculate(op, widen(a), widen(b)));
    if (arithmetic.undefined) conclude(verdict::fails);
    if (arithmetic.perhaps_undefined) conclude(verdict::number_too_large);
    return result;
  }

  [[nodiscard]] constexpr large widen(const fraction& x) const {
    if (x.bottom == 0) return spilled.items[x.top];
    return large_from(x);
  }

  // A whole number that fits goes back to machine integers.
  constexpr fraction keep(large&& x) {
    work.left -= 300 + 6 * (x.value.top.size + x.value.bottom.size);
    if (x.known && is_one(x.value.bottom) && bit_length(x.value.top) <= 62) {
      return {x.value.sign * static_cast<int64>(two_limbs(x.value.top, 0)), 1};
    }
    spilled.push_back(static_cast<large&&>(x));
    return {spilled.size - 1, 0};
  }

  constexpr fraction relation(const node& at) {
    work.left -= 12;
    const fraction& a = values[at.left];
    if (at.op >= operation::prime) {
      if (a.bottom == 0) return test_large(at.op, spilled.items[a.top]);
      return require(
          a.bottom == 1 && a.top >= 0 &&
          (at.op == operation::prime ? is_prime(magnitude(a.top), work) : is_square(magnitude(a.top), work)));
    }
    const fraction& b = values[at.right];
    const fraction gap = a.bottom == 1 && b.bottom == 1 ? fraction{a.top - b.top, 1} : apply(operation::subtract, a, b);
    const int64 sign = gap.bottom != 0 ? gap.top : sign_of(spilled.items[gap.top]);
    if (gap.bottom == 0 && sign == 0) return conclude(verdict::number_too_large);
    if (sign == 0)
      return require(at.op == operation::equal || at.op == operation::less_equal || at.op == operation::greater_equal);
    return require(at.op == operation::not_equal ||
                   (at.op != operation::equal && (sign < 0) == (at.op <= operation::less_equal)));
  }

  constexpr fraction test_large(operation op, const large& x) {
    const bool wants_prime = op == operation::prime;
    if (!x.known) {
      if (x.rough.sign < 0 || (x.rough.sign > 0 && x.rough.high < 0)) return conclude(verdict::fails);
      return conclude(wants_prime && x.rough.low > 64 ? verdict::prime_too_large : verdict::number_too_large);
    }
    const natural& n = x.value.top;
    if (x.value.sign < 0 || !is_one(x.value.bottom)) return conclude(verdict::fails);
    if (wants_prime) return n.size > 2 ? conclude(verdict::prime_too_large) : require(is_prime(two_limbs(n, 0), work));
    work.left -= 5000 + (600 + 20 * int64{n.size}) * n.size;
    return require(work.left >= 0 && is_square(n));
  }
};

}  // namespace exact
}  // namespace alphametic::detail
