// Goes through the places where a rule might apply, and shows a visitor each use that finds something.
#pragma once

#include "rulebook.hpp"

namespace alphametic::detail::reasoning {

// see() is shown a move whose findings are in the rulebook, and the effort that it asks of a reader, below 500.
// The tour passes over what has none of the unknowns in `watched`. It leaves out the finer rules once the visitor
// is_content(), and all others once it is_done().
template <class Visitor>
concept tour_visitor = requires(Visitor visitor, const move& made, bool answer, uint64 unknowns) {
  visitor.see(made, 0);
  unknowns = visitor.watched;
  answer = visitor.is_content();
  answer = visitor.is_done();
};

template <tour_visitor Visitor>
class tour {
 public:
  constexpr tour(const board& known, rulebook& rules, Visitor& visitor)
      : known_(known), sheet_(*known.sheet), rules_(rules), visitor_(visitor) {}

  constexpr void try_taken_digits() {
    rules_.work.spend(cost::glance * sheet_.variable_count);
    for (int i = 0; i < sheet_.variable_count; ++i) {
      if (known_.open.items[i].low < known_.open.items[i].high) continue;
      if (known_.stated.items[i].low == known_.stated.items[i].high) continue;
      attempt({.why = reason::digits_taken, .unknown = i}, 15);
      if (visitor_.is_done()) return;
    }
  }

  constexpr void try_statements() {
    for (int index = 0; index < sheet_.statements.size && !visitor_.is_done(); ++index) {
      const statement& said = sheet_.statements.items[index];
      rules_.work.spend(cost::glance * (2 + said.columns.size));
      if (said.watched != 0 && (said.watched & visitor_.watched) == 0) continue;
      if (said.shape == shape::same_digit) {
        attempt({.why = reason::same_digit, .statement = index}, 0);
      } else if (said.shape == shape::condition) {
        // One with a single unknown has said all that it can at the start.
        if (said.variables.size > 1) attempt({.why = reason::condition, .statement = index}, 30);
      } else if (said.shape == shape::product) {
        try_product(said, index);
      } else if (said.shape != shape::sum || said.is_in_drawing) {
        try_sizes(said, index);
      }
      for (int number = said.columns.size; number > 0; --number) {
        if ((said.columns.items[number - 1].watched & visitor_.watched) == 0) continue;
        try_equation(index, {joining::span, number, number}, 0);
      }
    }
  }

  constexpr void try_equation(int index, const column_choice& columns, int extra_effort) {
    if (visitor_.is_done()) return;
    const equation& said = rules_.writer.write(known_, sheet_.statements.items[index], columns, rules_.work);
    const int size = said.terms.size;
    const int effort = extra_effort + 10 * (size < 20 ? size : 20);
    move made{.why = reason::range, .statement = index, .columns = columns};
    // "1 + 1 = 2, with no carry" is one step.
    if (size == 2) {
      // No other rule can say more of two terms, unless they have too many values to try.
      if (try_rule(made, reason::few_fits, nowhere, effort - 5)) return;
      if (said.terms.items[0].values.size() <= equation_fits::most_tries) return;
    }
    rules_.work.spend(2 * cost::extreme(size));
    const int64 above = extreme(said, nowhere, 1);
    const int64 below = extreme(said, nowhere, -1);
    const int64 slack = above < below ? above : below;
    if (slack < 0 && size != 1 && try_rule(made, reason::range, nowhere, effort)) return;
    for (int i = 0; i < size; ++i) {
      // A term that cannot move the total by more than the slack on one side is not narrowed from that side.
      const proof_term& next = said.terms.items[i];
      const int64 swing = (next.weight < 0 ? -next.weight : next.weight) * (next.values.high - next.values.low);
      if (swing <= slack) continue;
      const bool may_rise = swing > (next.weight > 0 ? above : below);
      const bool may_fall = swing > (next.weight > 0 ? below : above);
      rules_.work.spend(cost::extreme(size) * (may_rise && may_fall ? 2 : 1) + cost::glance);
      const int64 low = may_rise ? limit_of(said, i, false) : next.values.low;
      const int64 high = may_fall ? limit_of(said, i, true) : next.values.high;
      if (low <= next.values.low && high >= next.values.high) continue;
      rules_.work.spend(cost::equation_rule + cost::finding);
      rules_.out.start(known_);
      rules_.out.keep(next.unknown, next.values.within(low, high));
      made.why = reason::range;
      if (rules_.out.found.size > 0) visitor_.see(made, effort + (next.kind == unknown_kind::carry ? 1 : 0));
      if (visitor_.is_done()) return;
    }
    if (size < 3 || size > 6 || visitor_.is_content()) return;
    for (int i = 0; i < size; ++i) {
      if (size == 3) try_rule(made, reason::different_digits, i, effort + 10);
      if (common_factor(said, i) > 1) try_rule(made, reason::remainder, i, effort + 20);
    }
    if (size <= equation_fits::most_terms) try_rule(made, reason::few_fits, nowhere, effort + 30);
  }

