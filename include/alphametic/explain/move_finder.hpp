// Chooses the next move as a person would: one that settles something, by the simplest rule that does.
#pragma once

#include "move.hpp"

namespace alphametic::detail::reasoning {

class move_finder {
 public:
  constexpr move_finder(const board& of, mover& with) : known(of), sum(*of.sum), rules(with) {}

  // False when no rule applies.
  constexpr bool search() {
    try_taken_digits();
    for (int number = sum.columns.size; number > 0 && best_worth < ends_a_case && in_budget(); --number) {
      try_equation({joining::span, number, number}, 0);
    }
    if (best_worth < settles) try_column_pairs();
    if (best_worth < settles) try_unused_digits();
    if (best_worth < settles) try_shared_digits();
    // Their numbers are large, so a short sum is left to its columns for as long as those say anything.
    if (best_worth < (sum.words.size > most_words_by_columns ? settles : 1)) try_spans();
    return best_worth > 0;
  }

  move best;

 private:
  static constexpr int most_words_by_columns = 6;
  static constexpr int narrows = 1000;
  static constexpr int settles = 2000;
  static constexpr int ends_a_case = 3000;

  const board& known;
  const column_sum& sum;
  mover& rules;
  int best_worth = 0;

  [[nodiscard]] constexpr bool in_budget() const { return rules.work.left >= 0; }

  // `effort`, below 500, is what the move asks of a reader.
  constexpr void offer(const move& found, const value_set& before, int effort) {
    const int left = found.result.size();
    const int worth = 500 - effort +
                      (left == 0   ? ends_a_case
                       : left == 1 ? settles
                                   : narrows - 400 * left / before.size());
    if (worth > best_worth) best_worth = worth, best = found;
  }

  constexpr void try_taken_digits() {
    rules.work.left -= 60 + 25 * sum.variable_count;
    for (int i = 0; i < sum.variable_count; ++i) {
      if (known.stated.items[i].low == known.stated.items[i].high) continue;
      const value_set open = known.open(i);
      if (open.low >= open.high) offer({.why = reason::digits_taken, .unknown = i, .result = open}, open, 15);
    }
  }

  constexpr void try_equation(const column_choice& columns, int extra_effort) {
    const proof_equation& said = rules.writer.write(known, columns, rules.work);
    const int size = said.terms.size;
    const int effort = extra_effort + 10 * (size < 20 ? size : 20);
    rules.work.left -= 30 + 32 * size;
    const int64 above = extreme(said, -1, 1);
    const int64 below = extreme(said, -1, -1);
    const int64 slack = above < below ? above : below;
    if (slack < 0 && size != 1) return offer({.why = reason::range, .columns = columns}, {}, effort);
    for (int i = 0; i < size && in_budget(); ++i) {
      // A term that cannot move the total by more than the slack is not narrowed by it.
      const proof_term& next = said.terms.items[i];
      if (magnitude(next.weight) * (next.values.high - next.values.low) > slack) {
        try_rule(reason::range, said, columns, i, effort + (next.kind == unknown_kind::carry ? 1 : 0));
      }
    }
    if (best_worth >= settles || size < 2 || size > 6) return;
    for (int i = 0; i < size; ++i) {
      if (size == 3) try_rule(reason::different_digits, said, columns, i, effort + 10);
      try_rule(reason::remainder, said, columns, i, effort + 20);
    }
    const fits found(said, rules.work);
    for (int i = 0; i < size && found.few; ++i) {
      const proof_term& next = said.terms.items[i];
      if (found.values[i] == next.values) continue;
      offer({.why = reason::few_fits, .unknown = next.unknown, .columns = columns, .result = found.values[i]},
            next.values, effort + 30);
    }
  }

  constexpr void try_rule(reason why, const proof_equation& said, const column_choice& columns, int target,
                          int effort) {
    const proof_term& subject = said.terms.items[target];
    const value_set left = by_rule(why, said, target, rules.work);
    if (left == subject.values) return;
    offer({.why = why, .unknown = subject.unknown, .columns = columns, .result = left}, subject.values, effort);
  }

