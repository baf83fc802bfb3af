// A move names a rule and what to use it on, so it can be made again on another board. Steps are made of moves.
#pragma once

#include "../costs.hpp"
#include "board.hpp"

namespace alphametic::detail::reasoning {

using joining = column_choice::joining;

struct move {
  reason why = reason::solved;
  int statement = nowhere;
  int operand = 0;
  column_choice columns{};
  value_set about{};
  int unknown = nowhere;  // a contradiction may have none
  value_set result{};     // what it leaves of the unknown; empty for a contradiction
  int depth = 0;
  int group = 0;  // neighbours with the same group are one step
  bool is_dropped = false;
};

constexpr bool finds_digit(const move& made, const worksheet& sheet) {
  return made.result.low == made.result.high && made.unknown != nowhere && made.unknown < sheet.variable_count;
}

// What the puzzle itself gives.
constexpr bool is_premise(reason why) {
  return why == reason::known_digit || why == reason::allowed_digits || why == reason::shown_digits ||
         why == reason::leading_zero;
}

// What opens or closes a case, or ends the proof.
constexpr bool is_framework(reason why) {
  return why == reason::suppose || why == reason::last_case || why == reason::ruled_out || why == reason::fork ||
         why == reason::solved;
}

// A rule on the columns of a sum.
constexpr bool uses_equation(reason why) {
  return why == reason::range || why == reason::different_digits || why == reason::remainder || why == reason::few_fits;
}

// A rule that speaks of all its unknowns at once. Any other is asked about one.
constexpr bool is_joint(reason why) {
  return why == reason::few_fits || why == reason::shared_digits || why == reason::condition ||
         why == reason::same_digit || why == reason::size || why == reason::last_digits || why == reason::repeated_row;
}

struct finding {
  int unknown = nowhere;
  value_set values{};
};

// What one use of a rule narrows. A contradiction is a single finding with no values.
class findings {
 public:
  vector<finding> found;

  constexpr void start(const board& known) {
    known_ = &known;
    found.size = 0;
  }

  [[nodiscard]] constexpr bool is_contradiction() const {
    return found.size == 1 && found.items[0].values.low > found.items[0].values.high;
  }

  // The open values of an unknown, after what has been found so far.
  [[nodiscard]] constexpr value_set left_of(int unknown) const {
    value_set left = known_->open.items[unknown];
    for (int i = 0; i < found.size; ++i) {
      const finding& earlier = found.items[i];
      if (earlier.unknown == unknown) return earlier.values;
      if (earlier.values.low == earlier.values.high && known_->sheet->must_differ(earlier.unknown, unknown)) {
        left = left.without(1ULL << earlier.values.low);
      }
    }
    return left;
  }

  // The unknown has one of these values. That is a finding only if it is news, and the first about that unknown.
  constexpr void keep(int unknown, const value_set& values) {
    if (is_contradiction()) return;
    const value_set before = left_of(unknown);
    const value_set after = before.within(values.low, values.high).without(values.gaps);
    if (after.low > after.high) return contradict(unknown);
    const bool settles = values.low == values.high && !known_->knows(unknown);
    if (!settles && after.low == before.low && after.high == before.high && after.gaps == before.gaps) return;
    for (int i = 0; i < found.size; ++i) {
      if (found.items[i].unknown == unknown) return;
    }
    found.push_back({unknown, after});
  }

  constexpr void keep_at(symbol place, const value_set& values) {
    if (place >= first_variable) return keep(place - first_variable, values);
    if (!values.contains(place)) contradict();
  }

  constexpr void contradict(int unknown = nowhere) {
    found.size = 0;
    found.push_back({unknown, {}});
  }

 private:
  const board* known_ = nullptr;
};

}  // namespace alphametic::detail::reasoning
