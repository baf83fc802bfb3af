// Decides whether a sum has exactly one solution from its weights, without writing it out and reading it.
#pragma once

#include "../search/sum_search.hpp"
#include "column_sieve.hpp"
#include "pattern_cache.hpp"
#include "size_scale.hpp"

namespace alphametic::detail {

enum class uniqueness : unsigned char { unique, not_unique, undecided };

// Serves one sum after another, on one thread.
class sum_counter {
 public:
  constexpr explicit sum_counter(const word_pool& pool)
      : pool_(pool), cache_(pool.digit_count), sieve_(pool.rules.base, usable_digits(pool.rules)) {
    letters_.usable = usable_digits(pool.rules);
  }

  // It cannot pause, so it leaves a long search undecided. The sieve suits sums with few letters in a column.
  constexpr uniqueness decide(const sum_pattern& unsorted, meter& work, bool suits_sieve = false) {
    work.spend(generator_cost::pattern + generator_cost::pair_of_letters * unsorted.size * unsorted.size);
    // Two letters with the same role can swap their digits, so then solutions come in pairs.
    if (!can_balance(unsorted) || !sort_roles(unsorted, pattern_) || has_free_letter()) return uniqueness::not_unique;
    if (const std::optional<bool> known = cache_.is_unique(pattern_))
      return *known ? uniqueness::unique : uniqueness::not_unique;
    // The sieve waits for the cache, and so stays out of constant evaluations, where its gauges would be slow.
    const bool is_sieved_out = suits_sieve && cache_.is_warm() && sieve_.rules_out(pattern_, work);
    const uniqueness outcome = is_sieved_out ? uniqueness::not_unique : search(work);
    if (outcome != uniqueness::undecided) cache_.remember(pattern_, outcome == uniqueness::unique);
    return outcome;
  }

 private:
  const word_pool& pool_;
  sum_pattern pattern_;
  pattern_cache cache_;
  column_sieve sieve_;
  equation sum_;
  levels letters_;
  sum_search search_;

  // A letter of no weight can change to a spare digit, if there is one that it may take.
  [[nodiscard]] constexpr bool has_free_letter() const {
    const int spare = pool_.digit_count - pattern_.size;
    for (int at = 0; spare > 0 && at < pattern_.size; ++at)
      if (weight_in(pattern_.roles[at]) == 0 && spare > least_digit_in(pattern_.roles[at])) return true;
    return false;
  }

  // The letters of the least and the greatest weight take different digits, so one of them is the larger. Often the
  // sum is then too large in one case, and too small in the other.
  [[nodiscard]] constexpr bool can_balance(const sum_pattern& unsorted) const {
    if (unsorted.size == 1) return true;
    letter_role lightest = unsorted.roles[0];
    letter_role heaviest = lightest;
    size_range all{0, 0};
    for (int at = 0; at < unsorted.size; ++at) {
      const letter_role role = unsorted.roles[at];
      lightest = (std::min)(lightest, role);
      heaviest = (std::max)(heaviest, role);
      all = {all.low + range_of(role).low, all.high + range_of(role).high};
    }
    const size_range others{all.low - range_of(lightest).low - range_of(heaviest).low,
                            all.high - range_of(lightest).high - range_of(heaviest).high};
    return can_balance_with(lightest, heaviest, others) || can_balance_with(heaviest, lightest, others);
  }

  [[nodiscard]] constexpr size_range range_of(letter_role role) const {
    const int64 at_least = weight_in(role) * least_digit_in(role);
    const int64 at_most = weight_in(role) * (pool_.rules.base - 1);
    return {(std::min)(at_least, at_most), (std::max)(at_least, at_most)};
  }

  // The pairs of digits that two such letters can take fill a triangle, and a sum has its extremes in the corners.
  [[nodiscard]] constexpr bool can_balance_with(letter_role larger, letter_role smaller,
                                                const size_range& others) const {
    const int least = least_digit_in(smaller);
    const int most = pool_.rules.base - 1;
    const auto total = [&](int a, int b) { return weight_in(larger) * a + weight_in(smaller) * b; };
    const auto [low, high] = std::minmax({total(least + 1, least), total(most, least), total(most, most - 1)});
    return others.low + low <= 0 && others.high + high >= 0;
  }

  constexpr uniqueness search(meter& work) {
    letters_.count = pattern_.size;
    for (int letter = 0; letter < pattern_.size; ++letter) {
      sum_.weights[letter] = weight_in(pattern_.roles[letter]);
      letters_.allowed[letter] = digits_for(pattern_.roles[letter], letters_.usable);
      letters_.shared[letter] = 0;
    }
    sum_.weights[pattern_.size] = 0;
    search_.start(sum_, letters_);
    work.spend(generator_cost::planned_letter * pattern_.size);

    meter allowance{generator_cost::most_for_counting};
    progress state = search_.advance(allowance, nullptr);
    const bool has_solution = state == progress::found;
    if (has_solution) state = search_.advance(allowance, nullptr);
    work.spend(generator_cost::most_for_counting - allowance.left);
    if (state == progress::paused) return uniqueness::undecided;
    return has_solution && state == progress::finished ? uniqueness::unique : uniqueness::not_unique;
  }
};

}  // namespace alphametic::detail
