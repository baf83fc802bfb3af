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
    tell_forced(path, 0, 0);
  }

  constexpr void moved_from(const walk<Use>& path, int depth) {
    if (path.depth > depth) went_down(path, depth);
    if (path.depth < depth) went_up(path, depth);
  }

  // After the last step, and the working out of the rows.
  constexpr void completed(const walk<Use>& path, bool is_solution) {
    note& here = notes_[path.depth];
    if (is_solution) {
      tell_forced(path, here.branch, path.levels[path.depth].before.given);
      observer_.reached(here.branch);
    }
    here.has_branch = is_solution;
    here.tried = 0;
    went_up(path, path.depth);
  }

 private:
  static constexpr const char* reason = "a row of the drawing does not fit";

  struct note {
    int branch;
    digit_mask tried;
    bool has_branch;  // or a solution
  };

  Observer observer_;
  list<note, Use> notes_;  // by depth

  constexpr void went_down(const walk<Use>& path, int depth) {
    const bool has_chosen = path.levels[depth].is_choice;
    const symbol place = path.order.steps[depth].place;
    const int value = path.page.given.digits[place];
    note& above = notes_[depth];
    above.tried |= digit_mask{1} << value;
    const int branch = has_chosen ? observer_.tried(above.branch, place - first_variable, value) : above.branch;
    notes_[depth + 1] = {branch, 0, false};
    above.has_branch = above.has_branch || has_chosen;
    tell_forced(path, branch, path.levels[depth].before.given + (has_chosen ? 1 : 0));
  }

  constexpr void went_up(const walk<Use>& path, int depth) {
    const note& here = notes_[depth];
    const symbol place = path.order.steps[depth].place;
    const digit_mask untried = path.levels[depth].digits & ~here.tried;
    if (here.tried != 0 && untried != 0) observer_.ruled_out(here.branch, place - first_variable, untried, reason);
    if (depth > 0 && notes_[depth - 1].branch == here.branch) {
      notes_[depth - 1].has_branch = notes_[depth - 1].has_branch || here.has_branch;
    } else if (!here.has_branch) {
      observer_.cut(here.branch, reason, nowhere);
    }
  }

  constexpr void tell_forced(const walk<Use>& path, int branch, int first) {
    const assignment<Use>& given = path.page.given;
    for (int index = first; index < given.now.given; ++index)
      observer_.forced(branch, given.order[index] - first_variable, given.digits[given.order[index]]);
  }
};

}  // namespace alphametic::detail::skeleton
