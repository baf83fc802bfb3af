// Near the leaves, pruning to the full costs more than it saves. There the last variables take a fixed order, and
// each gets a few instructions that work out only the ranges that its digit changes.
#pragma once

#include "counting.hpp"

namespace alphametic::detail::general {

// The ways in which a range can move as a digit rises.
inline constexpr int rising = 1;
inline constexpr int falling = 2;

// A range lives in a slot. Each instruction writes to its own, so going back a level has nothing to undo.
struct instruction {
  enum class job : unsigned char {
    shift,     // the sum a, with an addend of weight `number` changed from c to b
    check,     // a must lie from `least` to `most`; it spells the places from b up to c
    aim,       // how far a is from the first and the last number in it that leave `number` on division by b
    multiply,  // these two are the formulas for small numbers that are not negative
    divide,
    apply,  // any formula of a, b and c, whose constant is `number`
  };
  job does;
  formula kind;
  int a;
  int b;
  int c;
  int64 number;
  int64 least;
  int64 most;
  int trend;    // of what it checks
  int64 steps;  // that its formula costs
};

// A variable of a later level that is an addend of a checked sum.
struct spelled_place {
  int level;
  int64 weight;
  int low;
  int span;  // from there to its greatest digit
};

struct tail_level {
  int variable;
  int first;  // the slot of its digit; its instructions follow
  int end;
  uint64 rivals;  // the earlier levels that it must differ from, other than as a letter
};

template <on_demand Use>
struct tail_plan {
  static constexpr int most_levels = 24;
  static constexpr int most_instructions = 200;
  static constexpr int most_constants = 120;
  static constexpr int most_places = 64;

  list<tail_level, Use> levels;
  list<free_variable, Use> choices;  // by level
  list<instruction, Use> code;
  list<range, Use> constants;  // their slots follow those of the instructions
  list<spelled_place, Use> places;
  int first_free = 0;  // no constraint depends on the levels from here on
};

}  // namespace alphametic::detail::general
