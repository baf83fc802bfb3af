// Tries the digits of a side condition, and lets the verifier say which make it true.
#pragma once

#include "../../verify/verify.hpp"
#include "../sheet/relations.hpp"
#include "trial.hpp"

namespace alphametic::detail::reasoning {

// The view borrows from the condition.
constexpr puzzle_view view_of(const statement& said, int base, const digit_mask* allowed = nullptr) {
  puzzle_view view;
  view.rules.base = base;
  view.node_count = said.condition.nodes.size;
  view.question_start = view.node_count;
  view.place_count = said.condition.places.size;
  view.variable_count = said.variables.size;
  view.nodes = said.condition.nodes.items;
  view.places = said.condition.places.items;
  view.allowed = allowed;
  return view;
}

class condition_fits {
 public:
  static constexpr int most_tries = 100;

  trial choices;
  // The verifier could not tell: the numbers are too large.
  bool is_undecided = false;

  static constexpr bool are_few(const board& known, const statement& said) {
    int tries = 1;
    for (const int variable : said.variables) tries *= known.open[variable].size();
    return tries <= most_tries;
  }

  constexpr condition_fits(const board& known, const statement& said, meter& work)
      : choices(known), known_(known), said_(said), work_(work), view_(view_of(said, known.sheet->base, allowed_)) {
    work.spend(cost::condition_start);
    for (digit_mask& each : allowed_) each = ~digit_mask{0};
    extend(0);
  }

 private:
  const board& known_;
  const statement& said_;
  meter& work_;
  digit_mask allowed_[most_condition_variables]{};
  digit digits_[most_condition_variables]{};
  puzzle_view view_;

  constexpr void extend(int index) {
    if (index == said_.variables.size || index == most_condition_variables) return judge();
    const int variable = said_.variables[index];
    for (int value = known_.open[variable].low; value <= known_.open[variable].high; ++value) {
      work_.spend(cost::finding);
      if (!choices.put(variable, value)) continue;
      digits_[index] = static_cast<digit>(value);
      extend(index + 1);
      choices.take_back();
    }
  }

  constexpr void judge() {
    constexpr int64 most_steps = 4000;
    meter lent{most_steps};
    const verdict found = verdict_on(view_, digits_, lent);
    work_.spend(most_steps - lent.left);
    if (found != verdict::holds && found != verdict::fails) is_undecided = true;
    if (found != verdict::fails) choices.count_fit(work_);
  }
};

}  // namespace alphametic::detail::reasoning
