// Neither way of searching is best for every puzzle, so both are timed on the subtrees at each depth, and the quicker
// gets most of them. The clock counts steps of work, which makes the choice the same on every run.
#pragma once

#include "../../core/on_demand.hpp"
#include "../../core/vector.hpp"
#include "path.hpp"

namespace alphametic::detail::general {

template <on_demand Use>
class gearbox {
  using gear = late<general::gear, Use>;

 public:
  // Planning a tail costs about this much, so it cannot pay on a smaller subtree.
  int64 least_for_tail = 0;

  constexpr gear choose(int depth) const {
    const timing careful = timing_of(depth, gear::careful);
    const timing tail = timing_of(depth, gear::tail);
    if (careful.mean < least_for_tail) return gear::careful;
    if (tail.mean != 0 && tail.mean < careful.mean) {
      return careful.spent < tail.spent / rest_between_trials ? gear::careful : gear::tail;
    }
    // A trial on a large subtree is dear, so the tail must have kept up on the smaller ones below.
    const int64 careful_below = timing_of(depth + 1, gear::careful).mean;
    const int64 tail_below = timing_of(depth + 1, gear::tail).mean;
    const bool is_promising = tail_below == 0 ? careful_below < 4 * least_for_tail : tail_below < 2 * careful_below;
    return is_promising && tail.spent < careful.spent / rest_between_trials ? gear::tail : gear::careful;
  }

  // A tail that runs this long has met a subtree that needs more care.
  constexpr int64 patience(int depth) const { return 3 * timing_of(depth, gear::careful).mean; }

  // Whether a tail that may run this long is worth more care for its order.
  constexpr bool is_long(int64 steps) const { return steps > 30 * least_for_tail; }

  constexpr void note(int depth, gear used, int64 spent) {
    if (used == gear::none) return;
    while (timings_.size <= index_of(depth, used)) timings_.push_back({});
    timing& sofar = timings_[index_of(depth, used)];
    sofar.mean += sofar.mean == 0 ? spent : (spent - sofar.mean) / remembered_runs;
    sofar.spent += spent;
  }

  constexpr void save(bookmark& place) const {
    place.write(timings_.size);
    for (const timing& each : timings_) {
      place.write(each.mean);
      place.write(each.spent);
    }
  }

  constexpr void resume(bookmark_reader& place) {
    for (int count = place.read_int(); count > 0; --count) timings_.push_back({place.read(), place.read()});
  }

 private:
  static constexpr int depths = 32;  // deeper ones share these timings
  static constexpr int64 remembered_runs = 4;
  static constexpr int64 rest_between_trials = 24;

  struct timing {
    int64 mean;
    int64 spent;
  };

  vector<timing> timings_;

  static constexpr int index_of(int depth, gear used) { return depth % depths * 2 + (used == gear::tail ? 1 : 0); }

  constexpr timing timing_of(int depth, gear used) const {
    return index_of(depth, used) < timings_.size ? timings_[index_of(depth, used)] : timing{};
  }
};

}  // namespace alphametic::detail::general
