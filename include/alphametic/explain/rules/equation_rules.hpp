// What one equation says about its terms.
#pragma once

#include "equation.hpp"

namespace alphametic::detail::reasoning {

// The most that `direction` times an equation can be without the term `skipped`, given that letters differ: the
// heaviest letter takes the best digit, the next the best that is left, and so on. `chosen` receives those values.
constexpr int64 extreme(const equation& said, int skipped, int direction, int* chosen = nullptr) {
  digit_mask for_large = said.pool;
  digit_mask for_little = said.pool;
  int64 total = said.constant;
  for (int i = 0; i < said.terms.size; ++i) {
    if (i == skipped) continue;
    const proof_term& next = said.terms.items[i];
    const bool wants_large = (next.weight > 0) == (direction > 0);
    int value = wants_large ? next.values.high : next.values.low;
    if (next.kind == unknown_kind::letter && value >= 0) {
      const digit_mask left = wants_large ? for_large & ((2ULL << value) - 1) : for_little >> value << value;
      if (left != 0) value = wants_large ? ALPHAMETIC_HIGHEST_BIT(left) : ALPHAMETIC_LOWEST_BIT(left);
      (wants_large ? for_large : for_little) &= ~(1ULL << value);
    }
    total += next.weight * value;
    if (chosen != nullptr) chosen[i] = value;
  }
  return direction * total;
}

constexpr int64 floor_quotient(int64 value, int64 divisor) { return value / divisor - (value % divisor < 0 ? 1 : 0); }

// Bounds on a value, be it a digit or not.
struct bounds {
  int64 low = 0;
  int64 high = 0;
};

// The least, or else the most, that a term can be if the rest of the equation is to balance it.
constexpr int64 limit_of(const equation& said, int target, bool is_upper) {
  const int64 weight = said.terms.items[target].weight;
  const int64 room = extreme(said, target, (weight > 0) == is_upper ? -1 : 1);
  return (is_upper ? 1 : -1) * floor_quotient(room, weight < 0 ? -weight : weight);
}

constexpr value_set by_range(const equation& said, int target) {
  return said.terms.items[target].values.within(limit_of(said, target, false), limit_of(said, target, true));
}

// In E + carry = N, the carry is not 0.
constexpr value_set by_different_digits(const equation& said, int target) {
  const proof_term* const terms = said.terms.items;
  const proof_term& subject = terms[target];
  if (said.terms.size != 3 || !subject.values.fits_mask()) return subject.values;
  const proof_term& one = terms[(target + 1) % 3];
  const proof_term& other = terms[(target + 2) % 3];
  const int64 value = -said.constant / subject.weight;
  const bool would_be_equal = one.weight == -other.weight && said.constant % subject.weight == 0;
  if (!would_be_equal || !said.sheet->kinds_differ(one.kind, other.kind)) return subject.values;
  return subject.values.contains(value) ? subject.values.without(1ULL << value) : subject.values;
}

// The greatest common divisor of the other weights.
constexpr int64 common_factor(const equation& said, int skipped) {
  int64 factor = 0;
  for (int i = said.terms.size - 1; i >= 0 && factor != 1; --i) {
    for (int64 other = i == skipped ? 0 : magnitude(said.terms.items[i].weight); other != 0;) {
      const int64 rest = factor % other;
      factor = other;
      other = rest;
    }
  }
  return factor;
}

// If A + A ends in B, then B is even.
constexpr value_set by_remainder(const equation& said, int target) {
  const proof_term& subject = said.terms.items[target];
  const int64 factor = common_factor(said, target);
  if (factor < 2 || !subject.values.fits_mask()) return subject.values;
  digit_mask misfits = 0;
  for (int value = subject.values.low; value <= subject.values.high; ++value) {
    if ((subject.weight * value + said.constant) % factor != 0) misfits |= 1ULL << value;
  }
  return subject.values.without(misfits);
}

// Every way to satisfy a small equation, as long as a reader could find them and list them.
class equation_fits {
 public:
  static constexpr int most_terms = 4;
  static constexpr int most_tries = 40;
  static constexpr int most_listed = 4;

  int count = 0;
  int listed[most_listed][most_terms]{};
  value_set values[most_terms]{};  // by term
  bool are_few = false;

  constexpr equation_fits(const equation& said, meter& work) : said_(said), work_(work) {
    const int size = said.terms.size;
    if (size < 2 || size > most_terms) return;
    int64 tries = 1;
    int largest = 1;
    for (int i = 0; i < size; ++i) {
      const int choices = said.terms.items[i].values.size();
      if (choices > largest) computed_ = i;
      if (choices > largest) largest = choices;
      if (tries < 1 << 30) tries *= choices;
    }
    are_few = tries / largest <= most_tries && extend(0, said.constant);
  }

 private:
  const equation& said_;
  meter& work_;
  int computed_ = 0;  // this term is not tried: it follows from the others
  int tried_[most_terms]{};

  // False once there are too many. With two terms there never are: one of them is a table of the other.
  constexpr bool extend(int index, int64 total) {
    if (index == computed_) ++index;
    const proof_term& next = said_.terms.items[index];
    const proof_term& last = said_.terms.items[computed_];
    const bool is_innermost = index + (computed_ == index + 1 ? 2 : 1) == said_.terms.size;
    // The totals that the computed term can balance.
    const int64 least = -last.weight * (last.weight > 0 ? last.values.high : last.values.low);
    const int64 most = -last.weight * (last.weight > 0 ? last.values.low : last.values.high);
    work_.spend(cost::trial_value * (3 + next.values.high - next.values.low));
    for (int value = next.values.low; value <= next.values.high; ++value) {
      const int64 sum = total + next.weight * value;
      if ((next.values.gaps >> (value & 63) & 1) != 0 || (is_innermost && (sum < least || sum > most))) continue;
      tried_[index] = value;
      if (!(is_innermost ? complete(sum) : extend(index + 1, sum))) return false;
    }
    return true;
  }

  constexpr bool complete(int64 total) {
    const proof_term& last = said_.terms.items[computed_];
    work_.spend(2 * cost::trial_value);
    if (total % last.weight != 0 || !last.values.contains(-total / last.weight)) return true;
    tried_[computed_] = static_cast<int>(-total / last.weight);
    return record();
  }

  constexpr bool record() {
    const int size = said_.terms.size;
    work_.spend(cost::recording_fit(size));
    for (int i = 1; i < size; ++i) {
      for (int j = 0; j < i; ++j) {
        if (tried_[i] == tried_[j] && said_.sheet->kinds_differ(said_.terms[i].kind, said_.terms[j].kind)) return true;
      }
    }
    for (int i = 0; i < size; ++i) {
      values[i].add(tried_[i]);
      if (count < most_listed) listed[count][i] = tried_[i];
    }
    return ++count <= most_listed || size == 2;
  }
};

}  // namespace alphametic::detail::reasoning
