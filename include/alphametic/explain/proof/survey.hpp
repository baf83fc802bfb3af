// Works a puzzle through with no thought for a reader: to find its solutions, and to count the cases that it takes.
#pragma once

#include "desk.hpp"

namespace alphametic::detail::reasoning {

// States every finding at once, until the rules find no more.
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

class survey {
 public:
  static constexpr int every_case = 1 << 30;

  constexpr explicit survey(desk& at) : at_(at) {}

  // Returns the number of cases, and stops at the second solution. With fewer `samples` than there are cases, it
  // tries so many lines of them, evenly spread, and takes the others to be as long.
  constexpr int explore(const vector<known_digit>& given, int samples) {
    return at_.log.once(found_, [&] {
      board known(at_.sheet);
      vector<move> premises;
      return at_.state_premises(known, premises, given) ? explore_from(known, samples, 0) : 0;
    });
  }

  [[nodiscard]] constexpr int solution_count() const { return found_.size / (at_.sheet.unknowns.size + 1); }
  [[nodiscard]] constexpr int value_in(int solution, int unknown) const {
    return found_[solution * (at_.sheet.unknowns.size + 1) + at_.sheet.unknowns[unknown].same_as].result.low;
  }

 private:
  static constexpr int most_counted = 1 << 24;

  desk& at_;
  vector<move> found_;  // for each solution, a move for each unknown and one that ends it

  constexpr int explore_from(board& known, int samples, int depth) {
    if (depth > deepest_case) at_.log.give_up();
    const bool is_thorough = depth == 0 || at_.sheet.has_product;
    if (!sweeper(at_, known).sweep(is_thorough) || at_.log.must_stop()) return 0;
    if (known.knows_every_digit()) {
      at_.log.work.spend(cost::move * known.open.size);
      for (int i = 0; i < known.open.size; ++i) found_.push_back({.unknown = i, .result = known.open[i]});
      found_.push_back({});
      return 0;
    }
    const int unknown = likely_split(known, at_.log.work);
    const value_set cases = known.open[unknown];
    const int tried = samples < cases.size() ? samples : cases.size();
    int64 count = 0;
    for (int turn = 0; turn < tried && !at_.log.must_stop(); ++turn) {
      const int value = nth_value(cases, static_cast<int>((2 * turn + 1) * int64{cases.size()} / (2 * tried)));
      const int share = samples == every_case ? every_case : (samples + turn) / tried;
      count += 1 + at_.log.once(found_, [&] {
        board supposed = at_.copy_of(known);
        at_.state(supposed, unknown, {value, value});
        return explore_from(supposed, share, depth + 1);
      });
      if (solution_count() > 1) return static_cast<int>(count < most_counted ? count : most_counted);
    }
    count = count * cases.size() / tried;
    return static_cast<int>(count < most_counted ? count : most_counted);
  }

  static constexpr int nth_value(const value_set& values, int index) {
    if (values.gaps == 0) return values.low + index;
    digit_mask rest = values.mask();
    for (int i = 0; i < index; ++i) rest &= rest - 1;
    return ALPHAMETIC_LOWEST_BIT(rest);
  }
};

}  // namespace alphametic::detail::reasoning
