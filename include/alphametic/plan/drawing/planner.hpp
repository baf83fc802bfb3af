// Compares routes by their estimates, for as long as a better one could repay the trouble.
#pragma once

#include "scheduler.hpp"

namespace alphametic::detail::skeleton {

template <on_demand Use>
class planner {
 public:
  schedule<Use> best;
  // All that a pause has to keep.
  route chosen;
  int changes_tried = 0;
  int64 spent = 0;

  // It is of no use if the meter is spent afterwards.
  constexpr planner(const figure<Use>& shape, const clues<Use>& found, int class_count, meter& work)
      : chosen{0, shape.width}, shape_(shape), found_(found), class_count_(class_count) {
    best = scheduler<Use>(shape, found, class_count, chosen).make(unlimited_steps, work.left);
    spent = best.cost_to_make;
    work.spend(spent);
  }

  // Estimates tend to be too low, so a short search may take as long to plan as it is expected to run.
  [[nodiscard]] constexpr bool is_content() const {
    constexpr int64 short_search = 120'000;
    return spent > best.expected_cost || spent > short_search + best.expected_cost / 6;
  }

  // Returns false if it has no reason to, or no route left.
  constexpr bool try_another(meter& work) {
    if (is_content()) return false;
    if (changes_.size == 0) {
      changes_ = changes_of_route<Use>(shape_.width);
      work.spend(cost::scheduling_step * changes_.size / 2);
    }
    if (changes_tried == changes_.size) return false;
    const route change = changes_[changes_tried++];
    route way = change.run == 0 ? chosen : change;
    way.greed = change.run == 0 ? change.greed : chosen.greed;
    // The top columns look better than they are, as lengths and leading digits say much the same.
    const bool turns_from_top = change.run != 0 && change.run < shape_.width && !change.runs_upward;
    if (way != chosen)
      spent += take_if_below(way, turns_from_top ? best.expected_cost * 2 / 3 : best.expected_cost, work);
    return true;
  }

  constexpr void take(const route& way, meter& work) {
    if (way != chosen) take_if_below(way, unlimited_steps, work);
  }

 private:
  const figure<Use>& shape_;
  const clues<Use>& found_;
  int class_count_;
  list<route, Use> changes_;

  // Returns what scheduling the route has cost.
  constexpr int64 take_if_below(const route& way, int64 too_dear, meter& work) {
    schedule<Use> other = scheduler<Use>(shape_, found_, class_count_, way).make(too_dear, unlimited_steps);
    const int64 price = other.cost_to_make;
    work.spend(price);
    if (other.expected_cost < too_dear) {
      best = moved(other);
      chosen = way;
    }
    return price;
  }
};

}  // namespace alphametic::detail::skeleton
