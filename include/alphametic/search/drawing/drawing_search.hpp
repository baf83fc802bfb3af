// The search for a long multiplication or a long division: it compares routes, and then walks the best one.
#pragma once

#include "../../plan/drawing/planner.hpp"
#include "../search.hpp"
#include "walk.hpp"

namespace alphametic::detail::skeleton {

// report.hpp has the one for an observer that is watching.
template <search_observer Observer, on_demand Use>
struct report;

template <on_demand Use>
struct report<unobserved, Use> {
  unobserved observer;
};

template <search_observer Observer, on_demand Use = when_used>
class drawing_search final : public search {
 public:
  // It is of no use if the meter is spent afterwards.
  constexpr drawing_search(const puzzle_view& subject, aim wanted, Observer observer, meter& work)
      : shape_(subject),
        found_(shape_),
        classes_(shape_.base),
        planner_(shape_, found_, classes_.count, work),
        report_{observer},
        completing_(int64{cost::completing_place} * (shape_.rows.size + 2) * shape_.width *
                    (shape_.is_division ? 2 : 1)) {
    if (wanted == aim::any && !Observer::is_watching && solution_bits() > plentiful) restart_at_ = patience;
    work.spend(cost::laying_out_class * classes_.count);
    // Neither a schedule nor a completion can pause, so a large one needs room kept for it.
    const int64 longest = planner_.is_content() || completing_ > planner_.spent ? completing_ : planner_.spent;
    if (longest > most_overshoot / 2) work.spend(longest);
  }
  constexpr ~drawing_search() override {}  // NOLINT(modernize-use-equals-default): GCC 12 cannot evaluate that

  [[nodiscard]] constexpr int solution_bits() const { return planner_.best.solution_bits; }

  constexpr progress advance(meter& work, uint64* tally) override {
    progress state = progress::paused;
    while (state == progress::paused && (path_ || plan(work))) {
      state = follow_path(work, tally);
      if (work.is_spent()) break;
    }
    return state;
  }

  [[nodiscard]] constexpr const digit* digits() const override {
    return path_->page.given.digits.items + first_variable;
  }
  constexpr void put_back() override { ++path_->depth; }

  constexpr void save(bookmark& place) const override {
    const route& way = planner_.chosen;
    place.write(way.start);
    place.write(way.run);
    place.write(way.runs_upward ? 1 : 0);
    place.write(way.greed);
    place.write(planner_.changes_tried);
    place.write(planner_.spent);
    place.write(restarts_);
    place.write(restart_at_);
    place.write(path_ ? 1 : 0);
    if (path_) path_->save(place);
  }

  constexpr void resume(bookmark_reader& place, meter& work) override {
    planner_.take({place.read_int(), place.read_int(), place.read() != 0, place.read_int()}, work);
    planner_.changes_tried = place.read_int();
    planner_.spent = place.read();
    restarts_ = place.read_int();
    restart_at_ = place.read();
    if (place.read() != 0 && plan(work)) path_->resume(place, work);
  }

  [[nodiscard]] constexpr int first_choice() override {
    meter unlimited;
    if (!path_) plan(unlimited);
    for (const step& each : path_->order.steps) {
      if (path_->page.given.digits[each.place] == unknown) return each.place - first_variable;
    }
    return nowhere;
  }

 private:
  static constexpr int plentiful = 8;   // bits
  static constexpr int patience = 400;  // nodes

  figure<Use> shape_;
  clues<Use> found_;
  carry_classes<Use> classes_;
  planner<Use> planner_;
  owner<walk<Use>> path_;  // once the planner is done
  report<Observer, Use> report_;
  int64 completing_;
  int restarts_ = 0;
  int64 restart_at_ = 0;  // in nodes; 0 is never

  constexpr progress follow_path(meter& work, uint64* tally) {
    walk<Use>& path = *path_;
    const int bottom = path.order.steps.size - 1;
    do {
      const int depth = path.depth;
      if (depth == nowhere) return progress::finished;
      if (depth < bottom) {
        if (path.move(work) && path.levels.items[depth].is_choice && ++nodes == restart_at_) return restart(work);
        if constexpr (Observer::is_watching) report_.moved_from(path, depth);
      } else if (leave_bottom(tally != nullptr, work)) {
        restart_at_ = 0;  // another attempt would find this one again
        if (tally == nullptr) return progress::found;
        ++*tally;
      }
    } while (work.left >= 0);
    return progress::paused;
  }

  // Among plentiful solutions, an early choice may still leave none and show that late. So until the first is found,
  // ever longer attempts try other routes and other cells first, and every other one tests each clue as soon as it can.
  constexpr progress restart(meter& work) {
    ++restarts_;
    restart_at_ = nodes + nodes / 8 + patience;
    planner_.take({0, restarts_ / 2 % shape_.width, true, restarts_ % 2 == 1 ? 100 : 3}, work);
    path_ = {};
    return progress::paused;
  }

  // Returns false if the meter is spent first.
  constexpr bool plan(meter& work) {
    while (restarts_ == 0 && planner_.try_another(work)) {
      if (work.is_spent()) return false;
    }
    path_.make(shape_, found_, classes_, planner_.best, restarts_);
    if constexpr (Observer::is_watching) report_.started(*path_);
    return true;
  }

  // Returns whether it was a solution. A count needs no digits, if the tests have covered every clue.
  constexpr bool leave_bottom(bool only_counts, meter& work) {
    const bool is_sure = only_counts && found_.are_complete && !Observer::is_watching;
    work.spend(is_sure ? cost::moving : completing_);
    const bool is_solution = is_sure || path_->page.complete();
    if constexpr (Observer::is_watching) report_.completed(*path_, is_solution);
    --path_->depth;
    return is_solution;
  }
};

}  // namespace alphametic::detail::skeleton
