// Compares routes by their estimates, for as long as a better one could repay the trouble.
#pragma once

#include "scheduler.hpp"

namespace alphametic::detail::skeleton {

template <on_demand Use>
class planner {
 public:
  schedule<Use> best;
  // All that a pause has to keep.
  route<Use> chosen;
  int changes_tried = 0;
  int64 spent = 0;
  int64 overrun = 0;  // what a search has taken so far, once that has shown the estimates to be too low

  // It is of no use if the meter is spent afterwards.
  constexpr planner(const clues<Use>& found, int class_count, late<meter, Use>& work)
      : chosen{.run = found.shape.width, .greed = 2},
        found_(found),
        class_count_(class_count),
        changes_(changes_of_route<Use>(chosen.run)) {
    best = scheduler<Use>(found, class_count, chosen).make(unlimited_steps, work.left);
    spent = best.cost_to_make;
    work.spend(spent + cost::listing_route * changes_.size);
  }

  // Estimates tend to be too low, so planning may take half as long as the search is expected to.
  constexpr bool is_content() const {
    return changes_tried == changes_.size || spent > (best.expected_cost + overrun) / 2;
  }

  // Returns whether it has changed the route. That throws away a search that has begun, and then needs a clear gain.
  constexpr bool try_another(meter& work) {
    const auto& change = changes_[changes_tried++];
    auto way = change.run == 0 ? chosen : change;
    way.greed = change.run == 0 ? change.greed : chosen.greed;
    const auto before = chosen;
    spent += take_if_below(way, overrun == 0 ? best.expected_cost : best.expected_cost * 7 / 8, work);
    return chosen != before;
  }

  // Returns what scheduling the route has cost.
  constexpr int64 take_if_below(const route<Use>& way, int64 too_dear, late<meter, Use>& work) {
    if (way == chosen) return 0;
    schedule<Use> other = scheduler<Use>(found_, class_count_, way).make(too_dear, unlimited_steps);
    const int64 price = other.cost_to_make;
    work.spend(price);
    if (other.expected_cost < too_dear) {
      best = moved(other);
      chosen = way;
    }
    return price;
  }

 private:
  const clues<Use>& found_;
  int class_count_;
  list<route<Use>, Use> changes_;
};

}  // namespace alphametic::detail::skeleton
