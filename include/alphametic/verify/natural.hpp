// Whole numbers from zero up, of any size, by the methods taught at school.
#pragma once

#include "../core/on_demand.hpp"
#include "../core/owner.hpp"
#include "../core/vector.hpp"

namespace alphametic::detail::exact {

using limb = unsigned int;
inline constexpr int limb_bits = 32;

// Least significant limb first, and no zero limb on top: zero has no limbs.
template <on_demand Use>
struct natural : vector<late<limb, Use>> {
  using limb = late<exact::limb, Use>;
  using uint64 = late<detail::uint64, Use>;

  using vector<limb>::vector;

  friend constexpr void trim(natural& x) {
    while (x.size > 0 && x.items[x.size - 1] == 0) --x.size;
  }

  static constexpr natural of(uint64 value) {
    natural x(2);
    x.items[0] = static_cast<limb>(value);
    x.items[1] = static_cast<limb>(value >> limb_bits);
    trim(x);
    return x;
  }

  // Limbs `index` and `index + 1` as one number.
  friend constexpr uint64 two_limbs(const natural& x, int index) {
    return (index < x.size ? x.items[index] : 0) | (index + 1 < x.size ? uint64{x.items[index + 1]} << limb_bits : 0);
  }

  friend constexpr int bit_length(const natural& x) {
    return x.size == 0 ? 0 : (x.size - 1) * limb_bits + ALPHAMETIC_HIGHEST_BIT(x.items[x.size - 1]) + 1;
  }

  friend constexpr bool is_one(const natural& x) { return x.size == 1 && x.items[0] == 1; }

  // Negative, zero or positive, as a - b is.
  friend constexpr int compare(const natural& a, const natural& b) {
    if (a.size != b.size) return a.size - b.size;
    int i = a.size - 1;
    while (i >= 0 && a.items[i] == b.items[i]) --i;
    return i < 0 ? 0 : a.items[i] < b.items[i] ? -1 : 1;
  }

  // All other arithmetic runs through the next three loops. Each has one statement, because Clang counts those.

  // Adds x * factor to the x.size limbs at `row`, and returns the carry.
  friend constexpr limb add_multiple(limb* row, const natural& x, uint64 factor) {
    uint64 column = 0;
    for (int i = 0; i < x.size; ++i)
      row[i] = static_cast<limb>(column = (column >> limb_bits) + row[i] + factor * x.items[i]);
    return static_cast<limb>(column >> limb_bits);
  }

  // Takes x * factor from the x.size limbs at `row` by adding it to their complement, and returns the borrow.
  friend constexpr limb subtract_multiple(limb* row, const natural& x, uint64 factor) {
    uint64 column = 0;
    for (int i = 0; i < x.size; ++i)
      row[i] = ~static_cast<limb>(column = (column >> limb_bits) + ~row[i] + factor * x.items[i]);
    return static_cast<limb>(column >> limb_bits);
  }

  // Makes x into x * factor + addend. Both fit a limb.
  friend constexpr void scale_and_add(natural& x, uint64 factor, uint64 addend) {
    uint64 column = addend << limb_bits;
    for (int i = 0; i < x.size; ++i)
      x.items[i] = static_cast<limb>(column = (column >> limb_bits) + factor * x.items[i]);
    if (column >> limb_bits != 0) x.push_back(static_cast<limb>(column >> limb_bits));
  }

  friend constexpr natural sum(const natural& a, const natural& b) {
    if (a.size < b.size) return sum(b, a);
    natural total(a.size + 1);
    add_multiple(total.items, b, 1);
    total.items[a.size] = add_multiple(total.items, a, 1);
    trim(total);
    return total;
  }

  // The larger less the smaller.
  friend constexpr natural distance(const natural& a, const natural& b) {
    if (compare(a, b) < 0) return distance(b, a);
    natural rest(a);
    if (subtract_multiple(rest.items, b, 1) != 0) {
      for (int i = b.size; rest.items[i]-- == 0;) ++i;
    }
    trim(rest);
    return rest;
  }

  friend constexpr natural product(const natural& a, const natural& b) {
    if (a.size < b.size) return product(b, a);
    natural total(a.size + b.size);
    for (int i = 0; i < b.size; ++i) total.items[i + a.size] = add_multiple(total.items + i, a, b.items[i]);
    trim(total);
    return total;
  }

  // Long division, rounded down. Needs b > 0.
  friend constexpr natural quotient(const natural& a, const natural& b) {
    if (a.size < b.size) return {};
    // Once the divisor's top limb is large, a guess from the top limbs is at most 2 too high (Knuth, 4.3.1).
    const natural scale = of((uint64{1} << limb_bits) / (b.items[b.size - 1] + uint64{1}));
    const natural divisor = product(b, scale);
    natural rest(a.size + 1);
    rest.items[a.size] = add_multiple(rest.items, a, scale.items[0]);
    natural answer(a.size - b.size + 1);
    for (int i = answer.size - 1; i >= 0; --i) {
      uint64 guess = two_limbs(rest, i + b.size - 1) / divisor.items[b.size - 1];
      if (guess > ~limb{0}) guess = ~limb{0};
      int64 top = int64{rest.items[i + b.size]} - subtract_multiple(rest.items + i, divisor, guess);
      for (; top < 0; --guess) top += add_multiple(rest.items + i, divisor, 1);
      answer.items[i] = static_cast<limb>(guess);
    }
    trim(answer);
    return answer;
  }

  friend constexpr natural power(const natural& base, uint64 exponent) {
    if (exponent == 0) return of(1);
    if (exponent == 1) return base;
    const natural half = power(base, exponent / 2);
    if (exponent % 2 == 0) return product(half, half);
    return product(product(half, half), base);
  }

  // Euclid's method.
  friend constexpr natural common_divisor(natural a, natural b) {
    while (b.size > 0) {
      natural rest = distance(a, product(quotient(a, b), b));
      a = moved(b);
      b = moved(rest);
    }
    return a;
  }

  // Rounded down. Newton's method falls towards the root from above. Needs x > 0.
  friend constexpr natural root(const natural& x, uint64 degree) {
    natural guess = power(of(2), static_cast<uint64>(bit_length(x)) / degree + 1);
    while (true) {
      const natural other = quotient(x, power(guess, degree - 1));
      if (compare(other, guess) >= 0) return guess;
      scale_and_add(guess, degree - 1, 0);
      guess = quotient(sum(guess, other), of(degree));
    }
  }
};

}  // namespace alphametic::detail::exact
