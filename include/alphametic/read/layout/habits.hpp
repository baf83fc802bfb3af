// Notes what one cell tells about its line. Of the cells after it, only the next has been scanned.
#pragma once

#include "cell.hpp"

namespace alphametic::detail::reader {

// A star is no operator if it lacks an operand, or has stars on both sides. A bullet and a wrapped product tell
// nothing.
template <on_demand Use>
constexpr bool star_hides(const cell<Use>* at) {
  const auto before = at[-1].kind;
  const auto after = at[1].kind;
  if (before == mark::line_break) return !at[1].after_space || !starts_operand(after);
  if (after == mark::line_break) return !at->after_space || !is_place(before);
  if (before == mark::star) return at->after_space || !(starts_operand(after) || after == mark::minus);
  const bool has_left = is_place(before) || is_any(before, ")!#") || before == mark::raised_digit;
  return !has_left || !(starts_operand(after) || is_any(after, "-*"));
}

// A dot is no full stop and no decimal point if it starts a word, or comes before an operator or another dot.
template <on_demand Use>
constexpr bool dot_hides(const cell<Use>* at, bool compares) {
  const auto after = at[1].kind;
  if (at[-1].kind == mark::period && !at->after_space) return false;  // the first of the run has told
  if (at[-1].kind != mark::close && at[-1].kind != mark::bang && at[-1].kind != mark::star && !is_place(at[-1].kind))
    return true;
  if (after == mark::period) return !compares;  // after a comparison it may be an ellipsis
  return is_any(after, "+=") || after == mark::times || (at->after_space && after != mark::line_break);
}

template <on_demand Use>
constexpr void note_place(line<Use>& whole, const cell<Use>* at) {
  const cell<Use>& before = at[-1];
  if (at->after_space && fills_place(before.kind) && is_lone(at) && is_lone(at - 1)) {
    const bool are_plain = is_place(at->kind) && is_place(before.kind) && !is_x(*at) && !is_x(before);
    whole.is_spaced |= are_plain || (at->kind == before.kind && !is_place(at->kind));
  } else if (at->kind == mark::letter && before.kind == mark::letter && !is_x(*at) && whole.colon == 0) {
    whole.is_wordy |= at->after_space ? !is_x(before) : at->is_small && (!before.is_small || is_x(before));
  }
}

template <on_demand Use>
constexpr void note_cell(line<Use>& whole, const cell<Use>* cells, int index) {
  const cell<Use>* const at = cells + index;
  const auto kind = at->kind;
  // Most cells are capitals within a word, which tell nothing new.
  if (kind == mark::letter && !at->is_small && !at->after_space && whole.has_letters && !is_x(*at)) return;
  if (kind == mark::letter || at->after_space) note_place(whole, at);
  switch (kind) {
    case mark::letter:
      if (is_x(*at)) {
        ++whole.signs;
        whole.has_times |= is_lone(at) && fills_place(at[-1].kind) && fills_place(at[1].kind);
      } else {
        whole.has_letters = true;
        whole.has_small_letters |= at->is_small && !whole.compares;
      }
      break;
    case mark::times:
      whole.has_times = true;
      [[fallthrough]];
    case mark::plus:
    case mark::slash:
      ++whole.signs;
      break;
    case mark::star:
      ++whole.signs;
      whole.habits.hiding_stars += star_hides(at) ? 1 : 0;
      break;
    case mark::equal:
      whole.compares = true;
      [[fallthrough]];
    case mark::minus:
    case mark::stroke:
      ++whole.strokes;
      break;
    case mark::less:
    case mark::greater:
    case mark::not_equal:
    case mark::less_equal:
    case mark::greater_equal:
      whole.compares = true;
      break;
    case mark::open:
      ++whole.unclosed;
      break;
    case mark::close:
      if (whole.unclosed > 0) --whole.unclosed;
      break;
    case mark::question:
      ++whole.question_marks;
      break;
    case mark::box:
      whole.has_boxes = true;
      break;
    case mark::period:
      ++whole.dots;
      whole.habits.hides_with_dots |= dot_hides(at, whole.compares);
      break;
    case mark::hash:  // unless it starts a comment
      whole.habits.hides_with_hash |= at[-1].kind != mark::line_break && at[-1].kind != mark::hash &&
                                      !(at->after_space && at[1].after_space && at[1].kind == mark::letter);
      break;
    case mark::colon:
      if (!whole.compares && !at->after_space && at[1].after_space) whole.colon = index;
      break;
    case mark::bar:
    case mark::comma:  // as a corner
      ++whole.bars;
      break;
    case mark::backslash:
      whole.has_backslash = true;
      break;
    case mark::other:
    case mark::stray:
      if (whole.stray == 0) whole.stray = index;
      break;
    default:
      break;
  }
}

}  // namespace alphametic::detail::reader
