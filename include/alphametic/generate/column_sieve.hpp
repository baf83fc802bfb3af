// Shows quickly that a sum of long words has no solution, by watching all of its columns at once.
//
// The weights times the digits must come to 0. Divide that by 1000, and keep only the fraction: a letter in the
// hundreds column now weighs 0.1, one further right little, and one further left nothing. So once the few letters of
// that column have digits, the others may be too light to bring the total to a whole number. Each power of the base is
// such a gauge. The sieve gives digits first to the letters that complete the most columns, wherever those lie.
#pragma once

#include <array>
#include <bit>

#include "sum_weights.hpp"

namespace alphametic::detail {

// Its loops over the gauges have a fixed length and no branches, so that they become vector instructions.
class column_sieve {
 public:
  // With more, a column has so many letters that the search is quicker.
  static constexpr size_type most_words = 4;

  constexpr column_sieve(int base, digit_mask usable)
      : top_digit_(base - 1), usable_(usable), digit_count_(ALPHAMETIC_BIT_COUNT(usable)) {
    const auto load_at = [this](int spread) { return static_cast<short>((spread >> load_shift) / top_digit_); };
    merit_steps_ = {{{load_at(4 * one), 1}, {load_at(2 * one), 3}, {load_at(one), 12}, {load_at(one / 3), 12}}};
    uint64 multiplier = ~uint64{0};
    for (size_type gauge = 1; gauge < gauge_count; ++gauge) {
      multiplier /= static_cast<uint64>(base);
      multipliers_[gauge] = multiplier;
    }
  }

  // True only if there is no solution. It gives up where many assignments live.
  constexpr bool rules_out(const sum_pattern& pattern, meter& work) {
    if (!set_first_gauge(pattern)) return false;
    if (nodes_.size == 0) nodes_ = children_ = vector<partial_sum>(room);
    nodes_[0] = {weigh(pattern), usable_};
    int count = 1;
    for (int left = pattern.size; left > 0 && count > 0 && count <= most_nodes; --left) {
      work.spend(generator_cost::sieved_node * (count + left));
      count = assign(take_best_letter(left), count);
      std::swap(nodes_, children_);
    }
    return count == 0;
  }

 private:
  static constexpr size_type gauge_count = 8;
  static constexpr int most_nodes = 256;
  static constexpr int room = most_nodes + max_base;
  // A reading is in units of 2^-16, and so drops its whole part by itself. It runs from -1/2 to 1/2.
  static constexpr int one = 1 << 16;
  using readings = std::array<short, gauge_count>;
  static constexpr int load_shift = 6;  // loads are coarser, so that those of all the letters add up in 16 bits

  struct gauged_letter {
    readings weights;
    readings loads;  // the sizes of the weights
    digit_mask allowed;
  };

  // Below this load, a gauge's merit rises more steeply by this much.
  struct merit_step {
    short load, slope;
  };

  struct partial_sum {
    readings highest;  // what the sum reads, less 1/2, if the letters that are left add all that they can
    digit_mask unused;
  };

  int top_digit_;
  digit_mask usable_;
  int digit_count_;
  std::array<merit_step, 4> merit_steps_{};
  uint64 multipliers_[gauge_count]{};      // 2^64 over each gauge's divisor. Any others would be sound too.
  gauged_letter letters_[max_base]{};      // those without a digit come first
  std::array<int, gauge_count> spread_{};  // from the least to the most that those letters can add
  readings load_{};                        // the sum of their loads
  vector<partial_sum> nodes_, children_;

  // It spans the whole sum, and so watches the leading columns. False if the sum is likely to have solutions, because
  // it has fewer values to come to than its letters have assignments.
  constexpr bool set_first_gauge(const sum_pattern& pattern) {
    int64 above = 0;
    int64 below = 0;
    int64 ways = 1;
    for (int at = 0; at < pattern.size; ++at) {
      above += (std::max)(weight_in(pattern.roles[at]), int64{0});
      below -= (std::min)(weight_in(pattern.roles[at]), int64{0});
      ways = (std::min)(ways * (digit_count_ - at), max_total);
    }
    const int64 reach = (std::max)(above, below) * top_digit_;
    multipliers_[0] = ~uint64{0} / static_cast<uint64>(reach + 1);
    return reach > 2 * ways;
  }

