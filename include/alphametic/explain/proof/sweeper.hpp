// States every finding at once, with no thought for a reader, until the rules find no more.
#pragma once

#include "desk.hpp"

namespace alphametic::detail::reasoning {

class sweeper {
 public:
  uint64 watched = 0;

  constexpr sweeper(desk& at, board& known) : at_(at), known_(known) {}

  // False after a contradiction. Unless `is_thorough`, it uses only the plainest rules.
  constexpr bool sweep(bool is_thorough) {
    for (bool is_last_chance = false; !is_done();) {
      is_last_chance = known_.changed == 0 && is_thorough && !is_last_chance;
      if (known_.changed == 0 && !is_last_chance) break;
      watched = is_last_chance ? ~uint64{0} : known_.changed;
      known_.changed = 0;
      uses_finer_rules_ = is_last_chance;
      if (is_thorough) {
        round_with_journal();
      } else {
        round();
      }
      is_last_chance = is_last_chance && known_.changed == 0;
    }
    return is_possible_;
  }

  [[nodiscard]] constexpr bool is_content() const { return !uses_finer_rules_; }
  [[nodiscard]] constexpr bool is_done() const { return !is_possible_ || at_.log.must_stop(); }

  constexpr void see(const move& made, int /*effort*/) {
    if (keeps_moves_) at_.note_findings(made, made_);
    is_possible_ = !at_.rules.out.is_contradiction();
    const vector<finding>& found = at_.rules.out.found;
    for (int i = 0; i < found.size && is_possible_; ++i)
      at_.state(known_, found.items[i].unknown, found.items[i].values);
  }

 private:
  desk& at_;
  board& known_;
  bool is_possible_ = true;
  bool uses_finer_rules_ = false;
  bool keeps_moves_ = false;
  vector<move> made_;

  constexpr void round() {
    tour rounds(known_, at_.rules, *this);
    rounds.try_taken_digits();
    rounds.try_statements();
    if (uses_finer_rules_ && known_.changed == 0) try_wider_rules(known_, at_.rules, *this);
    if ((uses_finer_rules_ || at_.sheet.is_crowded) && known_.changed == 0) {
      try_spans(known_, at_.rules, *this, at_.sheet.is_crowded);
    }
    if (at_.rules.has_met_undecided) at_.log.give_up();
  }

  // A thorough sweep of a large puzzle can take more than one constant evaluation.
  constexpr void round_with_journal() {
    keeps_moves_ = true;
    made_.size = 0;
    const board before = at_.copy_of(known_);
    at_.log.once(made_, [&] {
      round();
      known_ = before;
      return 0;
    });
    is_possible_ = at_.state_all(known_, made_, 0);
  }
};

}  // namespace alphametic::detail::reasoning
