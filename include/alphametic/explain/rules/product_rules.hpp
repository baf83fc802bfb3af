// Arguing from the last digits of a product, and from a row that repeats the multiplicand.
#pragma once

#include "trial.hpp"

namespace alphametic::detail::reasoning {

// The columns that hold the whole of a product, with room for every carry.
constexpr int full_width(const statement& product) {
  int width = product.operands[0].length + product.operands[1].length;
  if (product.operands[3].length >= width) width = product.operands[3].length + 1;
  return product.operands[2].length > width ? product.operands[2].length : width;
}

// Every way to fill the last columns of a product, as long as a reader could try them.
class product_fits {
 public:
  trial choices;
  int tries = 0;
  int free_digits = 0;  // how many digits of the factors are tried
  bool uses_range = false;

  // Unless it `may_be_heavy`, it stops after the times table, one digit after another, or a handful of products.
  constexpr product_fits(const board& known, const statement& product, int width, meter& work, bool may_be_heavy = true)
      : choices(known), known_(known), product_(product), width_(width), may_be_heavy_(may_be_heavy), work_(work) {
    extend(0, 0, 0, 0);
  }

  [[nodiscard]] constexpr bool is_finished() const {
    if (width_ == 1 || free_digits <= 1) return tries <= most_tries;
    return may_be_heavy_ ? free_digits <= 3 && tries <= most_tries : free_digits == 2 && tries <= most_light_tries;
  }

  // The times table, or one digit after another, is easy to go through. More than that must be listed.
  [[nodiscard]] constexpr bool is_readable() const {
    return is_finished() && (choices.fit_count <= trial::most_listed || free_digits <= (width_ == 1 ? 2 : 1));
  }

 private:
  // A reader knows the times table, so a try in the last column counts for less than one further left.
  static constexpr int most_tries = 150;
  static constexpr int most_light_tries = 50;
  static constexpr int try_beyond_table = 4;
  static constexpr int inputs[] = {0, 1, 3};

  const board& known_;
  const worksheet& sheet_ = *known_.sheet;
  const statement& product_;
  int width_;
  bool may_be_heavy_;
  meter& work_;

  [[nodiscard]] constexpr int digit_of(int number, int column) const {
    return choices.digit_at(sheet_.place(product_.operands.items[number], column));
  }

  // It recurses only where there is a choice, and `tries` limits those.
  constexpr void extend(int column, int64 carry, int chosen, int weight) {
    const int start = choices.tried.size;
    for (; column < width_; ++column) {
      work_.spend(cost::product_column(choices.tried.size + product_.operands.items[1].length));
      if (branch(column, carry, chosen)) break;
      if (!is_in_range(column)) break;
      tries += weight;
      weight = 0;
      const int64 total = carry + column_total(column);
      if (!ends_in(column, static_cast<int>(total % sheet_.base))) break;
      carry = total / sheet_.base;
    }
    if (column == width_) choices.count_fit(work_);
    choices.tried.size = start;
  }

  // Tries each digit for the first unknown that this column multiplies or adds. False if there is none.
  constexpr bool branch(int column, int64 carry, int chosen) {
    for (const int number : inputs) {
      if (digit_of(number, column) != nowhere) continue;
      if (chosen >= free_digits) free_digits = chosen + 1;
      const int variable = sheet_.place(product_.operands[number], column) - first_variable;
      for (int value = known_.open[variable].low; value <= known_.open[variable].high && is_finished(); ++value) {
        if (!choices.put(variable, value)) continue;
        extend(column, carry, chosen + 1, column == 0 ? 1 : try_beyond_table);
        choices.take_back();
      }
      return true;
    }
    return false;
  }

  [[nodiscard]] constexpr int64 column_total(int column) const {
    int64 total = digit_of(3, column);
    for (int i = 0; i <= column && i < product_.operands.items[1].length; ++i) {
      total += int64{digit_of(1, i)} * digit_of(0, column - i);
    }
    return total;
  }

  constexpr bool ends_in(int column, int value) {
    const int held = digit_of(2, column);
    if (held != nowhere) return held == value;
    return choices.put(sheet_.place(product_.operands[2], column) - first_variable, value);
  }

  // Once all of a factor is tried, it must be within what has been stated of it.
  constexpr bool is_in_range(int column) {
    const operand& factor = product_.operands.items[0];
    if (factor.range == nowhere || column != factor.length - 1) return true;
    int64 value = 0;
    for (int i = column; i >= 0; --i) value = value * sheet_.base + digit_of(0, i);
    if (known_.open[factor.range].contains(value)) return true;
    uses_range = true;
    return false;
  }
};

constexpr void by_last_digits(const board& known, const statement& product, int width, findings& out, meter& work) {
  const product_fits fits(known, product, width, work);
  if (fits.is_readable()) fits.choices.conclude(out, work);
}

constexpr void make_equal(const board& known, symbol one, symbol other, findings& out) {
  if (one == other) return;
  if (one >= first_variable && other >= first_variable &&
      known.sheet->must_differ(one - first_variable, other - first_variable)) {
    return out.contradict();
  }
  out.keep_at(one, known.open_at(other));
  out.keep_at(other, known.open_at(one));
}

constexpr bool repeats_factor(const board& known, const operand& factor, const operand& row) {
  const worksheet& sheet = *known.sheet;
  if (factor.length != row.length || known.open_at(sheet.places[factor.first]).contains(0)) return false;
  for (int i = 0; i < row.length; ++i) {
    if (sheet.place(factor, i) != sheet.place(row, i)) return false;
  }
  return true;
}

// Times 1, and only times 1, a number other than 0 stays as it is. Operand `by` is the one place that it is taken by.
constexpr void by_repeated_row(const board& known, const statement& product, int by, findings& out, meter& work) {
  const worksheet& sheet = *known.sheet;
  const operand& factor = product.operands[1 - by];
  const operand& row = product.operands[2];
  work.spend(cost::measuring(2 * row.length));
  const symbol multiplier = sheet.place(product.operands[by], 0);
  if (repeats_factor(known, factor, row)) return out.keep_at(multiplier, {1, 1});
  if (!known.knows_place(multiplier) || known.open_at(multiplier).low != 1) return;
  for (int i = (factor.length > row.length ? factor.length : row.length) - 1; i >= 0; --i) {
    work.spend(2 * cost::finding + cost::glance * out.found.size);
    make_equal(known, sheet.place(factor, i), sheet.place(row, i), out);
  }
}

}  // namespace alphametic::detail::reasoning
