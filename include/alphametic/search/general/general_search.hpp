// The search for any puzzle. After each digit it prunes until nothing changes, and votes on the next variable. Where
// that proves dearer than a fixed order, it hands whole subtrees to a tail.
#pragma once

#include "gearbox.hpp"
#include "position.hpp"
#include "tail.hpp"
#include "tail_planner.hpp"

namespace alphametic::detail::general {

template <search_observer Observer, on_demand Use>
class general_search final : public search {
  using aim = late<alphametic::aim, Use>;
  using gear = late<general::gear, Use>;
  using outcome = late<general::outcome, Use>;
  using progress = late<alphametic::progress, Use>;

 public:
  constexpr general_search(const puzzle_view& subject, aim wanted, Observer observer, meter& work)
      : wanted_(wanted), observer_(observer), digits_(subject.variable_count + 1) {
    const bool has_evaluation = work.left > steps_per_evaluation * 3 / 4;
    here_.set_up(subject, wanted == aim::greatest ? 1 : wanted == aim::least ? -1 : 0, work);
    if (work.is_spent()) return;
    is_exact = net_.is_exact;
    counts_when_sure = true;
    if (has_evaluation) whole_turn_ = work.left - work.left / 8;
    path_ = list<choice<Use>, Use>(net_.variables.size + 1);
    gears_.least_for_tail = cost::smallest_tail + cost::planned_instruction * net_.operands.size;
  }

  constexpr ~general_search() override {}  // NOLINT(modernize-use-equals-default)

  constexpr progress advance(meter& work, uint64* tally) override {
    const bool has_whole_turn = work.left >= whole_turn_;
    while (has_choices()) {
      if (work.is_spent()) {
        return ALPHAMETIC_IS_COMPILE_TIME() && has_whole_turn && !has_moved_ ? progress::failed : progress::paused;
      }
      if (step(work, tally)) return progress::found;
    }
    return progress::finished;
  }

  constexpr const digit* digits() const override { return digits_.items; }

  constexpr void put_back() override {
    choice<Use>& last = path_[depth_ - 1];
    last.untried |= digit_mask{1} << last.taken;
    clock_ = clock_before_last_;
    if (depth_ > 1) --nodes;
  }

  // A new bound changes what every choice on the path leaves, so the path is retraced.
  constexpr void accept() override {
    bool is_new = here_.best.size != net_.best.size;
    if (is_new) here_.best = list<digit, Use>(net_.best.size);
    for (int i = 0; i < net_.best.size; ++i) {
      is_new = is_new || here_.best[i] != digits_[net_.best[i].variable];
      here_.best[i] = digits_[net_.best[i].variable];
    }
    if (is_new) retraced_ = tail_start_ = 0;
  }

  constexpr void save(bookmark& place) const override {
    place.write(depth_);
    for (int level = 0; level < depth_; ++level) path_[level].save(place);
    place.write(here_.best.size);
    for (const digit each : here_.best) place.write(each);
    place.write(clock_);
    place.write(tail_start_);
    place.write(tail_deadline_);
    gears_.save(place);
  }

  constexpr void resume(bookmark_reader& place, meter& /*work*/) override {
    depth_ = place.read_int();
    for (int level = 0; level < depth_; ++level) path_[level].resume(place);
    for (int count = place.read_int(); count > 0; --count) here_.best.push_back(static_cast<digit>(place.read()));
    clock_ = place.read();
    tail_start_ = place.read_int();
    tail_deadline_ = place.read();
    gears_.resume(place);
  }

  constexpr int first_choice() override {
    meter work;
    if (here_.enter(path_[0], 0, work) != outcome::open) return nowhere;
    const list<int, Use> order = here_.open_variables(false);
    here_.pay(work);
    here_.unclocked = 0;
    for (const int each : order) {
      if (each < net_.puzzle_variables) return each;
    }
    return nowhere;
  }

 private:
  aim wanted_;
  Observer observer_;
  position<Use> here_;
  network<Use>& net_ = here_.net;
  list<digit, Use> digits_;

  list<choice<Use>, Use> path_;
  int depth_ = 1;
  int retraced_ = 0;  // the choices above this one have been made in `here_`
  // If it cannot take one step in what planning leaves of a constant evaluation, it never will.
  int64 whole_turn_ = unlimited_steps;
  bool has_moved_ = false;

  gearbox<Use> gears_;
  int64 clock_ = 0;
  int64 clock_before_last_ = 0;

  tail_plan<Use> tail_;
  int tail_start_ = 0;  // the choices from here on are the tail's; 0 if there is none
  int64 tail_deadline_ = 0;
  bool is_tail_planned_ = false;

  // Drops the choices that are used up.
  constexpr bool has_choices() {
    while (depth_ > 0 && path_[depth_ - 1].untried == 0) {
      --depth_;
      gears_.note(depth_, path_[depth_].searched_in, clock_ - path_[depth_].began);
      if (depth_ == tail_start_) tail_start_ = 0;
    }
    return depth_ > 0;
  }

  // Returns true if it finds a candidate.
  constexpr bool step(meter& work, uint64* tally) {
    if (tail_start_ != 0 && clock_ >= tail_deadline_) tail_start_ = 0;
    if (retraced_ < (tail_start_ != 0 ? tail_start_ : depth_ - 1)) {
      retrace(work);
    } else if (tail_start_ == 0) {
      return try_digit(work, tally);
    } else if (!is_tail_planned_) {
      plan_tail(work);
    } else {
      return search_tail(work, tally);
    }
    return false;
  }

