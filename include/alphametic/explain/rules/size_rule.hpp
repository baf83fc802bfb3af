// Arguing from lengths and leading digits: the other numbers of a statement are only so large and so small.
#pragma once

#include "equation_rules.hpp"

namespace alphametic::detail::reasoning {

inline constexpr int64 unbounded = int64{1} << 62;

// What the digits of a number allow, each taken by itself.
constexpr bounds digit_bounds(const board& known, const operand& number) {
  const worksheet& sheet = *known.sheet;
  bounds whole;
  for (int i = number.first; i < number.first + number.length; ++i) {
    const symbol held = sheet.places.items[i];
    whole.low = whole.low * sheet.base + (held < first_variable ? held : known.open.items[held - first_variable].low);
    whole.high =
        whole.high * sheet.base + (held < first_variable ? held : known.open.items[held - first_variable].high);
  }
  return whole;
}

constexpr bounds common_part(const bounds& one, const bounds& other) {
  return {one.low > other.low ? one.low : other.low, one.high < other.high ? one.high : other.high};
}

// What its digits allow, and what has been stated of it as a whole.
constexpr bounds bounds_of(const board& known, const operand& number) {
  const bounds by_digits = digit_bounds(known, number);
  if (number.range == nowhere) return by_digits;
  return common_part(by_digits, {known.open[number.range].low, known.open[number.range].high});
}

constexpr int64 place_value(int base, int from_right) {
  int64 value = 1;
  for (int i = 0; i < from_right; ++i) value *= base;
  return value;
}

// The numbers whose multiple by one of `divisor` is within `multiple`.
constexpr bounds quotient_bounds(const bounds& multiple, const bounds& divisor) {
  return {divisor.high > 0 ? -floor_quotient(-multiple.low, divisor.high) : 0,
          divisor.low > 0 ? floor_quotient(multiple.high, divisor.low) : unbounded};
}

constexpr bounds needed_by_product(const board& known, const statement& product, int target) {
  const bounds remainder = bounds_of(known, product.operands[3]);
  const bounds factor = bounds_of(known, product.operands[target == 0 ? 1 : 0]);
  if (target == 2) {
    const bounds other = bounds_of(known, product.operands[1]);
    return {factor.low * other.low + remainder.low, factor.high * other.high + remainder.high};
  }
  const bounds result = bounds_of(known, product.operands[2]);
  return quotient_bounds({result.low - remainder.high, result.high - remainder.low}, factor);
}

// For the sums of a drawing, where no word has a factor.
constexpr bounds needed_by_sum(const board& known, const statement& sum, int target) {
  const operand& subject = sum.operands[target];
  bounds rest;
  for (int i = 0; i < sum.operands.size; ++i) {
    if (i == target) continue;
    const bounds other = bounds_of(known, sum.operands[i]);
    const int64 scale = place_value(known.sheet->base, sum.operands[i].shift);
    const bool is_opposite = sum.operands[i].is_addend != subject.is_addend;
    rest.low += scale * (is_opposite ? other.low : -other.high);
    rest.high += scale * (is_opposite ? other.high : -other.low);
  }
  const int64 scale = place_value(known.sheet->base, subject.shift);
  return quotient_bounds(rest, {scale, scale});
}

// What the other numbers of a statement need of this one.
constexpr bounds needed_of(const board& known, const statement& said, int target) {
  if (said.shape == shape::product) return needed_by_product(known, said, target);
  if (said.shape == shape::sum) return needed_by_sum(known, said, target);
  const bounds other = bounds_of(known, said.operands[1 - target]);
  const int gap = said.shape == shape::less ? 1 : 0;
  return target == 0 ? bounds{0, other.high - gap} : bounds{other.low + gap, unbounded};
}

// A number within bounds has these leading digits. It goes on to the right for as long as each digit is settled.
constexpr void narrow_number(const board& known, const operand& number, bounds needed, findings& out, meter& work) {
  const worksheet& sheet = *known.sheet;
  const bounds so_far = bounds_of(known, number);
  needed = common_part(needed, so_far);
  if (needed.low > needed.high) return out.contradict();
  bounds rest = digit_bounds(known, number);
  if (needed.low == rest.low && needed.high == rest.high) return;
  if (number.range != nowhere && needed.low < needed.high && (needed.low > so_far.low || needed.high < so_far.high)) {
    out.keep(number.range, {static_cast<int>(needed.low), static_cast<int>(needed.high)});
  }
  int64 unit = place_value(sheet.base, number.length);
  for (int at = number.length - 1; at >= 0 && !out.is_contradiction(); --at) {
    work.spend(cost::leading_place);
    const symbol held = sheet.place(number, at);
    unit /= sheet.base;
    rest = {rest.low - unit * known.open_at(held).low, rest.high - unit * known.open_at(held).high};
    const value_set digits = value_set{0, sheet.base - 1}.within(-floor_quotient(rest.high - needed.low, unit),
                                                                 floor_quotient(needed.high - rest.low, unit));
    out.keep_at(held, digits);
    const value_set left = held < first_variable ? known.open_at(held) : out.left_of(held - first_variable);
    if (left.low != left.high) return;
    needed = {needed.low - unit * left.low, needed.high - unit * left.low};
  }
}

constexpr void by_size(const board& known, const statement& said, int target, findings& out, meter& work) {
  for (const operand& number : said.operands) work.spend(cost::measuring(number.length + number.shift));
  work.spend(2 * cost::measuring(said.operands[target].length));
  narrow_number(known, said.operands[target], needed_of(known, said, target), out, work);
}

}  // namespace alphametic::detail::reasoning
