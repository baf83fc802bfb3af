// What one equation says about one of its terms. Each rule returns the values that the term may keep.
#pragma once

#include "equations.hpp"

namespace alphametic::detail::reasoning {

// The most that `direction` times an equation can be without the term `skipped`, given that letters differ: the
// heaviest letter takes the best digit, the next the best that is left, and so on. `chosen` receives those values.
constexpr int64 extreme(const proof_equation& known, int skipped, int direction, int* chosen = nullptr) {
  digit_mask large = known.pool;
  digit_mask small = known.pool;
  int64 total = known.constant;
  for (int i = 0; i < known.terms.size; ++i) {
    if (i == skipped) continue;
    const proof_term& next = known.terms.items[i];
    const bool wants_large = (next.weight > 0) == (direction > 0);
    int value = wants_large ? next.values.high : next.values.low;
    if (next.kind == unknown_kind::letter && value >= 0) {
      const digit_mask left = wants_large ? large & ((2ULL << value) - 1) : small >> value << value;
      if (left != 0) value = wants_large ? ALPHAMETIC_HIGHEST_BIT(left) : ALPHAMETIC_LOWEST_BIT(left);
      (wants_large ? large : small) &= ~(1ULL << value);
    }
    total += next.weight * value;
    if (chosen != nullptr) chosen[i] = value;
  }
  return direction * total;
}

constexpr int64 floor_quotient(int64 value, int64 divisor) { return value / divisor - (value % divisor < 0 ? 1 : 0); }

// The values of a term that the rest of the equation can balance, be they digits or not.
struct reach {
  int64 low = 0;
  int64 high = 0;
};

constexpr reach reach_of(const proof_equation& known, int target) {
  const int64 weight = known.terms.items[target].weight;
  const int sign = weight > 0 ? 1 : -1;
  return {-floor_quotient(extreme(known, target, sign), sign * weight),
          floor_quotient(extreme(known, target, -sign), sign * weight)};
}

constexpr value_set by_range(const proof_equation& known, int target) {
  const reach balanced = reach_of(known, target);
  return known.terms.items[target].values.within(balanced.low, balanced.high);
}

constexpr bool must_differ(const proof_equation& known, const proof_term& one, const proof_term& other) {
  if (one.kind == unknown_kind::carry || other.kind == unknown_kind::carry) return false;
  return one.kind == other.kind ? one.kind == unknown_kind::letter : known.exclusive;
}

// In E + c = N, the carry is not 0.
constexpr value_set by_different_digits(const proof_equation& known, int target) {
  const proof_term* const terms = known.terms.items;
  const proof_term& subject = terms[target];
  if (known.terms.size != 3 || !subject.values.fits_mask()) return subject.values;
  const proof_term& one = terms[(target + 1) % 3];
  const proof_term& other = terms[(target + 2) % 3];
  const int64 value = -known.constant / subject.weight;
  if (one.weight != -other.weight || !must_differ(known, one, other) || known.constant % subject.weight != 0 ||
      !subject.values.contains(value)) {
    return subject.values;
  }
  return value_set::of(subject.values.mask() & ~(1ULL << value));
}

// The greatest common divisor of the other weights.
constexpr int64 common_factor(const proof_equation& known, int skipped) {
  int64 factor = 0;
  for (int i = known.terms.size - 1; i >= 0 && factor != 1; --i) {
    for (int64 other = i == skipped ? 0 : magnitude(known.terms.items[i].weight); other != 0;) {
      const int64 rest = factor % other;
      factor = other, other = rest;
    }
  }
  return factor;
}

// In 2 * A = B + 10 * c, B is even.
constexpr value_set by_remainder(const proof_equation& known, int target) {
  const proof_term& subject = known.terms.items[target];
  const int64 factor = common_factor(known, target);
  if (factor < 2 || !subject.values.fits_mask()) return subject.values;
  digit_mask kept = 0;
  for (int value = subject.values.low; value <= subject.values.high; ++value) {
    if ((subject.weight * value + known.constant) % factor == 0) kept |= 1ULL << value;
  }
  return value_set::of(kept & subject.values.mask());
}

// Every way to satisfy a small equation, as long as a reader could find them and list them.
class fits {
 public:
  static constexpr int most_terms = 4;
  static constexpr int most_tries = 40;
  static constexpr int most_listed = 4;

  int count = 0;
  int listed[most_listed][most_terms]{};
  value_set values[most_terms]{};  // by term
  bool few = false;

  constexpr fits(const proof_equation& of, meter& work) : known(of) {
    const int size = of.terms.size;
    if (size < 2 || size > most_terms) return;
    int64 product = 1;
    int largest = 1;
    for (int i = 0; i < size; ++i) {
      const int choices = of.terms.items[i].values.size();
      if (choices > largest) largest = choices, computed = i;
      if (product < 1 << 30) product *= choices;
    }
    if (product / largest > most_tries) return;
    few = extend(0, of.constant, work);
  }

 private:
  const proof_equation& known;
  int computed = 0;  // this term is not tried: it follows from the others
  int tried[most_terms]{};

  // False once there are too many. With two terms there never are: one of them is a table of the other.
  constexpr bool extend(int index, int64 total, meter& work) {
    work.left -= 14;
    if (index == computed) ++index;
    if (index >= known.terms.size) {
      const proof_term& last = known.terms.items[computed];
      if (total % last.weight != 0 || !last.values.contains(-total / last.weight)) return true;
      tried[computed] = static_cast<int>(-total / last.weight);
      work.left -= 60 * known.terms.size;
      return record();
    }
    const proof_term& next = known.terms.items[index];
    for (int value = next.values.low; value <= next.values.high; ++value) {
      tried[index] = value;
      if (next.values.contains(value) && !extend(index + 1, total + next.weight * value, work)) return false;
    }
    return true;
  }

  constexpr bool record() {
    const int size = known.terms.size;
    for (int i = 1; i < size; ++i) {
      for (int j = 0; j < i; ++j) {
        if (tried[i] == tried[j] && must_differ(known, known.terms.items[i], known.terms.items[j])) return true;
      }
    }
    for (int i = 0; i < size; ++i) {
      values[i].add(tried[i]);
      if (count < most_listed) listed[count][i] = tried[i];
    }
    return ++count <= most_listed || size == 2;
  }
};

}  // namespace alphametic::detail::reasoning
