// An error in words, with the line at fault and a caret under the place.
#pragma once

#include "../core/error.hpp"
#include "../read/glyph.hpp"
#include "text.hpp"

namespace alphametic::detail {

constexpr void add_reason(printed_text& out, const error& failure) {
  if (failure.line > 0) {
    out += "line ", out.add_number(failure.line);
    if (failure.column > 0) out += ", column ", out.add_number(failure.column);
    out += ": ";
  }
  out += failure.message;
}

constexpr int start_of_line(text_view typed, int line) {
  const int size = static_cast<int>(typed.length);
  int at = 0;
  while (line > 1 && at < size) {
    const glyph next = glyph_at(typed.chars, at, size);
    line -= next.kind == mark::line_break ? 1 : 0, at = next.end;
  }
  return at;
}

// Adds the part of the line that is near the fault, and returns the columns before it.
// Nothing that could steer a terminal is copied.
constexpr int add_excerpt(printed_text& out, const error& failure, text_view typed) {
  constexpr int reach = 36;
  const int size = static_cast<int>(typed.length);
  const int first = failure.column > 2 * reach ? failure.column - reach : 1;
  int columns_before = first > 1 ? 3 : 0;
  out.repeat('.', columns_before);
  for (int at = start_of_line(typed, failure.line), column = 1; at < size; at = glyph_at(typed.chars, at, size).end) {
    const glyph next = glyph_at(typed.chars, at, size);
    if (next.kind == mark::line_break) break;
    if (next.kind == mark::invisible || column++ < first) continue;
    if (column > failure.column + reach && column > 2 * reach) {
      out += "...";
      break;
    }
    const bool is_unprintable =
        next.kind == mark::malformed || next.kind == mark::control || (next.code >= 0x80 && next.code < 0xA0);
    if (next.kind == mark::space) {
      out.repeat(' ', next.width);
    } else {
      out += is_unprintable ? text_view("\xEF\xBF\xBD")
                            : text_view(typed.chars + at, static_cast<size_type>(next.end - at));
    }
    if (column <= failure.column) columns_before += next.width;
  }
  return columns_before;
}

}  // namespace alphametic::detail

namespace alphametic {

// One line: where, what is wrong, and what would mend it.
constexpr printed_text to_line(const error& failure) {
  printed_text out;
  detail::add_reason(out, failure);
  if (failure) out += " (", out += failure.hint, out += ')';
  return out;
}

// Whole lines. They show the place in `puzzle`, the text that failed, if seeing it would help.
constexpr printed_text to_text(const error& failure, text_view puzzle) {
  printed_text out;
  if (failure.line == 0 || failure.kind == error_kind::limit_exceeded || failure.kind == error_kind::not_utf8) {
    out = to_line(failure);
  } else {
    detail::add_reason(out, failure);
    out += "\n  ";
    const int columns_before = detail::add_excerpt(out, failure, puzzle);
    out += "\n  ", out.repeat(' ', columns_before), out += "^\n  hint: ", out += failure.hint;
  }
  out += '\n';
  return out;
}

}  // namespace alphametic