  // Returns partial_sum::highest for the root.
  constexpr readings weigh(const sum_pattern& pattern) {
    // Weights are rounded down, which loses less than a unit for each unit of a digit.
    const int rounding = pattern.size * top_digit_;
    readings highest{};
    highest.fill(static_cast<short>(rounding - one / 2));
    spread_.fill(rounding);
    load_ = {};
    for (int at = 0; at < pattern.size; ++at) {
      gauged_letter& letter = letters_[at];
      letter.allowed = digits_for(pattern.roles[at], usable_);
      const auto whole = static_cast<uint64>(weight_in(pattern.roles[at]));
      for (size_type gauge = 0; gauge < gauge_count; ++gauge)
        letter.weights[gauge] = static_cast<short>(whole * multipliers_[gauge] >> 48);
    }
    for (int at = 0; at < pattern.size; ++at) {
      gauged_letter& letter = letters_[at];
      for (size_type gauge = 0; gauge < gauge_count; ++gauge) {
        const int weight = letter.weights[gauge];
        const int size = (std::max)(weight, -weight);
        letter.loads[gauge] = static_cast<short>(size >> load_shift);
        spread_[gauge] += size * top_digit_;
        highest[gauge] = static_cast<short>(highest[gauge] + (std::max)(weight, 0) * top_digit_);
      }
      load_ = sum_of(load_, letter.loads);
    }
    return highest;
  }

  // A gauge cuts once its spread is below 1, and the more the lower that is. One that is nearly there counts a little.
  constexpr gauged_letter take_best_letter(int left) {
    const auto below = [](int limit, short load) { return (std::max)(static_cast<short>(limit - load), short{0}); };
    int best = 0;
    for (int at = 0; at < left; ++at) {
      unsigned short merit = 0;
      for (size_type gauge = 0; gauge < gauge_count; ++gauge) {
        const auto load = static_cast<short>(load_[gauge] - letters_[at].loads[gauge]);
        for (const merit_step& step : merit_steps_)
          merit = static_cast<unsigned short>(merit + step.slope * below(step.load, load));
      }
      best = (std::max)(best, merit * alphabet_size + at);
    }
    std::swap(letters_[best % alphabet_size], letters_[left - 1]);
    return letters_[left - 1];
  }

  // Tries each digit for `letter` in each of `count` nodes, and returns how many children pass every gauge.
  constexpr int assign(const gauged_letter& letter, int count) {
    readings limits{};
    readings steps[max_base];  // by digit: how it changes partial_sum::highest
    for (size_type gauge = 0; gauge < gauge_count; ++gauge) {
      const int weight = letter.weights[gauge];
      load_[gauge] = static_cast<short>(load_[gauge] - letter.loads[gauge]);
      spread_[gauge] -= (std::max)(weight, -weight) * top_digit_;
      limits[gauge] = static_cast<short>((std::min)(spread_[gauge], one - 1) - one / 2);
      steps[0][gauge] = static_cast<short>(-(std::max)(weight, 0) * top_digit_);
    }
    for (int value = 1; value <= top_digit_; ++value) steps[value] = sum_of(steps[value - 1], letter.weights);

    // Most children fail, so at first each is only noted, and the note overwritten if it does.
    constexpr unsigned digit_slots = 64;
    const partial_sum* const parents = nodes_.items;
    unsigned passed[room];
    int made = 0;
    for (int at = 0; at < count && made <= most_nodes; ++at) {
      const readings highest = parents[at].highest;
      for (digit_mask digits = parents[at].unused & letter.allowed; digits != 0; digits &= digits - 1) {
        const int value = ALPHAMETIC_LOWEST_BIT(digits);
        passed[made] = static_cast<unsigned>(at) * digit_slots + static_cast<unsigned>(value);
        made += is_within(sum_of(highest, steps[value]), limits) ? 1 : 0;
      }
    }
    for (int at = 0; at < made; ++at) {
      const partial_sum& parent = parents[passed[at] / digit_slots];
      const unsigned value = passed[at] % digit_slots;
      children_.items[at] = {sum_of(parent.highest, steps[value]), parent.unused ^ digit_mask{1} << value};
    }
    return made;
  }

  static constexpr readings sum_of(const readings& a, const readings& b) {
    readings sum{};
    for (size_type gauge = 0; gauge < gauge_count; ++gauge) sum[gauge] = static_cast<short>(a[gauge] + b[gauge]);
    return sum;
  }

  // A whole number is within reach if the highest reading has passed one by no more than the spread.
  static constexpr bool is_within(const readings& highest, const readings& limits) {
    readings misses{};
    for (size_type gauge = 0; gauge < gauge_count; ++gauge) misses[gauge] = highest[gauge] > limits[gauge] ? -1 : 0;
    const auto halves = std::bit_cast<std::array<uint64, 2>>(misses);
    return (halves[0] | halves[1]) == 0;
  }
};

}  // namespace alphametic::detail