  // Two columns are worth joining when two unknown letters cancel, and two at most remain.
  constexpr void try_column_pairs() {
    struct letter_signs {
      uint64 above = 0;
      uint64 below = 0;
    };
    vector<letter_signs> signs(sum.variable_count <= 64 ? sum.columns.size : 0);
    for (int i = 0; i < signs.size; ++i) {
      for (const column_entry& entry : sum.columns.items[i].entries) {
        if (entry.above == entry.below || known.knows(entry.variable)) continue;
        (entry.above > entry.below ? signs.items[i].above : signs.items[i].below) |= 1ULL << entry.variable;
      }
      rules.work.left -= 20 + 10 * (i + sum.columns.items[i].entries.size);
      const letter_signs& one = signs.items[i];
      for (int j = 0; j < i && in_budget(); ++j) {
        const letter_signs& other = signs.items[j];
        const int all = ALPHAMETIC_BIT_COUNT(one.above | one.below | other.above | other.below);
        const int opposed = ALPHAMETIC_BIT_COUNT((one.above & other.below) | (one.below & other.above));
        const int alike = ALPHAMETIC_BIT_COUNT((one.above & other.above) | (one.below & other.below));
        if (opposed >= 2 && all <= 4) try_equation({joining::plus, j + 1, i + 1}, 60);
        if (alike >= 2 && all <= 4) try_equation({joining::minus, j + 1, i + 1}, 60);
      }
    }
  }

  // The longest runs of columns between known carries.
  constexpr void try_spans() {
    const int widest = widest_span(sum.base);
    for (int last = sum.columns.size; last > 1 && in_budget();) {
      int first = last;
      while (last - first + 1 < widest && !known.knows(sum.carry(first - 1))) --first;
      if (first < last) try_equation({joining::span, first, last}, 200);
      last = first - 1;
    }
  }

  // With as many letters as digits, every digit needs a letter.
  constexpr void try_unused_digits() {
    const digit_mask usable = sum.allowed & ~sum.shown;
    if (sum.letter_count != ALPHAMETIC_BIT_COUNT(usable)) return;
    rules.work.left -= 50 * sum.variable_count;
    digit_mask once = 0;
    digit_mask twice = 0;
    for (int i = 0; i < sum.variable_count; ++i) {
      const digit_mask open = sum.kinds.items[i] == unknown_kind::letter ? known.open(i).mask() : 0;
      twice |= once & open, once |= open;
    }
    if (const digit_mask none = usable & ~once; none != 0) {
      offer({.why = reason::only_letter, .about = value_set::of(none & (~none + 1))}, {}, 40);
    }
    for (int i = 0; i < sum.variable_count; ++i) {
      if (sum.kinds.items[i] != unknown_kind::letter || known.knows(i)) continue;
      const digit_mask own = known.open(i).mask() & ~twice;
      const value_set first = value_set::of(own & (~own + 1));
      if (own != 0) offer({.why = reason::only_letter, .unknown = i, .about = first, .result = first}, {}, 40);
    }
  }

  constexpr void try_shared_digits() {
    digit_mask open[max_base]{};
    int letters[max_base]{};
    int count = 0;
    for (int i = 0; i < sum.variable_count; ++i) {
      if (sum.kinds.items[i] != unknown_kind::letter || known.knows(i)) continue;
      letters[count] = i, open[count++] = known.open(i).mask();
    }
    rules.work.left -= 25 * sum.variable_count + 8 * count * count;
    for (int i = 0; i < count; ++i) {
      int spare = ALPHAMETIC_BIT_COUNT(open[i]);
      for (int j = 0; j < count; ++j) spare -= (open[j] & ~open[i]) == 0 ? 1 : 0;
      if (spare > 0) continue;
      const value_set shared = value_set::of(open[i]);
      if (spare < 0) offer({.why = reason::shared_digits, .about = shared}, {}, 50);
      for (int j = 0; j < count && spare == 0; ++j) {
        if ((open[j] & open[i]) == 0 || (open[j] & ~open[i]) == 0) continue;
        const value_set rest = value_set::of(open[j] & ~open[i]);
        offer({.why = reason::shared_digits, .unknown = letters[j], .about = shared, .result = rest},
              value_set::of(open[j]), 50);
      }
    }
  }
};

}  // namespace alphametic::detail::reasoning
