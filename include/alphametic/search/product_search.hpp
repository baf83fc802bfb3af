// The search for product = product: ranges from the left, then residues and divisors once enough is known.
#pragma once

#include "../plan/product_plan.hpp"
#include "field_product.hpp"
#include "frontier.hpp"

namespace alphametic::detail {

template <on_demand Use>
class product_search : public frontier {
 public:
  constexpr product_search() {}  // NOLINT(modernize-use-equals-default): value-initialising must clear nothing
  constexpr ~product_search() override {}  // NOLINT(modernize-use-equals-default): see search

  // Needs two letters or more. Returns false if the equation lacks one of them.
  constexpr bool start(const puzzle_view& subject, const product_equation<Use>& product, const levels& unordered,
                       meter& work) {
    const int effort = plan_.make(subject, product, unordered, levels_);
    if (effort < 0) return false;
    work.spend(cost::order_effort * effort);
    for (int side = 0; side < 2; ++side) packed_[side][0] = plan_.shown[side];
    plant(levels_.allowed[0]);
    return true;
  }

 protected:
  constexpr int64 grow() override {
    const int stop = last_parent();
    int end = ends_[level_];
    int64 spent = 2 * cost::batch + cost::product_try * try_digits(stop, end);
    if (dives_) on_test("the sides could not meet", end);
    const bool is_last = level_ + 2 == levels_.count;
    if (is_last || plan_.by_level[level_ + 1].modulus > 1) {
      spent += cost::batch + cost::product_sifted_digit * keep_equal_residues(is_last, end);
      if (dives_) on_test(is_last ? "the sides differ" : "the last digits differ", end);
    }
    push_batch(stop, end);
    return spent;
  }

 private:
  product_plan<Use> plan_;
  uint64 packed_[2][capacity];  // by side and node: the words, with 0 for the letters still to come

  // Gives the nodes up to `stop` their digits, writes their children from `end` on, and moves that past them. Returns
  // the assignments that it tried. The loop is shaped for the constant evaluator, which reads local variables fastest.
  //
  // Product ranges: no factor is negative, so a side lies between the products of its words' least and greatest
  // values, and the sides must meet. The next letter's digit moves one word, the pivot, in even steps, so a division
  // gives its limit each way. In its other words it counts as still unknown.
  constexpr int try_digits(int stop, int& end) {
    const product_level &now = plan_.by_level[level_], &next = plan_.by_level[level_ + 1];
    const int own = next.pivot_side, other = 1 - own, shift = plan_.sides[own].shifts[next.pivot_field];
    const field_product<Use> cofactor(plan_.sides[own], ~(1U << next.pivot_field)),
        opposite(plan_.sides[other], field_product<Use>::every);
    const uint64 mask = plan_.sides[own].mask(next.pivot_field), step = next.weights[own] >> shift & mask;
    const uint64 own_weight = now.weights[own], other_weight = now.weights[other];
    const digit_mask allowed = levels_.allowed[level_ + 1];
    const uint64 own_floor = next.floor[own] - ((allowed & 1) == 0 ? step << shift : 0),
                 other_floor = next.floor[other];
    const uint64 own_low = next.low[own] - ((allowed & 1) != 0 ? step << shift : 0), other_low = next.low[other];
    const uint64 own_high = next.high[own] - (step << shift), other_high = next.high[other];

    int child = end, tried = 0;
    for (int parent = cursors_[level_]; parent < stop; ++parent) {
      const uint64 own_words = packed_[own][parent], other_words = packed_[other][parent];
      const digit_mask free = unused_[parent];
      for (digit_mask digits = open_[parent]; digits; digits &= digits - 1, ++tried) {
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
        words = mine + own_high * most;
        factor = cofactor.of(words);
        have = factor * (words >> shift & mask);
        need = opposite.of(theirs + other_floor + other_low * least);
        if (have < need) {
          const uint64 too_small = factor ? (need - have - 1) / (factor * step) : 63;
          kept &= too_small < 63 ? ~1ULL << too_small : 0;
        }
        if (ALPHAMETIC_IS_COMPILE_TIME() && !kept) continue;  // see frontier::open_
        packed_[own][child] = mine;
        packed_[other][child] = theirs;
        unused_[child] = left;
        open_[child] = kept;
        origins_[child] = parent * digit_slots + static_cast<int>(value);
        child += kept != 0;
      }
    }
    nodes += tried;
    end = child;
    return tried;
  }

  // Product residues: the lowest k digits of a product depend only on the lowest k digits of its words. The last letter
  // completes both sides, which must then be equal. Moves `end` down to the new nodes that keep a digit, and returns
  // the digits that it tested.
  constexpr int keep_equal_residues(bool is_last, int& end) {
    const product_level& at = plan_.by_level[level_ + 1];
    const field_product<Use> left(plan_.sides[0], field_product<Use>::every),
        right(plan_.sides[1], field_product<Use>::every);
    const uint64 left_weight = at.weights[0], right_weight = at.weights[1], modulus = at.modulus;
    const int last = end;
    int kept_end = ends_[level_], tested = 0;
    for (int node = kept_end; node < last; ++node) {
      const uint64 left_words = packed_[0][node], right_words = packed_[1][node];
      digit_mask kept = 0;
      for (digit_mask digits = open_[node]; digits; digits &= digits - 1, ++tested) {
        const auto value = static_cast<uint64>(ALPHAMETIC_LOWEST_BIT(digits));
        const auto gap = static_cast<int64>(left.of(left_words + left_weight * value) -
                                            right.of(right_words + right_weight * value));
        kept |= (is_last ? gap : gap % static_cast<int64>(modulus)) == 0 ? digits & -digits : 0;
      }
      if (ALPHAMETIC_IS_COMPILE_TIME() && !kept) continue;
      packed_[0][kept_end] = left_words;
      packed_[1][kept_end] = right_words;
      unused_[kept_end] = unused_[node];
      open_[kept_end] = kept;
      origins_[kept_end] = origins_[node];
      kept_end += kept != 0;
    }
    end = kept_end;
    return tested;
  }
};

}  // namespace alphametic::detail
