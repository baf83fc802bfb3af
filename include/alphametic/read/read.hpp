// The reader: from text as people type it to a puzzle.
#pragma once

#include "../core/meter.hpp"
#include "formula.hpp"

namespace alphametic::detail {

constexpr cause fault_in(const rules& given) {
  if (given.base < 2 || given.base > max_base) return cause::bad_base;
  const digit_mask digits = given.digits.mask;
  if (digits != digit_set::every && (digits == 0 || digits >> given.base != 0)) return cause::bad_digit_set;
  return cause::none;
}

// `reading::outline.rules` must be set, and the arrays as large as node_capacity() and place_capacity() say.
// Returns when the reading is done or the steps have run out; then call it again with the same text and contents.
constexpr void read(text_view text, reading& in, node* nodes, symbol* places, meter& work) {
  in.chars = text.chars, in.size = static_cast<int>(text.length), in.steps = work.left;
  in.nodes = nodes, in.stack = nodes + node_capacity(text.length), in.places = places;
  if (in.phase == phase::start) {
    in.phase = phase::trial, in.stop = in.size, in.word.wildcard = fold(in.outline.rules.wildcard);
    if (text.length > max_text_bytes) fail(in, cause::text_too_long, nowhere);
    if (fault_in(in.outline.rules) != cause::none) fail(in, fault_in(in.outline.rules), nowhere);
  }
  read_formula(in);
  if (in.at >= in.stop) {
    if (in.failure.cause == cause::none) end_formula_line(in), end_relation(in, in.size);
    if (in.formula.relations == 0) fail(in, cause::empty_puzzle, nowhere);
    if (in.failure.cause != cause::none) {
      in.failure = error_from(in.failure.cause);
      if (in.layout.fault >= 0) in.failure.line = 1, in.failure.column = in.layout.fault + 1;
      if (in.layout.fault >= 0 && in.layout.fault < in.size)
        in.failure.character = decode(in.chars, in.layout.fault, in.size).code;
    }
    in.done = true;
  }
  work.left = in.steps;
  in.chars = nullptr, in.nodes = in.stack = nullptr, in.places = nullptr;
}

}  // namespace alphametic::detail
