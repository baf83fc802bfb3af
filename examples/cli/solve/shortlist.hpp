// Keeps the solutions that are listed first, of any number that are offered in any order.
#pragma once

#include <algorithm>
#include <alphametic/answer/listing_order.hpp>
#include <cstring>
#include <numeric>
#include <span>
#include <vector>

namespace cli {

// A solution is held as its digits in listing order, so comparing two is comparing bytes.
class shortlist {
 public:
  using digit = alphametic::detail::digit;

  shortlist(const alphametic::detail::puzzle_outline& outline, std::size_t capacity)
      : order_(alphametic::detail::listing_order(outline)),
        width_(static_cast<std::size_t>(order_.size)),
        capacity_(capacity),
        scratch_(width_) {}

  void offer(const digit* digits) {
    for (std::size_t i = 0; i < width_; ++i) scratch_[i] = digits[order_.items[i]];
    if ((!floor_.empty() && scratch_ <= floor_) || (!ceiling_.empty() && scratch_ > ceiling_)) return;
    keys_.insert(keys_.end(), scratch_.begin(), scratch_.end());
    if (++size_ == 2 * capacity_) trim(false);
  }

  // Calls `show` with the digits of each one kept, in order. From then on only later ones are kept.
  template <std::invocable<const digit*> Show>
  void drain(Show show) {
    trim(true);
    for (std::size_t index = 0; index < size_; ++index) {
      for (std::size_t i = 0; i < width_; ++i) scratch_[static_cast<std::size_t>(order_.items[i])] = key(index)[i];
      show(scratch_.data());
    }
    if (size_ > 0) floor_.assign(key(size_ - 1).begin(), key(size_ - 1).end());
    keys_.clear(), ceiling_.clear(), size_ = 0;
  }

 private:
  [[nodiscard]] std::span<const digit> key(std::size_t index) const { return {keys_.data() + index * width_, width_}; }

  // Keeps the first ones, with the last of them at the end.
  void trim(bool sorts) {
    if (size_ < 2) return;
    std::vector<unsigned> ranks(size_);
    std::iota(ranks.begin(), ranks.end(), 0U);
    const auto precedes = [this](unsigned a, unsigned b) {
      return std::memcmp(key(a).data(), key(b).data(), width_) < 0;
    };
    size_ = std::min(size_, capacity_);
    const auto last = ranks.begin() + static_cast<std::ptrdiff_t>(size_ - 1);
    std::ranges::nth_element(ranks, last, precedes);
    if (sorts) std::sort(ranks.begin(), last, precedes);
    std::vector<digit> kept;
    kept.reserve(size_ * width_);
    for (std::size_t i = 0; i < size_; ++i) kept.insert(kept.end(), key(ranks[i]).begin(), key(ranks[i]).end());
    keys_ = std::move(kept);
    if (size_ == capacity_) ceiling_.assign(key(size_ - 1).begin(), key(size_ - 1).end());
  }

  alphametic::detail::vector<int> order_;
  std::size_t width_;
  std::size_t capacity_;
  std::size_t size_ = 0;
  std::vector<digit> keys_;
  std::vector<digit> scratch_;
  std::vector<digit> floor_;    // the last one drained
  std::vector<digit> ceiling_;  // none after it can be among the first
};

}  // namespace cli
