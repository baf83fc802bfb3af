// Remembers which recent patterns had exactly one solution. Among the words of a dictionary, most patterns recur.
#pragma once

#include <optional>
#include <utility>

#include "shuffle.hpp"
#include "sum_weights.hpp"

namespace alphametic::detail {

// Each pattern has one row that it may stand in, and is compared in full. The table grows only while it is of use.
class pattern_cache {
 public:
  constexpr explicit pattern_cache(int most_letters) : row_size_(1 + most_letters) {}

  constexpr std::optional<bool> is_unique(const sum_pattern& pattern) {
    if (rows_ == 0) return std::nullopt;
    const int* const row = row_for(pattern);
    if (row[0] / 2 != pattern.size || !std::equal(pattern.roles, pattern.roles + pattern.size, row + 1))
      return std::nullopt;
    ++hits_;
    return row[0] % 2 == 1;
  }

  [[nodiscard]] constexpr bool is_warm() const { return rows_ > 0; }

  constexpr void remember(const sum_pattern& pattern, bool unique) {
    ++misses_;
    if (rows_ == 0 ? misses_ > first_rows : hits_ > rows_ / 2 && cells_.size < most_cells) grow();
    if (rows_ == 0 || !fits(pattern)) return;
    int* const row = row_for(pattern);
    row[0] = 2 * pattern.size + (unique ? 1 : 0);
    for (int at = 0; at < pattern.size; ++at) row[1 + at] = static_cast<int>(pattern.roles[at]);
  }

 private:
  // More patterns than a constant evaluation has time to search, so a compiler never makes the table.
  static constexpr int first_rows = 1024;
  static constexpr int most_cells = 1 << 23;

  int row_size_;
  int rows_ = 0;
  vector<int> cells_;  // a row is twice the size of its pattern, 1 more if that is unique, and then the roles
  int64 hits_ = 0;
  int64 misses_ = 0;

  // Sums of longer words seldom recur, and would double the table.
  static constexpr bool fits(const sum_pattern& pattern) {
    return std::in_range<int>(pattern.roles[0]) && std::in_range<int>(pattern.roles[pattern.size - 1]);
  }

  constexpr void grow() {
    rows_ = rows_ == 0 ? first_rows : 2 * rows_;
    cells_ = {};  // so that both are never held at once
    cells_ = vector<int>(rows_ * row_size_);
    hits_ = 0;
  }

  [[nodiscard]] constexpr int* row_for(const sum_pattern& pattern) const {
    constexpr uint64 multiplier = 1'000'003;
    uint64 hash = 0;
    for (int at = 0; at < pattern.size; ++at) hash = hash * multiplier + static_cast<uint64>(pattern.roles[at]);
    return cells_.items + static_cast<int>(mixed(hash, 0) & static_cast<uint64>(rows_ - 1)) * row_size_;
  }
};

}  // namespace alphametic::detail
