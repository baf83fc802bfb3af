// The wrong solutions of a skeleton, and the fewest digits to show that would rule them all out.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace alphametic::detail::setting {

// The places of a drawing are numbered in reading order.
using place_list = std::vector<std::size_t>;

class rivals {
 public:
  explicit rivals(std::size_t place_count) : agreeing_(place_count) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] long long words_compared() const { return words_compared_; }  // by ruled_out_by()

  // Starts one that differs from the true solution everywhere.
  void add() {
    if (size_++ % 64 != 0) return;
    for (rival_set& each : agreeing_) each.push_back(0);
  }
  void compare_last(std::size_t place, bool agrees) {
    agreeing_[place].back() |= std::uint64_t{agrees} << (size_ - 1) % 64;
  }

  // At most `most` of the `places`, and as few as it finds, such that each rival differs in one of them.
  std::optional<place_list> ruled_out_by(const place_list& places, std::size_t most) {
    const rival_set all((size_ + 63) / 64, ~std::uint64_t{0});
    place_list chosen;
    words_compared_ = 0;
    for (std::size_t room = 0; room <= most; ++room) {
      if (size_ == 0 || (room > 0 && choose(all, places, room, chosen))) return chosen;
    }
    return std::nullopt;
  }

 private:
  using rival_set = std::vector<std::uint64_t>;

  std::vector<rival_set> agreeing_;  // by place
  std::size_t size_ = 0;
  long long words_compared_ = 0;

  // Tries every place for the last digit, and for the others only those that leave the fewest rivals.
  bool choose(const rival_set& left, const place_list& places, std::size_t room, place_list& chosen) {
    std::vector<std::pair<int, std::size_t>> ranked;  // by the rivals left, and then as `places` has them
    for (std::size_t index = 0; index < places.size(); ++index) {
      int count = 0;
      for (std::size_t word = 0; word < left.size() && (room > 1 || count == 0); ++word) {
        count += std::popcount(left[word] & agreeing_[places[index]][word]);
        ++words_compared_;
      }
      if (count == 0) {
        chosen.push_back(places[index]);
        return true;
      }
      if (room > 1) ranked.emplace_back(count, index);
    }
    std::ranges::sort(ranked);
    const std::size_t breadth = room <= 2 ? 32 : room == 3 ? 6 : room <= 5 ? 2 : 1;
    ranked.resize(std::min<std::size_t>(ranked.size(), breadth));
    for (const auto& [count, index] : ranked) {
      rival_set fewer = left;
      for (std::size_t word = 0; word < left.size(); ++word) fewer[word] &= agreeing_[places[index]][word];
      chosen.push_back(places[index]);
      if (choose(fewer, places, room - 1, chosen)) return true;
      chosen.pop_back();
    }
    return false;
  }
};

}  // namespace alphametic::detail::setting
