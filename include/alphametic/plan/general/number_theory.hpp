// Whole numbers of up to 62 bits. The verifier has its own, so that a fault in one cannot hide in both.
#pragma once

#include "../../core/on_demand.hpp"
#include "../whole_numbers.hpp"

namespace alphametic::detail::general {

// Stands for itself and for every larger number. Two of them add without overflow.
inline constexpr int64 unbounded = (int64{1} << 62) - 1;
// The product of two numbers below this fits.
inline constexpr int64 half_word = int64{1} << 31;

constexpr int64 smaller(int64 a, int64 b) { return a < b ? a : b; }
constexpr int64 larger(int64 a, int64 b) { return a > b ? a : b; }
constexpr int bit_length(int64 x) { return ALPHAMETIC_HIGHEST_BIT(static_cast<uint64>(x) | 1) + 1; }

// These three saturate: a result that does not fit is `unbounded`, with its sign.
constexpr int64 plus(int64 a, int64 b) { return larger(-unbounded, smaller(a + b, unbounded)); }

constexpr int64 times(int64 a, int64 b) {
  const int64 x = a < 0 ? -a : a;
  const int64 y = b < 0 ? -b : b;
  if ((x | y) < half_word || x == 0 || y <= unbounded / x) return a * b;
  return (a < 0) == (b < 0) ? unbounded : -unbounded;
}

// Needs x >= 0.
template <on_demand Use>
constexpr int64 raised(int64 x, int64 exponent) {
  if (x <= 1) return exponent == 0 ? 1 : x;
  int64 result = 1;
  for (const int64 most = unbounded / x; exponent > 0; --exponent) {
    if (result > most) return unbounded;
    result *= x;
  }
  return result;
}

template <on_demand Use>
constexpr int64 factorial(int64 n) {
  constexpr int64 largest_that_fits = 20;
  if (n > largest_that_fits) return unbounded;
  int64 result = 1;
  for (; n > 1; --n) result *= n;
  return result;
}

// The greatest n whose factorial is at most x.
template <on_demand Use>
constexpr int64 factorial_root(int64 x) {
  int64 n = 1;
  while ((x /= n + 1) > 0) ++n;
  return n;
}

// These two round down, and need b > 0.
constexpr int64 floor_quotient(int64 a, int64 b) { return a >= 0 ? a / b : (a + 1) / b - 1; }
constexpr int64 floor_remainder(int64 a, int64 b) { return a % b < 0 ? a % b + b : a % b; }

// Rounded down, and 0 for a negative number. Newton's method falls towards the root from above.
template <on_demand Use>
constexpr int64 floor_root(int64 x, int64 degree) {
  if (x <= 0) return 0;
  if (degree >= bit_length(x)) return 1;
  for (int64 root = int64{1} << ((bit_length(x) + degree - 1) / degree);;) {
    const int64 next = ((degree - 1) * root + x / (degree == 2 ? root : raised<Use>(root, degree - 1))) / degree;
    if (next >= root) return root;
    root = next;
  }
}

// The remainders of products are worked out by a modulus up to here, and primes are tested.
inline constexpr int64 largest_modulus = int64{1} << 50;

// Takes b in pieces that are short enough for each product to fit. Needs 0 <= a, b < modulus.
template <on_demand Use>
constexpr int64 modular_product(int64 a, int64 b, int64 modulus) {
  if (modulus <= half_word) return a * b % modulus;
  const int piece = 62 - bit_length(modulus);
  int64 result = 0;
  for (int shift = (bit_length(b) - 1) / piece * piece; shift >= 0; shift -= piece) {
    result = ((result << piece) + a * (b >> shift & ((int64{1} << piece) - 1))) % modulus;
  }
  return result;
}

template <on_demand Use>
constexpr int64 modular_power(int64 x, int64 exponent, int64 modulus) {
  int64 result = 1 % modulus;
  for (int64 square = floor_remainder(x, modulus); exponent > 0; exponent /= 2) {
    if (exponent % 2 != 0) result = modular_product<Use>(result, square, modulus);
    if (exponent > 1) square = modular_product<Use>(square, square, modulus);
  }
  return result;
}

// Trial division, then Miller and Rabin's test. Past `largest_modulus` it only divides, and the verifier decides.
template <on_demand Use>
constexpr bool may_be_prime(int64 n) {
  if (n < 4 || n % 2 == 0 || n % 3 == 0) return n == 2 || n == 3;
  constexpr int64 largest_divisor = 100;
  for (int64 divisor = 5; divisor < largest_divisor; divisor += 6) {
    if (divisor * divisor > n) return true;
    if (n % divisor == 0 || n % (divisor + 2) == 0) return false;
  }
  if (n > largest_modulus) return true;
  // No composite below 2^32 passes for 2, 7 and 61, and none below 2^61 for the primes to 23 (Gerhard Jaeschke, 1993;
  // Yupeng Jiang and Yingpu Deng, 2014).
  const int64 bases[] = {2, 7, 61, 3, 5, 11, 13, 17, 19, 23};
  const int twos = ALPHAMETIC_LOWEST_BIT(static_cast<uint64>(n - 1));
  for (int i = 0; i < (n < 2 * half_word ? 3 : 10); ++i) {
    int64 x = modular_power<Use>(bases[i], (n - 1) >> twos, n);
    if (x == 1) continue;
    for (int squared = 1; squared < twos && x != n - 1; ++squared) x = modular_product<Use>(x, x, n);
    if (x != n - 1) return false;
  }
  return true;
}

}  // namespace alphametic::detail::general