  constexpr outcome enter(int level, int value, meter& work) {
    const outcome state = here_.enter(path_[level], value, work);
    if (state == outcome::open && level + 1 < path_.size) path_[level + 1].trail_mark = here_.trail.size;
    return state;
  }

  // Makes a choice again: after a pause, a new bound, or a tail that was given up.
  constexpr void retrace(meter& work) {
    const outcome state = enter(retraced_, path_[retraced_].taken, work);
    if (state == outcome::unfinished) return;
    here_.unclocked = 0;
    if (state == outcome::open) {
      ++retraced_;
    } else {
      for (int level = retraced_ + 1; level < depth_; ++level) path_[level].untried = 0;
    }
  }

  // NOLINTNEXTLINE(readability-non-const-parameter): it does add to the tally
  constexpr bool try_digit(meter& work, uint64* tally) {
    choice<Use>& last = path_[retraced_ = depth_ - 1];
    const int value = last.next_digit();
    const outcome state = enter(depth_ - 1, value, work);
    if (state == outcome::unfinished) return false;
    has_moved_ = true;
    if (depth_ > 1) ++nodes;
    last.taken = value;
    last.untried &= ~(digit_mask{1} << value);
    const bool is_open = state == outcome::open;
    if (is_open) here_.votes.hold(here_);
    const bool is_leaf = is_open && here_.votes.winner == nowhere;
    if constexpr (Observer::is_watching) report(last, is_open, is_leaf);
    const bool is_counted = is_open && tally != nullptr && here_.votes.is_settled && here_.count_into(*tally);
    here_.pay(work);
    clock_before_last_ = clock_;
    clock_ += cost::on_clock(here_.unclocked);
    here_.unclocked = 0;
    if (!is_open || is_counted) return false;
    if (is_leaf) return read_digits();
    branch();
    return false;
  }

  constexpr void branch() {
    const int variable = here_.votes.winner;
    const int node = net_.variables[variable].node;
    choice<Use>& next = path_[retraced_ = depth_];
    next.variable = variable;
    next.untried = net_[node].digits;
    next.began = clock_;
    next.searched_in = here_.votes.open_count <= most_levels ? gears_.choose(depth_) : gear::careful;
    next.pivot = 0;
    if (next.searched_in != gear::careful) {
      tail_start_ = depth_;
      tail_deadline_ = clock_ + gears_.patience(depth_);
      is_tail_planned_ = false;
      next.variable = nowhere;
    } else if (net_.gain != nowhere) {
      next.pivot = here_.gains_from_high_digit(node) ? net_.base : 0;
    } else if (wanted_ == aim::any) {
      next.pivot = here_.likely_digit(node, depth_);
    }
    ++depth_;
  }

  // A tail that has not begun has no variable yet.
  constexpr void plan_tail(meter& work) {
    choice<Use>& first = path_[tail_start_];
    const list<int, Use> order = here_.open_variables(gears_.is_long(tail_deadline_ - first.began));
    is_tail_planned_ = tail_planner<Use>(here_, tail_).make(order);
    here_.pay(work);
    if (first.variable == nowhere) {
      first.variable = order[0];
      first.untried = net_.of_variable(first.variable).digits;
      clock_ += here_.unclocked;
      if (!is_tail_planned_) {
        gears_.note(tail_start_, gear::tail, tail_deadline_ - first.began);
        first.searched_in = gear::careful;
      }
      for (int level = 1; level < tail_.levels.size; ++level) {
        path_[tail_start_ + level].searched_in = gear::none;
        path_[tail_start_ + level].pivot = 0;
      }
    }
    here_.unclocked = 0;
    if (!is_tail_planned_) tail_start_ = 0;
  }

  // NOLINTNEXTLINE(readability-non-const-parameter): it does add to the tally
  constexpr bool search_tail(meter& work, uint64* tally) {
    tail_run<Use> run{.path = &path_[tail_start_],
                      .depth = depth_ - tail_start_,
                      .allowance = smaller(work.left + 1, tail_deadline_ - clock_),
                      .tally = tally};
    const progress state = run_tail(tail_, run, observer_);
    const int64 loading = cost::loaded_instruction * (tail_.code.size + tail_.constants.size + tail_.places.size);
    work.spend(run.spent + loading + cost::entering_tail);
    has_moved_ = true;
    nodes += run.tried;
    clock_before_last_ = clock_ + run.spent_before_last;
    clock_ += run.spent + (state == progress::found ? loading : 0);
    depth_ = tail_start_ + (state == progress::finished ? 1 : run.depth);
    if (state == progress::finished) path_[tail_start_].untried = 0;
    return state == progress::found && read_digits();
  }

  constexpr bool read_digits() {
    for (int each = 0; each < net_.puzzle_variables; ++each)
      digits_.items[each] = static_cast<digit>(net_.expressions.items[each].low);
    for (int level = tail_start_; level != 0 && level < depth_; ++level) {
      const choice<Use>& made = path_.items[level];
      if (made.variable < net_.puzzle_variables) digits_.items[made.variable] = static_cast<digit>(made.taken);
    }
    return true;
  }

  constexpr void report(choice<Use>& made, bool is_open, bool is_leaf) {
    if (depth_ > 1) made.branch = observer_.tried(path_[depth_ - 2].branch, made.variable, made.taken);
    for (int i = made.trail_mark; i < here_.trail.size; ++i) {
      const expression& at = net_[here_.trail[i].node];
      if (here_.trail[i].leaves_one && at.first != made.variable)
        observer_.forced(made.branch, at.first, static_cast<int>(at.low));
    }
    if (!is_open) observer_.cut(made.branch, here_.reason, here_.culprit);
    if (is_leaf) observer_.reached(made.branch);
  }
};

}  // namespace alphametic::detail::general
