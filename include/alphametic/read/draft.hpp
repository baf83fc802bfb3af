// A puzzle as far as it has been read.
#pragma once

#include "../core/error.hpp"
#include "../core/on_demand.hpp"
#include "../puzzle/view.hpp"

namespace alphametic::detail::reader {

struct fault {
  cause reason = cause::none;
  int position = nowhere;  // byte offset
};

// It holds no address, so that a constexpr variable can carry it from one evaluation to the next.
struct draft_state : puzzle_outline {
  // Each ASCII letter once it is seen, in both cases; otherwise 0. A small x is left out, as it needs a closer look.
  symbol of_byte[256]{};
  reader::fault fault{};
  // The text can be read this way, but plainly has no solution then.
  bool is_impossible = false;
};

struct puzzle_arrays {
  node* nodes;
  symbol* places;
  letter* letters;
  digit_mask* allowed;
  drawn_row* rows;
  text_line* lines;
};

struct draft : draft_state, puzzle_arrays {
  constexpr bool has_failed() const { return fault.reason != cause::none; }

  // Only the first fault counts, and no cause is no fault.
  constexpr void fail(cause reason, int position) {
    if (!has_failed()) fault = {reason, position};
  }

  constexpr int add_node(operation op, int left, int right, int position) {
    nodes[node_count] = {op, left, right, position, false, position};
    return node_count++;
  }

  constexpr void state(operation op, int left, int right, int position) {
    nodes[add_node(op, left, right, position)].must_hold = true;
  }

  constexpr symbol add_variable(digit_mask digits) {
    allowed[variable_count] = ((digit_mask{1} << rules.base) - 1) & rules.digits.mask & digits;
    return static_cast<symbol>(first_variable + variable_count++);
  }

  // 0 if there is no room for it.
  constexpr symbol add_letter(char32_t folded, int position, int end) {
    if (letter_count == (rules.repeats ? max_letters : rules.base)) return 0;
    letters[letter_count++] = {folded, variable_count, position, end};
    const symbol place = add_variable(digit_set::every);
    if (folded < 0x80) of_byte[folded - 0x20] = of_byte[folded == 'x' ? 'X' : folded] = place;
    return place;
  }

  constexpr void apply_leading_zero_rule(int word) {
    const symbol first = places[nodes[word].left];
    if (first >= first_variable && !may_start_with_zero(rules, nodes[word].right)) {
      allowed[first - first_variable] &= ~digit_mask{1};
    }
  }

  constexpr digit_mask digits_for(symbol place) const {
    return place < first_variable ? digit_mask{1} << place : allowed[place - first_variable];
  }
};

}  // namespace alphametic::detail::reader
