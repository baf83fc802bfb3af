// A search in a fixed order that tells an observer of each digit that it tries, and of each that a test takes away.
#pragma once

#include "../search/frontier.hpp"

namespace alphametic::detail {

template <class Search>
concept fixed_order_search = requires(Search* derived, frontier* base) { base = derived; };

template <fixed_order_search Search, class Observer>
class observed : public Search {
 public:
  explicit observed(Observer observer) : observer_(observer) {}

  progress advance(meter& work, uint64* tally) override {
    if (untested_ == unstarted) {
      this->dives_ = true;
      note(0, this->levels_.usable, this->levels_.allowed[0], against_rules);
      note(0, this->levels_.allowed[0], this->open_[0], "the sum could not balance");
      untested_ = 0;
    }
    return Search::advance(work, tally);
  }

 private:
  static constexpr const char* against_rules = "it starts a word, or a rule forbids it";
  static constexpr digit_mask unstarted = ~digit_mask{0};

  Observer observer_;
  int branches_[max_levels]{};       // by level
  digit_mask untested_ = unstarted;  // the next variable's digits that no test has taken yet

  void note(int level, digit_mask before, digit_mask after, const char* reason) {
    observer_.ruled_out(branches_[level], this->levels_.variables[level], before & ~after, reason);
    if (after == 0) observer_.cut(branches_[level], "", nowhere);
  }

  void on_try(int value) override {
    const int level = this->level_;
    branches_[level + 1] = observer_.tried(branches_[level], this->levels_.variables[level], value);
    const levels& order = this->levels_;
    const digit_mask taken = (digit_mask{1} << value) & ~order.shared[level];
    const digit_mask free = (this->unused_[this->cursors_[level]] ^ taken) | order.shared[level + 1];
    untested_ = free & order.allowed[level + 1];
    note(level + 1, free, untested_, against_rules);
  }

  void on_test(const char* reason, int end) override {
    const int child = this->ends_[this->level_];
    const digit_mask left = end > child ? this->open_[child] : 0;
    note(this->level_ + 1, untested_, left, reason);
    untested_ = left;
  }

  void on_solution() override {
    const int variable = this->levels_.variables[this->level_];
    observer_.reached(observer_.tried(branches_[this->level_], variable, this->digits()[variable]));
  }
};

}  // namespace alphametic::detail
