// Any puzzle as constraints: each relation becomes a tree whose leaves and sums are linear forms.
#pragma once

#include "../linear_form.hpp"
#include "range.hpp"

namespace alphametic::detail {

struct weighted {
  int variable;
  double weight;
};

// `add` stands for a whole linear form, whose parts are the expressions from `left` up to `right`.
struct expression {
  operation op;
  int left, right;
  double factor = 1;                     // within the form that holds it
  int first_weight = 0, end_weight = 0;  // heaviest first
  int first_cell = 0, end_cell = 0;      // units first
  double error = 0;                      // how far the weights may be from the truth
  double size = 0;                       // no value is larger in magnitude
  bool is_whole = true;
  bool is_exact = true;    // whole, and small enough that doubles never round it or anything below it
  bool is_signed = false;  // may be negative
  bool is_scaled = false;  // so long that the weights are those of its leading columns

  // The search's working values.
  range value{0, 0};   // what its operands can give
  range wanted{0, 0};  // the part of that which its users can take
  int known_columns = 0;
  double share = 0;
};

// expressions[first] compared with 0. The rest of its tree follows, each operand after its user.
struct constraint {
  operation op;
  int origin;  // the relation's node in the puzzle
  int first, end;
  int steps;                // the cost of one pass over it
  bool may_be_undefined;    // it has a divisor or an exponent
  int columns = 0;          // how many low columns are worth checking
  bool from_right = false;  // its low columns say more than its high ones
  int64 pruned_at = -1;     // the search's undo count when it last worked out these ranges
};

struct network {
  int base = 0;
  int unit = 0;  // the variable whose digit is 1
  bool is_exact = true;
  vector<expression> expressions;
  vector<constraint> constraints;
  vector<weighted> weights;
  vector<cell> cells;
  vector<int> is_letter;  // by variable
  vector<int> is_input;   // by variable: whether it stands inside a product, a power or the like

  // The columns of a form.
  [[nodiscard]] constexpr int width(const expression& sum) const {
    return sum.first_cell == sum.end_cell ? 0 : cells[sum.end_cell - 1].column + 1;
  }
};

}  // namespace alphametic::detail
