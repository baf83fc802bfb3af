// Adds sums, products and comparisons to a worksheet, with their columns and carries.
#pragma once

#include "worksheet.hpp"

namespace alphametic::detail::reasoning {

// The most places that a number can have and stay below `limit`.
constexpr int places_below(int64 limit, int base) {
  int places = 0;
  for (int64 rest = limit; rest >= base; rest /= base) ++places;
  return places;
}

// It leaves room to add some hundreds of such numbers.
constexpr int most_measured_places(int base) { return places_below(int64{1} << 54, base); }

constexpr operand operand_of(const node& word) { return {.first = word.left, .length = word.right}; }

constexpr int add_unknown(worksheet& sheet, unknown_kind kind, int low, int high) {
  sheet.unknowns.push_back({.kind = kind, .start = {low, high}, .same_as = sheet.unknowns.size});
  return sheet.unknowns.size - 1;
}

constexpr void note_variables(const worksheet& sheet, const operand& number, statement& into) {
  if (number.range != nowhere) into.watched |= bit_of(number.range);
  for (int i = 0; i < number.length; ++i) {
    const int variable = sheet.places.items[number.first + i] - first_variable;
    if (variable < 0) continue;
    bool is_new = true;
    for (int j = 0; is_new && j < into.variables.size; ++j) is_new = into.variables.items[j] != variable;
    if (is_new) into.variables.push_back(variable);
    into.watched |= bit_of(variable);
  }
}

constexpr statement& add_statement(worksheet& sheet, shape form, vector<operand> operands) {
  sheet.statements.push_back({});
  statement& added = sheet.statements[sheet.statements.size - 1];
  added.shape = form;
  added.operands = static_cast<vector<operand>&&>(operands);
  int widest = form == shape::product ? added.operands[0].length + added.operands[1].length : 0;
  for (const operand& number : added.operands) {
    if (form != shape::sum) note_variables(sheet, number, added);
    if (number.length + number.shift > widest) widest = number.length + number.shift;
  }
  added.is_measurable = widest <= most_measured_places(sheet.base);
  return added;
}

template <class... Operands>
constexpr vector<operand> operand_list(const Operands&... numbers) {
  vector<operand> list;
  (list.push_back(numbers), ...);
  return list;
}

// People keep bounds on a multiplicand or a divisor as a whole, so it gets an unknown of its own.
constexpr operand with_range(worksheet& sheet, operand number) {
  if (number.length < 2 || number.length > places_below(int64{1} << 30, sheet.base)) return number;
  int size = 1;
  for (int i = 0; i < number.length; ++i) size *= sheet.base;
  number.range = add_unknown(sheet, unknown_kind::whole_number, 0, size - 1);
  return number;
}

// A remainder with no places is none.
constexpr statement& add_product(worksheet& sheet, const operand& one, const operand& other, const operand& result,
                                 const operand& remainder = {}) {
  sheet.has_product = true;
  return add_statement(sheet, shape::product, operand_list(one, other, result, remainder));
}

// Keeps the heaviest term first.
constexpr void add_to_column(column& target, int unknown, int weight) {
  weighted* const terms = target.terms.items;
  int at = 0;
  while (at < target.terms.size && terms[at].unknown != unknown) ++at;
  if (at < target.terms.size) {
    weight += terms[at].weight;
    for (--target.terms.size; at < target.terms.size; ++at) terms[at] = terms[at + 1];
  }
  if (weight == 0) return;
  const int heft = weight < 0 ? -weight : weight;
  for (at = target.terms.size++; at > 0 && terms[at - 1].weight < heft && -terms[at - 1].weight < heft; --at) {
    terms[at] = terms[at - 1];
  }
  terms[at] = {unknown, weight};
  target.watched |= bit_of(unknown);
}

// A carry starts with the range that the number of places in its column allows.
constexpr void fill_column(worksheet& sheet, statement& sum, int number) {
  column& target = sum.columns[number - 1];
  target.terms.reserve((sum.operands.size < sheet.variable_count ? sum.operands.size : sheet.variable_count) + 2);
  value_set total = sheet.unknowns[sum.carry(number - 1)].start;
  for (const operand& word : sum.operands) {
    const int from_right = number - 1 - word.shift;
    if (from_right < 0 || from_right >= word.length) continue;
    const int weight = (word.factor > 0) == word.is_addend ? word.factor : -word.factor;
    (word.is_addend ? total.high : total.low) += weight * (sheet.base - 1);
    const symbol held = sheet.place(word, from_right);
    if (held < first_variable) {
      target.shown += weight * held;
    } else {
      add_to_column(target, held - first_variable, weight);
    }
  }
  if (number == sum.columns.size) total = {0, 0};
  add_to_column(target, sum.carry(number - 1), 1);
  add_to_column(target, add_unknown(sheet, unknown_kind::carry, total.low / sheet.base, total.high / sheet.base),
                -sheet.base);
  sum.watched |= target.watched;
}

constexpr statement& add_sum(worksheet& sheet, vector<operand> words) {
  constexpr int most_words_by_columns = 6;
  int on_the_left = 0;
  int width = 0;
  for (const operand& word : words) {
    if (word.right_of_equals == (word.factor < 0)) ++on_the_left;
    if (word.length + word.shift > width) width = word.length + word.shift;
  }
  for (operand& word : words) {
    word.is_addend = (word.right_of_equals == (word.factor < 0)) == (2 * on_the_left >= words.size);
  }
  if (words.size > most_words_by_columns && !sheet.has_product) sheet.is_crowded = true;
  ++sheet.sum_count;
  statement& sum = add_statement(sheet, shape::sum, static_cast<vector<operand>&&>(words));
  sum.first_carry = add_unknown(sheet, unknown_kind::carry, 0, 0);
  sum.columns = vector<column>(width);
  for (int number = 1; number <= width; ++number) fill_column(sheet, sum, number);
  return sum;
}

}  // namespace alphametic::detail::reasoning
