// Any puzzle as expressions over its variables, and constraints that keep some of them within bounds.
#pragma once

#include "../../core/on_demand.hpp"
#include "../../core/vector.hpp"
#include "../../puzzle/view.hpp"
#include "formula.hpp"

namespace alphametic::detail::general {

// Which variables something depends on. In a large puzzle, neighbours share a bit.
using variable_set = uint64;
inline constexpr int puzzle_bits = 48;  // the others are for the digits of roots

struct operand {
  int source;    // an expression
  int64 weight;  // in a sum
  int64 reach;   // how far it can move the sum; the farthest comes first
};

// Operands come before the expressions that use them, and equal expressions are one.
struct expression : range {
  int64 stride;  // its values differ by multiples of this; 0 if it has only one
  variable_set depends;
  // Each expression that can change has one of 64 bits, so that a user can tell whether an operand may have moved.
  uint64 bit;
  uint64 operand_bits;
  formula kind;
  bool is_finite;  // no range of it saturates
  bool is_exact;   // with every variable set, it is a single number
  bool is_dear;    // to work out; and it says next to nothing until its operands are single numbers
  bool is_walked;  // a constraint makes it an equation in powers
  int first;       // its operands; for a variable, its index
  int end;
  int a, b, c;  // the sources of the first three; `a` stands in for any that it lacks
  int64 constant;
  int64 least;        // of all its ranges
  digit_mask digits;  // that a variable may still take
  int64 steps;        // that working out its range costs
  int constraint;     // on it, or `nowhere`

  // While pruning: the part of its range that its users can take, if `wanted_in` is the current pass.
  int64 wanted_in;
  int64 wanted_low;
  int64 wanted_high;
  // While choosing a variable.
  int64 votes;
  int64 even_votes;
};

struct variable {
  int node = nowhere;
  int column = 0;  // the lowest that it stands in
  // It must differ from each variable that is a member of a group that it avoids.
  uint64 member_of = 0;
  uint64 avoids = 0;
  bool is_letter = false;   // it differs from the other letters
  bool has_rivals = false;  // it avoids others besides
  bool is_input = false;    // it stands inside a product, a power or the like
};

inline constexpr uint64 letter_group = 1;
inline constexpr uint64 wildcard_group = 2;

struct constraint {
  int node = nowhere;
  int64 low = 0;
  int64 high = 0;
  int origin = nowhere;     // the relation's node in the puzzle
  variable_set inputs = 0;  // the variables that its others follow from
  bool from_right = false;  // its low columns say more than its high ones
};

// The question's value at the best solution so far is written with variables of its own, which the search sets.
struct copied_variable {
  int variable;
  int node;
};

// A vector whose uses are compiled only with the search.
template <class T, on_demand Use>
using list = vector<late<T, Use>>;

template <on_demand Use>
struct network {
  struct operand_run {
    const operand* first;
    const operand* last;
    constexpr const operand* begin() const { return first; }
    constexpr const operand* end() const { return last; }
  };

  int base = 0;
  int puzzle_variables = 0;  // the variables after these are the digits of roots
  bool is_exact = true;      // every constraint is
  bool is_impossible = false;
  bool has_limbs = false;
  list<expression, Use> expressions;  // those of the puzzle's variables come first, in their order
  list<operand, Use> operands;
  list<variable, Use> variables;
  list<constraint, Use> constraints;

  // For a best value.
  int gain = nowhere;   // the larger this expression, the better the question's value
  int bound = nowhere;  // this constraint says "no worse than the best", once its `low` is raised to 1
  list<copied_variable, Use> best;

  constexpr expression& operator[](int node) const { return expressions.items[node]; }
  constexpr expression& of_variable(int index) const { return expressions.items[variables.items[index].node]; }
  constexpr bool always_holds(const constraint& relation) const {
    return expressions.items[relation.node].low >= relation.low &&
           expressions.items[relation.node].high <= relation.high;
  }
  constexpr operand_run operands_of(const expression& at) const {
    return {operands.items + at.first, operands.items + at.end};
  }
};

}  // namespace alphametic::detail::general