  // A run of last columns is worth trying if the next one would bring in another unknown.
  constexpr void try_last_digits(int index, bool may_be_heavy) {
    const statement& product = sheet_.statements[index];
    const int widest = product.is_summary ? 0 : full_width(product);
    for (int width = 1; width <= widest && !visitor_.is_done(); ++width) {
      rules_.work.spend(cost::finding);
      const bool next_is_known = known_.knows_place(sheet_.place(product.operands[0], width)) &&
                                 known_.knows_place(sheet_.place(product.operands[1], width));
      if (next_is_known && width < widest) continue;
      const product_fits fits(known_, product, width, rules_.work, may_be_heavy);
      if (!fits.is_finished()) return;
      if (!fits.is_readable()) continue;
      rules_.out.start(known_);
      fits.choices.conclude(rules_.out, rules_.work);
      if (rules_.out.found.size == 0) continue;
      visitor_.see({.why = reason::last_digits, .statement = index, .columns = {joining::span, 1, width}},
                   20 + fits.tries / 2 + (width < 20 ? width : 20));
    }
  }

  constexpr void attempt(const move& made, int effort) {
    if (visitor_.is_done()) return;
    rules_.apply(made, known_);
    if (rules_.out.found.size > 0) visitor_.see(made, effort);
  }

 private:
  const board& known_;
  const worksheet& sheet_;
  rulebook& rules_;
  Visitor& visitor_;

  constexpr bool try_rule(move& made, reason why, int target, int effort) {
    if (visitor_.is_done()) return true;
    rules_.out.start(known_);
    rules_.apply_to_equation(why, target);
    if (rules_.out.found.size == 0) return false;
    made.why = why;
    visitor_.see(made, effort);
    return true;
  }

  constexpr void try_sizes(const statement& said, int index) {
    constexpr int most_rows = 12;
    if (!said.is_measurable || said.operands.size > most_rows) return;
    int open_numbers = 0;
    for (const operand& number : said.operands) open_numbers += known_.knows_number(number) ? 0 : 1;
    rules_.work.spend(cost::measuring(8) * said.operands.size);
    const int last = said.shape == shape::product ? 2 : said.operands.size - 1;
    for (int target = last; target >= 0; --target) {
      if (known_.knows_number(said.operands[target]) && (open_numbers > 0 || target < last)) continue;
      // Plain arithmetic is the easiest step of all.
      const int effort = open_numbers <= 1 ? 5 : 10 * open_numbers + (said.is_summary ? 30 : 5);
      attempt({.why = reason::size, .statement = index, .operand = target}, effort);
    }
  }

  constexpr void try_product(const statement& product, int index) {
    for (int by = 0; by < 2 && product.operands[3].length == 0; ++by) {
      if (product.operands[by].length != 1 || product.operands[1 - by].length == 1) continue;
      attempt({.why = reason::repeated_row, .statement = index, .operand = by}, 8);
    }
    try_sizes(product, index);
    try_last_digits(index, false);
  }
};

}  // namespace alphametic::detail::reasoning
