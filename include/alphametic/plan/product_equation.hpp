// Recognises an equation between two products of words, and packs each side's words into one 64-bit number.
#pragma once

#include "../core/on_demand.hpp"
#include "terms.hpp"

namespace alphametic::detail {

inline constexpr int max_factors = 4;  // on one side

// Each word has a field of bits, wide enough for any value. Adding a letter's packed weight times its digit then
// moves all its words at once, and the product of the fields cannot overflow.
template <on_demand Use>
struct packed_side {
  int count = 0;
  int words[max_factors]{};
  int shifts[max_factors + 1]{};  // field i is from bit shifts[i] up to shifts[i + 1]

  constexpr uint64 mask(int field) const { return (uint64{1} << (shifts[field + 1] - shifts[field])) - 1; }

  constexpr bool add(const puzzle_view& source, int word) {
    const auto base = static_cast<uint64>(source.rules.base);
    uint64 limit = 1;
    for (int place = 0; place < source.nodes[word].right; ++place, limit *= base)
      if (limit > (uint64{1} << 61) / base) return false;
    if (count == max_factors) return false;
    words[count] = word;
    shifts[count + 1] = shifts[count] + ALPHAMETIC_HIGHEST_BIT(limit - 1) + 1;
    return shifts[++count] < 62;
  }
};

// Divisors are moved across, and constant powers written out.
template <on_demand Use>
struct product_equation {
  using operation = late<detail::operation, Use>;

  packed_side<Use> sides[2];

  // Returns false if the equation has another shape, or is too long. Takes 0 from the domains of one-letter divisors.
  constexpr bool read(const puzzle_view& source, const node& equality, digit_mask* domains) {
    return collect(source, equality.left, 0, false, domains, 0) &&
           collect(source, equality.right, 1, false, domains, 0) && sides[0].count + sides[1].count > 2;
  }

 private:
  constexpr bool collect(const puzzle_view& source, int index, int side, bool divides, digit_mask* domains, int depth) {
    const node& at = source.nodes[index];
    if (depth == 2 * max_factors) return false;
    if (at.op == operation::multiply || at.op == operation::divide) {
      const bool crosses = at.op == operation::divide;
      return collect(source, at.left, side, divides, domains, depth + 1) &&
             collect(source, at.right, crosses ? 1 - side : side, divides || crosses, domains, depth + 1);
    }
    if (at.op == operation::power) {
      int64 exponent = small_numeral(source, at.right);
      if (exponent <= 0) return false;
      while (exponent > 0 && collect(source, at.left, side, divides, domains, depth + 1)) --exponent;
      return exponent == 0;
    }
    if (!is_word(at.op)) return false;
    if (divides) {
      const int lead = source.places[at.left] - first_variable;
      if (lead >= 0 && at.right == 1) domains[lead] &= ~digit_mask{1};
      if (lead >= 0 ? (domains[lead] & 1) != 0 : lead == -first_variable) return false;
    }
    return sides[side].add(source, index);
  }
};

}  // namespace alphametic::detail
