// Numbers the residues of a modulus, so that a search can follow them by adding, with no division in its inner loops.
#pragma once

#include "whole_numbers.hpp"

namespace alphametic::detail {

struct by_digit {
  int64 of[max_base];
};

// The code of a total is total * factor, modulo the modulus. The code of a sum is then the sum of the codes, less the
// modulus if that fits. Loops keep one of two codes below 0, and add the modulus back with `code >> 63 & modulus`.
struct residue_code {
  int64 modulus;
  int64 factor;

  constexpr int64 of(int64 total) const { return (total % modulus + modulus) * factor % modulus; }

  // The codes of `weight` times each digit up to `top`.
  constexpr by_digit of_multiples(int64 weight, int top) const {
    by_digit codes{};
    const int64 step = of(weight), limit = modulus;
    for (int64 value = 0, code = 0; value <= top; ++value, code += code + step < limit ? step : step - limit)
      codes.of[value] = code;
    return codes;
  }
};

// The code in which `step` is 1, so that the multiples of `step` get neighbouring codes. That needs a modulus with no
// divisor in common with the step, so it takes any such out. If less than `least` is left, it keeps the plain residues.
constexpr residue_code code_with_unit(int64 step, int64 modulus, int64 least) {
  constexpr int64 too_large_to_square = int64{1} << 30;
  for (int64 part = modulus; part < too_large_to_square && (part == modulus || part >= least);) {
    // Euclid's method, extended: each remainder is its factor times `step`, modulo the part.
    int64 divisor = part, factor = 0;
    for (int64 rest = (step % part + part) % part, rest_factor = 1; rest != 0;) {
      const int64 times = divisor / rest, next = divisor - times * rest, next_factor = factor - times * rest_factor;
      divisor = rest;
      factor = rest_factor;
      rest = next;
      rest_factor = next_factor;
    }
    if (divisor == 1) return {part, factor < 0 ? factor + part : factor};
    part /= divisor;
  }
  return {modulus, 1};
}

}  // namespace alphametic::detail
