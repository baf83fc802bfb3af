// What the layout hands on: the stack or drawing that the text starts with, if any, and where its formulas begin.
#pragma once

#include "cell.hpp"

namespace alphametic::detail::reader {

// One word of a figure. The line of a division's bracket has several.
template <on_demand Use>
struct row {
  span word;
  mark lead;  // the signs before and after it
  mark trail;
  bool after_rule;
  bool may_be_comment;  // it starts with its only #
  int line;
  int first;  // the cells of its line, without a list label, a last full stop or a label
  int stop;
  int full_stop;  // the cell of a last . or !, or 0
};

template <on_demand Use>
struct figure {
  text_form form = text_form::formulas;
  int first_row = 0;  // those before it are comments
  int row_count = 0;
  // Rows, as in detail::drawing. The working starts at `first_working`, and ends at the last row or the total.
  int factor = nowhere;
  int multiplier = nowhere;
  int total = nowhere;
  int first_working = 0;
  int rules = 0;
  int top_rows = 0;               // above the first rule
  mark common_sign = mark::none;  // on the first rule, or after the row above it
  bool has_signs = false;
  bool is_one_line = false;
  bool has_wildcards = false;  // in that line
  bool has_digits = false;     // likewise
  bool is_wide = false;
  bool has_inner_x = false;  // after the first place of a row, where it is surely a place
  bool has_inner_star = false;
  bool has_inner_hash = false;
  bool has_inner_dot = false;  // after another kind of place
  int next_line = 0;           // where the formulas begin
  int next_cell = 1;
};

}  // namespace alphametic::detail::reader
