// Near the leaves, pruning to the full costs more than it saves. There the last variables take a fixed order, and
// each gets a few instructions that work out only the ranges that its digit changes.
#pragma once

#include "counting.hpp"

namespace alphametic::detail::general {

inline constexpr int most_levels = 24;
inline constexpr int most_instructions = 200;
inline constexpr int most_constants = 120;
inline constexpr int most_places = 64;

// The ways in which a range can move as a digit rises.
inline constexpr int rising = 1;
inline constexpr int falling = 2;

enum class job : unsigned char {
  shift,     // the sum a, with an addend of weight `number` changed from c to b
  multiply,  // these three are the formulas for numbers that are finite and not negative
  divide,
  reduce,
  aim,    // how far a is from the first and the last number in it that leave `number` on division by b
  apply,  // any formula of a, b and c, whose constant is `number`
};

// A range lives in a slot. Each instruction writes to its own, so going back a level has nothing to undo.
struct instruction {
  job does;
  formula kind;
  int a, b, c;
  int64 number;
  int64 steps;  // that a digit has cost when it gets this far

  uint64 doubt;  // the bit of the constraint that the result must meet, or 0
  int64 least, most;
  int trend;
  int first_place, end_place;
};

// A variable of a later level that is an addend of a checked sum.
struct spelled_place {
  int level;
  int64 weight;
  int64 low, high;
  digit_mask digits;
  digit_mask avoids;  // which of the letters' digits it may not share: all or none
};

struct tail_level {
  int variable;
  int first;  // the slot of its digit; its instructions follow
  int end;
  uint64 rivals;  // the earlier levels that it must differ from, other than as a letter
};

template <on_demand Use>
struct tail_plan {
  list<tail_level, Use> levels;
  list<free_variable, Use> choices;  // by level
  list<instruction, Use> code;
  list<range, Use> constants;  // their slots follow those of the instructions
  list<spelled_place, Use> places;
  uint64 doubts = 0;   // a bit for each constraint that may fail
  int last_rival = 0;  // counting can take over only the levels after this one
};

}  // namespace alphametic::detail::general
