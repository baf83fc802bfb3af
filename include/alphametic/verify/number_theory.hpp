// Primes, roots and remainders, for numbers of up to 64 bits.
#pragma once

#include "costs.hpp"

namespace alphametic::detail::exact {

template <on_demand Use>
struct number_theory {
  using uint64 = late<detail::uint64, Use>;
  using meter = late<detail::meter, Use>;

  // Needs a, b < modulus.
  static constexpr uint64 product_modulo(uint64 a, uint64 b, uint64 modulus, meter& work) {
    work.spend(cost::modular_product);
    if ((a | b) >> 32 == 0) return a * b % modulus;
    work.spend(cost::modular_doubling * (ALPHAMETIC_HIGHEST_BIT(b | 1) + 1));
    // Doubling and adding, in a form that cannot overflow.
    uint64 total = 0;
    for (; b != 0; b /= 2) {
      if (b % 2 != 0) total = total >= modulus - a ? total - (modulus - a) : total + a;
      a = a >= modulus - a ? a - (modulus - a) : a + a;
    }
    return total;
  }

  static constexpr uint64 power_modulo(uint64 base, uint64 exponent, uint64 modulus, meter& work) {
    uint64 result = 1 % modulus;
    for (base %= modulus; exponent != 0; exponent /= 2) {
      if (exponent % 2 != 0) result = product_modulo(result, base, modulus, work);
      base = product_modulo(base, base, modulus, work);
    }
    return result;
  }

  // Means nothing if the meter runs out.
  static constexpr uint64 factorial_modulo(uint64 n, uint64 modulus, meter& work) {
    uint64 result = n < modulus ? 1 % modulus : 0;
    for (; n > 1 && result != 0 && !work.is_spent(); --n) result = product_modulo(result, n, modulus, work);
    return result;
  }

  // Miller and Rabin's test. Means nothing if the meter runs out.
  static constexpr bool is_prime(uint64 n, meter& work) {
    if (n < 4 || n % 2 == 0) return n == 2 || n == 3;
    for (uint64 factor = 3; factor < 100 && work.pays(cost::trial_division); factor += 2) {
      if (factor * factor > n) return true;
      if (n % factor == 0) return false;
    }
    // No composite of up to 64 bits passes for all of these bases (Jim Sinclair, 2011).
    const uint64 bases[] = {2, 325, 9375, 28178, 450775, 9780504, 1795265022};
    const int twos = ALPHAMETIC_LOWEST_BIT(n - 1);
    for (const uint64 base : bases) {
      if (base % n == 0 || work.is_spent()) continue;
      uint64 x = power_modulo(base, (n - 1) >> twos, n, work);
      if (x == 1) continue;
      for (int i = 1; i < twos && x != n - 1; ++i) x = product_modulo(x, x, n, work);
      if (x != n - 1) return false;
    }
    return true;
  }

  // The square or cube root, rounded down. Newton's method falls towards it from above.
  static constexpr uint64 root(uint64 n, uint64 degree) {
    if (n == 0) return 0;
    uint64 guess = uint64{2} << static_cast<uint64>(ALPHAMETIC_HIGHEST_BIT(n)) / degree;
    while (true) {
      const uint64 other = degree == 2 ? n / guess : n / guess / guess;
      if (other >= guess) return guess;
      guess = ((degree - 1) * guess + other) / degree;
    }
  }
};

}  // namespace alphametic::detail::exact
