// The search for product = product: ranges from the left, then residues and divisors once enough is known.
#pragma once

#include "../core/meter.hpp"
#include "../plan/product_plan.hpp"
#include "frontier.hpp"

namespace alphametic::detail {

// Multiplies out some fields of a packed side. The search spends its time here, so there is no loop and no array.
class field_product {
 public:
  static constexpr unsigned every = ~0U;

  // Bit i of `chosen` stands for field i.
  constexpr field_product(const packed_side& side, unsigned chosen) {
    for (int field = 0; field < side.count; ++field) {
      if ((chosen >> field & 1) == 0) continue;
      shift3 = shift2, shift2 = shift1, shift1 = shift0, shift0 = side.shifts[field];
      mask3 = mask2, mask2 = mask1, mask1 = mask0, mask0 = side.mask(field), ++count;
    }
  }

  [[nodiscard]] constexpr uint64 of(uint64 words) const {
    return count < 2 ? (count == 0 ? 1 : words >> shift0 & mask0)
                     : (words >> shift0 & mask0) * (words >> shift1 & mask1) *
                           (count == 2 ? 1 : (words >> shift2 & mask2) * (count == 3 ? 1 : words >> shift3 & mask3));
  }

 private:
  int count = 0, shift0 = 0, shift1 = 0, shift2 = 0, shift3 = 0;
  uint64 mask0 = 0, mask1 = 0, mask2 = 0, mask3 = 0;
};

class product_search : public frontier {
 public:
  product_plan plan;

  // Returns false if the equation lacks a letter of the puzzle, or there is only one.
  constexpr bool start(const puzzle& source, const product_equation& product, const digit_mask* domains,
                       digit_mask digits) {
    size = source.letter_count, usable = digits;
    if (size < 2 || !plan.make(source, product, domains, usable, variables)) return false;
    packed[0][0] = plan.shown[0], packed[1][0] = plan.shown[1];
    plant(plan.levels[0].allowed);
    return true;
  }

  constexpr void resume(const bookmark& place) {
    load(place);
    for (int above = 0; above < level; ++above)
      for (int side = 0; side < 2; ++side)
        packed[side][above + 1] =
            packed[side][above] + plan.levels[above].weights[side] * place.digits[variables[above]];
  }

  // Grows the top batch into the next, and adds the assignments that it tried to `nodes`.
  //
  // Product ranges: no factor is negative, so a side lies between the products of its words' least and greatest
  // values, and the sides must meet. The next letter's digit moves one word, the pivot, in even steps, so a division
  // gives its limit each way. In its other words it counts as still unknown.
  constexpr void grow(int64& nodes, meter& work) {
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
    uint64 mine = 0, theirs = 0, words = 0, factor = 0, have = 0, need = 0, limit = 0;
    for (; parent < end && child < full && tried < most_tried; ++parent) {
      const uint64 own_words = packed[own][parent], other_words = packed[other][parent];
      const digit_mask free = unused[parent];
      for (digit_mask digits = open[parent], left = 0, kept = 0; digits; digits &= digits - 1, ++tried) {
        const auto value = static_cast<uint64>(ALPHAMETIC_LOWEST_BIT(digits));
        mine = own_words + own_weight * value, theirs = other_words + other_weight * value,
        left = free ^ (digits & -digits);
        const auto least = static_cast<uint64>(ALPHAMETIC_LOWEST_BIT(left)),
                   most = static_cast<uint64>(ALPHAMETIC_HIGHEST_BIT(left));

        words = mine + own_floor + own_low * least, factor = cofactor.of(words),
        have = factor * (words >> shift & mask);
        if (have > (need = opposite.of(theirs + other_high * most))) continue;
        kept =
            left & allowed & (factor && (limit = (need - have) / (factor * step)) < 63 ? (2ULL << limit) - 1 : ~0ULL);
        if (!kept) continue;

        words = mine + own_high * most, factor = cofactor.of(words), have = factor * (words >> shift & mask);
        if (have < (need = opposite.of(theirs + other_floor + other_low * least)))
          kept &= factor && (limit = (need - have - 1) / (factor * step)) < 63 ? ~1ULL << limit : 0;
        if (kept || !ALPHAMETIC_IS_COMPILE_TIME())
          packed[own][child] = mine, packed[other][child] = theirs, unused[child] = left, open[child] = kept,
          parents[child] = parent, child += kept != 0;
      }
    }
    if (level + 2 == size || next.modulus > 1 || next.whole_side >= 0) child = sift(end, child, work);
    push_batch(parent, child);
    nodes += tried, work.left -= 150 + 32 * tried;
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
      for (uint64 digits = open[node], part = 0; digits; digits &= digits - 1, ++tried) {
        const auto value = static_cast<uint64>(ALPHAMETIC_LOWEST_BIT(digits));
        const uint64 product = side.of(mine + own_weight * value), words = theirs + other_weight * value;
        bool agrees = !divides || ((part = divisor.of(words)) ? product % part : product) == 0;
        if (modulus > 1 || is_last)
          part = opposite.of(words), part = product > part ? product - part : part - product,
          agrees &= (is_last ? part : part % modulus) == 0;
        kept |= agrees ? digits & -digits : 0;
      }
      if (kept || !ALPHAMETIC_IS_COMPILE_TIME())
        packed[own][kept_end] = mine, packed[other][kept_end] = theirs, unused[kept_end] = unused[node],
        parents[kept_end] = parents[node], open[kept_end] = kept, kept_end += kept != 0;
    }
    work.left -= 100 + 20 * tried;
    return kept_end;
  }
};

}  // namespace alphametic::detail
