// The search for product = product: ranges from the left, then residues and divisors once enough is known.
#pragma once

#include "../core/meter.hpp"
#include "../plan/product_plan.hpp"
#include "field_product.hpp"
#include "frontier.hpp"

namespace alphametic::detail {

class product_search : public frontier {
 public:
  constexpr product_search() {}
  constexpr ~product_search() override {}

  product_plan plan;

  // Returns false if the equation lacks a letter of the puzzle, or there is only one.
  constexpr bool start(const puzzle_view& source, const product_equation& product, const digit_mask* domains,
                       digit_mask digits) {
    size = source.letter_count, usable = digits;
    if (size < 2 || !plan.make(source, product, domains, usable, variables)) return false;
    packed[0][0] = plan.shown[0], packed[1][0] = plan.shown[1];
    plant(plan.levels[0].allowed);
    return true;
  }

  constexpr void resume(bookmark_reader& place, meter& /*work*/) override {
    load(place);
    for (int above = 0; above < level; ++above)
      for (int side = 0; side < 2; ++side)
        packed[side][above + 1] = packed[side][above] + plan.levels[above].weights[side] * found[variables[above]];
  }

  // Grows the top batch into the next, and adds the assignments that it tried to `nodes`.
  //
  // Product ranges: no factor is negative, so a side lies between the products of its words' least and greatest
  // values, and the sides must meet. The next letter's digit moves one word, the pivot, in even steps, so a division
  // gives its limit each way. In its other words it counts as still unknown.
  constexpr void grow(int64& visited, meter& work) override {
    const product_level &now = plan.levels[level], &next = plan.levels[level + 1];
    const int own = next.pivot_side, other = 1 - own, shift = plan.sides[own].shifts[next.pivot_field];
    const field_product cofactor(plan.sides[own], ~(1U << next.pivot_field)),
        opposite(plan.sides[other], field_product::every);
    const uint64 mask = plan.sides[own].mask(next.pivot_field), step = next.weights[own] >> shift & mask;
    const uint64 own_weight = now.weights[own], other_weight = now.weights[other];
    const digit_mask allowed = next.allowed;
    const uint64 own_floor = next.floor[own] - ((allowed & 1) == 0 ? step << shift : 0),
                 other_floor = next.floor[other];
    const uint64 own_low = next.low[own] - ((allowed & 1) != 0 ? step << shift : 0), other_low = next.low[other];
    const uint64 own_high = next.high[own] - (step << shift), other_high = next.high[other];

    const int end = ends[level], full = end + batch;
    int parent = cursors[level], child = end, tried = 0;
    for (; parent < end && child < full && tried < most_tried; ++parent) {
      const uint64 own_words = packed[own][parent], other_words = packed[other][parent];
      const digit_mask free = unused[parent];
      for (digit_mask digits = open[parent]; digits; digits &= digits - 1, ++tried) {
        const auto value = static_cast<uint64>(ALPHAMETIC_LOWEST_BIT(digits));
        const uint64 mine = own_words + own_weight * value, theirs = other_words + other_weight * value;
        const digit_mask left = free ^ (digits & -digits);
        const auto least = static_cast<uint64>(ALPHAMETIC_LOWEST_BIT(left));
        const auto most = static_cast<uint64>(ALPHAMETIC_HIGHEST_BIT(left));

        // The pivot's side at its least may not pass the other at its greatest.
        uint64 words = mine + own_floor + own_low * least, factor = cofactor.of(words);
        uint64 have = factor * (words >> shift & mask), need = opposite.of(theirs + other_high * most);
        if (have > need) continue;
        const uint64 greatest = factor ? (need - have) / (factor * step) : 63;
        digit_mask kept = left & allowed & (greatest < 63 ? (2ULL << greatest) - 1 : ~0ULL);
        if (!kept) continue;

        // At its greatest it must reach the other at its least.
        words = mine + own_high * most, factor = cofactor.of(words);
        have = factor * (words >> shift & mask), need = opposite.of(theirs + other_floor + other_low * least);
        if (have < need) {
          const uint64 too_small = factor ? (need - have - 1) / (factor * step) : 63;
          kept &= too_small < 63 ? ~1ULL << too_small : 0;
        }
        if (ALPHAMETIC_IS_COMPILE_TIME() && !kept) continue;  // see frontier::open
        packed[own][child] = mine, packed[other][child] = theirs;
        unused[child] = left, open[child] = kept, parents[child] = parent;
        child += kept != 0;
      }
    }
    if (level + 2 == size || next.modulus > 1 || next.whole_side >= 0) child = sift(end, child, work);
    push_batch(parent, child);
    visited += tried;
    work.left -= 150 + 38 * tried;
  }

 private:
  uint64 packed[2][capacity];  // by side and node: the words, with 0 for the letters still to come

  // Tests each digit of the new nodes from `first` up to `end`, drops those left with none, and returns the new end.
  // Product residues: the lowest k digits of a product depend only on the lowest k digits of its words.
  // Divisors: once a side is whole, the whole words of the other divide it.
  // The last letter completes both sides, which must then be equal.
  constexpr int sift(int first, int end, meter& work) {
    const product_level& at = plan.levels[level + 1];
    const bool is_last = level + 2 == size, divides = at.whole_side >= 0;
    const int own = at.whole_side == 1 ? 1 : 0, other = 1 - own;
    const packed_side& far = plan.sides[other];
    unsigned whole = 0;
    for (int field = 0; field < far.count; ++field)
      if ((plan.levels[level + 2].high[other] >> far.shifts[field] & far.mask(field)) == 0) whole |= 1U << field;
    const field_product side(plan.sides[own], field_product::every), opposite(far, field_product::every),
        divisor(far, whole);
    const uint64 own_weight = at.weights[own], other_weight = at.weights[other], modulus = at.modulus;

    int kept_end = first, tried = 0;
    for (int node = first; node < end; ++node) {
      const uint64 mine = packed[own][node], theirs = packed[other][node];
      digit_mask kept = 0;
      for (digit_mask digits = open[node]; digits; digits &= digits - 1, ++tried) {
        const auto value = static_cast<uint64>(ALPHAMETIC_LOWEST_BIT(digits));
        const uint64 product = side.of(mine + own_weight * value), words = theirs + other_weight * value;
        bool agrees = true;
        if (divides) {
          const uint64 whole_words = divisor.of(words);
          agrees = (whole_words ? product % whole_words : product) == 0;
        }
        if (modulus > 1 || is_last) {
          const uint64 rival = opposite.of(words), gap = product > rival ? product - rival : rival - product;
          agrees &= (is_last ? gap : gap % modulus) == 0;
        }
        kept |= agrees ? digits & -digits : 0;
      }
      if (ALPHAMETIC_IS_COMPILE_TIME() && !kept) continue;
      packed[own][kept_end] = mine, packed[other][kept_end] = theirs;
      unused[kept_end] = unused[node], open[kept_end] = kept, parents[kept_end] = parents[node];
      kept_end += kept != 0;
    }
    work.left -= 100 + 30 * tried;
    return kept_end;
  }
};

}  // namespace alphametic::detail
