// Digits that are being tried for a few unknowns, and a tally of the choices that fit.
#pragma once

#include "move.hpp"

namespace alphametic::detail::reasoning {

class trial {
 public:
  static constexpr int most_listed = 6;

  vector<known_digit> tried;  // the latest last
  int fit_count = 0;
  // The first fits, one after another. Each has the same unknowns, in the same order.
  vector<known_digit> listed;

  constexpr explicit trial(const board& known) : known_(known) {}

  // The digit in a place, or nowhere if it is neither known nor being tried.
  [[nodiscard]] constexpr int digit_at(symbol place) const {
    if (place < first_variable) return place;
    const value_set& stated = known_.stated.items[place - first_variable];
    if (stated.low == stated.high) return stated.low;
    for (int i = 0; i < tried.size; ++i) {
      if (tried.items[i].variable == place - first_variable) return tried.items[i].value;
    }
    return nowhere;
  }

  // False if the variable cannot have this digit beside the others.
  constexpr bool put(int variable, int value) {
    if (!known_.open.items[variable].contains(value)) return false;
    for (int i = 0; i < tried.size; ++i) {
      if (tried.items[i].value == value && known_.sheet->must_differ(tried.items[i].variable, variable)) return false;
    }
    tried.push_back({variable, value});
    return true;
  }

  constexpr void take_back() { --tried.size; }

  constexpr void count_fit(meter& work) {
    work.spend(cost::recording_fit(tried.size));
    for (int i = 0; i < tried.size; ++i) {
      if (fit_count == 0) seen_.push_back({tried.items[i].variable, {}});
      seen_.items[i].values.add(tried.items[i].value);
      if (fit_count < most_listed) listed.push_back(tried.items[i]);
    }
    ++fit_count;
  }

  // Each unknown has one of the digits that it has in some fit.
  constexpr void conclude(findings& out, meter& work) const {
    work.spend(cost::finding * seen_.size);
    if (fit_count == 0) out.contradict();
    for (const finding& each : seen_) out.keep(each.unknown, each.values);
  }

 private:
  const board& known_;
  vector<finding> seen_;
};

}  // namespace alphametic::detail::reasoning
