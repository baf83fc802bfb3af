// Tells an observer what a walk does.
#pragma once

#include "drawing_search.hpp"

namespace alphametic::detail::skeleton {

// A step whose digit is shown or already known only guesses a carry, and stays in the branch above it.
template <search_observer Observer, on_demand Use>
struct report {
  constexpr explicit report(Observer observer) : observer_(observer) {}

  constexpr void started(const walk<Use>& path) {
    notes_ = list<note, Use>(path.levels.size);
    tell_forced(path, 0, 0, nowhere);
    enter(path, 0);
    moved(path, false);
  }

  // The walk may have gone up any number of steps, and then down one.
  constexpr void moved(const walk<Use>& path, bool has_gone_down) {
    while (depth_ > path.depth - (has_gone_down ? 1 : 0)) go_up(path);
    if (has_gone_down) go_down(path);
  }

  // After the last step, and the working out of the rows.
  constexpr void completed(const walk<Use>& path, bool is_solution) {
    note& here = notes_[depth_ = path.depth];
    if (is_solution) {
      tell_forced(path, here.branch, path.levels[depth_].given, nowhere);
      observer_.reached(here.branch);
    }
    here.has_branch = is_solution;
    go_up(path);
  }

 private:
  static constexpr const char* reason = "a row of the drawing does not fit";

  struct note {
    int branch;
    bool is_choice;     // the step's symbol had no digit before
    digit_mask digits;  // that it may take
    digit_mask tried;
    bool has_branch;  // or a solution
  };

  Observer observer_;
  list<note, Use> notes_;  // by depth
  int depth_ = 0;

  constexpr void enter(const walk<Use>& path, int branch) {
    const step<Use>& task = path.order.steps[depth_];
    const assignment<Use>& given = path.page.given;
    digit_mask digits = task.is_free ? task.domain : given.options(task.place);
    if (task.kind == step_kind::multiplier) digits &= path.page.by_slot[task.source];
    notes_[depth_] = {branch, task.is_free || given.digits[task.place] == unknown, digits, 0, false};
  }

  constexpr void go_down(const walk<Use>& path) {
    const symbol place = path.order.steps[depth_].place;
    const int value = path.page.given.digits[place];
    note& above = notes_[depth_];
    above.tried |= digit_mask{1} << value;
    const int branch = above.is_choice ? observer_.tried(above.branch, place - first_variable, value) : above.branch;
    above.has_branch = above.has_branch || above.is_choice;
    tell_forced(path, branch, path.levels[depth_].given, place);
    ++depth_;
    enter(path, branch);
  }

  constexpr void go_up(const walk<Use>& path) {
    const note& here = notes_[depth_];
    const symbol place = path.order.steps[depth_].place;
    const digit_mask untried = here.digits & ~here.tried;
    if (here.tried != 0 && untried != 0) observer_.ruled_out(here.branch, place - first_variable, untried, reason);
    --depth_;
    if (depth_ >= 0 && notes_[depth_].branch == here.branch) {
      notes_[depth_].has_branch = notes_[depth_].has_branch || here.has_branch;
    } else if (!here.has_branch) {
      observer_.cut(here.branch, reason, nowhere);
    }
  }

  // Of the symbols that have got their digits since the `first` did, all but the one that was chosen.
  constexpr void tell_forced(const walk<Use>& path, int branch, int first, int chosen) {
    const assignment<Use>& given = path.page.given;
    for (int index = first; index < given.count; ++index) {
      const int place = given.gifts.items[index].place;
      if (place != chosen) observer_.forced(branch, place - first_variable, given.digits[place]);
    }
  }
};

}  // namespace alphametic::detail::skeleton
