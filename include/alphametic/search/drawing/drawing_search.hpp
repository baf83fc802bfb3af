// The search for a long multiplication or a long division: it compares routes, and then walks the best one.
#pragma once

#include "../../plan/drawing/planner.hpp"
#include "../search.hpp"
#include "completion.hpp"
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
  using meter = late<detail::meter, Use>;

 public:
  const figure<Use> shape;

  // It is of no use if the meter is spent afterwards.
  constexpr drawing_search(const puzzle_view& subject, aim wanted, Observer observer, meter& work)
      : shape(subject),
        found_(shape),
        fans_(shape.base),
        planner_(found_, fans_.classes.count, work),
        completion_(shape),
        report_{observer},
        wants_one_of_many_(wanted == aim::any && estimate().solution_bits > plentiful) {
    work.spend(cost::laying_out_class * fans_.classes.count);
    // Neither a schedule nor a completion can pause, so a large one needs room kept for it.
    const bool may_plan_again = !planner_.is_content() || planner_.spent < longest_second_plan;
    const int64 longest = may_plan_again && planner_.spent > completion_.steps ? planner_.spent : completion_.steps;
    if (longest > most_overshoot / 2) work.spend(longest);
    if (may_plan_again && !Observer::is_watching) doubt_at_ = wants_one_of_many_ ? patience_for_one : patience_for_all;
  }
  constexpr ~drawing_search() override {}  // NOLINT(modernize-use-equals-default): GCC 12 cannot evaluate that

  constexpr const schedule<Use>& estimate() const { return planner_.best; }

  constexpr progress advance(meter& work, uint64* tally) override {
    progress state = progress::paused;
    while (state == progress::paused && plan(work)) {
      state = follow_path(work, tally);
      if (work.is_spent()) break;
    }
    return state;
  }

  constexpr const digit* digits() const override { return path_->page.given.digits.items + first_variable; }
  constexpr void put_back() override { ++path_->depth; }

  constexpr void save(bookmark& place) const override {
    const auto& way = planner_.chosen;
    const int64 numbers[] = {way.start,      way.run,          way.runs_upward, way.greed, planner_.changes_tried,
                             planner_.spent, planner_.overrun, restarts_,       doubt_at_, path_ ? 1 : 0};
    for (const int64 number : numbers) place.write(number);
    if (path_) path_->save(place);
  }

  constexpr void resume(late<bookmark_reader, Use>& place, meter& work) override {
    planner_.take_if_below({place.read_int(), place.read_int(), place.read() != 0, place.read_int()}, unlimited_steps,
                           work);
    planner_.changes_tried = place.read_int();
    planner_.spent = place.read();
    planner_.overrun = place.read();
    restarts_ = place.read_int();
    doubt_at_ = place.read();
    if (place.read() != 0) start_path(work).resume(place, work);
  }

  constexpr int first_choice() override {
    meter unlimited;
    plan(unlimited);
    for (const auto& each : path_->order.steps) {
      if (path_->page.given.digits[each.place] == unknown) return each.place - first_variable;
    }
    return nowhere;
  }

 private:
  static constexpr int plentiful = 8;                  // bits
  static constexpr int longest_second_plan = 250'000;  // steps
  // In nodes.
  static constexpr int patience_for_one = 800;
  static constexpr int patience_for_all = 4'000;

  clues<Use> found_;
  fans<Use> fans_;
  planner<Use> planner_;
  completion<Use> completion_;
  owner<walk<Use>> path_;  // once the planner is done
  report<Observer, Use> report_;
  bool wants_one_of_many_;
  int restarts_ = 0;
  int64 doubt_at_ = unlimited_steps;  // the nodes after which it may leave its route

  // Returns false if the meter is spent before there is a path to follow.
  constexpr bool plan(meter& work) {
    while (restarts_ == 0 && !planner_.is_content()) {
      if (planner_.try_another(work)) path_ = {};
      if (work.is_spent()) return false;
    }
    if (!path_) start_path(work);
    return true;
  }

  constexpr walk<Use>& start_path(meter& work) {
    path_.make(found_, fans_, planner_.best, restarts_, work);
    if constexpr (Observer::is_watching) report_.started(*path_);
    return *path_;
  }

  constexpr progress follow_path(meter& work, uint64* tally) {
    walk<Use>& path = *path_;
    do {
      if (path.depth == nowhere) return progress::finished;
      if (!path.is_at_bottom()) {
        const bool has_gone_down = path.advance(work, nodes, Observer::is_watching ? 0 : doubt_at_);
        if constexpr (Observer::is_watching) report_.moved(path, has_gone_down);
        if (has_gone_down && nodes >= doubt_at_) return doubt_route(work);
      } else if (leave_bottom(tally != nullptr, work)) {
        doubt_at_ = unlimited_steps;  // another route would find this one again
        if (tally == nullptr) return progress::found;
        ++*tally;
      }
    } while (work.left >= 0);
    return progress::paused;
  }

  // The search has run long and found nothing. If the whole tree is to be walked, the planner goes on looking for a
  // smaller one. Among plentiful solutions the size does not matter, but an early choice may leave none and show that
  // late. So ever longer attempts try other routes and other choices first, and every other one tests each clue as soon
  // as it can.
  constexpr progress doubt_route(meter& work) {
    if (wants_one_of_many_) {
      ++restarts_;
      doubt_at_ = nodes + nodes / 8 + patience_for_one;
      planner_.take_if_below({0, restarts_ / 2 % shape.width, true, restarts_ % 2 == 1 ? 100 : 3}, unlimited_steps,
                             work);
      path_ = {};
    } else {
      doubt_at_ = 2 * nodes;
      planner_.overrun = cost::average_node * doubt_at_;
    }
    return progress::paused;
  }

  // Returns whether it was a solution. A count needs no digits, if the tests have covered every clue.
  constexpr bool leave_bottom(bool only_counts, meter& work) {
    const bool is_sure = only_counts && found_.are_complete && !Observer::is_watching;
    work.spend(cost::reaching_bottom + (is_sure ? 0 : completion_.steps));
    const bool is_solution = is_sure || completion_.work_out(path_->page.given);
    if constexpr (Observer::is_watching) report_.completed(*path_, is_solution);
    --path_->depth;
    return is_solution;
  }
};

}  // namespace alphametic::detail::skeleton
