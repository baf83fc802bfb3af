// Chooses the next move as a person would: one that settles something, by the simplest rule that does.
#pragma once

#include "desk.hpp"

namespace alphametic::detail::reasoning {

class chooser {
 public:
  uint64 watched = ~uint64{0};

  constexpr chooser(desk& at, const board& known) : at_(at), known_(known) {}

  // Appends the moves of the best step, or none if no rule applies.
  constexpr void choose(vector<move>& moves, int depth, bool may_span) {
    tour rounds(known_, at_.rules, *this);
    rounds.try_taken_digits();
    rounds.try_statements();
    if (!is_content()) try_wider_rules(known_, at_.rules, *this);
    const bool is_crowded = at_.sheet.is_crowded;
    if (is_crowded ? !is_content() : best_worth_ == 0) try_spans(known_, at_.rules, *this, may_span || is_crowded);
    if (best_worth_ == 0) try_heavy_products(known_, at_.rules, *this);
    if (at_.rules.has_met_undecided) at_.log.give_up();
    if (best_worth_ == 0 || at_.log.must_stop()) return;
    best_.depth = depth;
    best_.group = moves.size;
    at_.rules.apply(best_, known_);
    at_.note_findings(best_, moves);
  }

  [[nodiscard]] constexpr bool is_content() const { return best_worth_ >= settles; }
  [[nodiscard]] constexpr bool is_done() const { return best_worth_ >= ends_a_case || at_.log.must_stop(); }

  constexpr void see(const move& made, int effort) {
    int most = 0;
    for (const finding& each : at_.rules.out.found) {
      at_.log.work.spend(cost::finding);
      const int worth = worth_of(each);
      if (worth > most) most = worth;
    }
    if (most + most_effort - effort <= best_worth_) return;
    best_worth_ = most + most_effort - effort;
    best_ = made;
    if (!is_joint(made.why)) best_.unknown = at_.rules.out.found[0].unknown;
  }

 private:
  static constexpr int most_effort = 500;
  static constexpr int narrows = 1000;
  static constexpr int settles = 2000;
  static constexpr int ends_a_case = 3000;

  desk& at_;
  const board& known_;
  move best_;
  int best_worth_ = 0;

  [[nodiscard]] constexpr int worth_of(const finding& each) const {
    const int64 left = each.values.size();
    if (left == 0) return ends_a_case;
    return left == 1 ? settles : narrows - static_cast<int>(400 * left / known_.open[each.unknown].size());
  }
};

}  // namespace alphametic::detail::reasoning
