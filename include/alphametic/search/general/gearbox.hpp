// No one way of searching is best for every puzzle, so each is timed on the subtrees at each depth, and the quickest
// gets most of them. The clock counts steps of work, which makes the choice the same on every run.
#pragma once

#include "../../core/on_demand.hpp"
#include "../../core/vector.hpp"
#include "path.hpp"

namespace alphametic::detail::general {

template <on_demand = when_used>
class gearbox {
 public:
  // Planning a tail costs about this much, so it cannot pay on a smaller subtree.
  int64 least_for_tail = 0;

  [[nodiscard]] constexpr gear choose(int depth) const {
    if (mean(depth, gear::careful) < least_for_tail) return gear::careful;
    const gear best = quickest(depth);
    for (const gear other : gears) {
      const bool is_due = record_of(depth, other).spent < record_of(depth, best).spent / rest_between_trials;
      if (is_due && is_promising(depth, other)) return other;
    }
    return best;
  }

  // A tail that runs this long has met a subtree that needs more care.
  [[nodiscard]] constexpr int64 patience(int depth) const { return 3 * mean(depth, gear::careful); }

  constexpr void note(int depth, gear used, int64 spent) {
    if (used == gear::none) return;
    while (records_.size <= index_of(depth, gear::tail_from_right)) records_.push_back({});
    record& timing = records_[index_of(depth, used)];
    if (timing.runs < remembered_runs) ++timing.runs;
    timing.mean += (spent - timing.mean) / timing.runs;
    timing.spent += spent;
  }

  constexpr void save(bookmark& place) const {
    place.write(records_.size);
    for (const record& timing : records_) {
      place.write(timing.runs);
      place.write(timing.mean);
      place.write(timing.spent);
    }
  }

  constexpr void resume(bookmark_reader& place) {
    for (int count = place.read_int(); count > 0; --count)
      records_.push_back({place.read(), place.read(), place.read()});
  }

 private:
  static constexpr gear gears[] = {gear::careful, gear::tail_from_left, gear::tail_from_right};
  static constexpr int depths = 32;  // deeper ones share these records
  static constexpr int64 remembered_runs = 16;
  static constexpr int64 rest_between_trials = 24;

  struct record {
    int64 runs;
    int64 mean;
    int64 spent;
  };

  vector<record> records_;

  static constexpr int index_of(int depth, gear used) { return depth % depths * 3 + static_cast<int>(used); }

  [[nodiscard]] constexpr record record_of(int depth, gear used) const {
    return index_of(depth, used) < records_.size ? records_.items[index_of(depth, used)] : record{};
  }
  [[nodiscard]] constexpr int64 mean(int depth, gear used) const { return record_of(depth, used).mean; }

  [[nodiscard]] constexpr gear quickest(int depth) const {
    gear best = gear::careful;
    for (const gear other : gears) {
      if (mean(depth, other) != 0 && mean(depth, other) < mean(depth, best)) best = other;
    }
    return best;
  }

  // A trial on a large subtree is dear, so a tail must have kept up on the smaller ones below.
  [[nodiscard]] constexpr bool is_promising(int depth, gear other) const {
    if (other == gear::careful) return true;
    const int64 below = mean(depth + 1, other);
    if (below == 0) return mean(depth + 1, gear::careful) < 4 * least_for_tail;
    return below < 2 * mean(depth + 1, quickest(depth + 1));
  }
};

}  // namespace alphametic::detail::general
