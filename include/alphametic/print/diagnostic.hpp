// An error in words, with the line at fault and a caret under the place.
#pragma once

#include "../core/error.hpp"
#include "../read/glyph.hpp"
#include "../unicode/encode.hpp"
#include "text.hpp"

namespace alphametic {

// The text with U+FFFD in place of all that could steer a terminal: controls other than the line feed, characters that
// turn the direction of writing, and bytes that are not UTF-8.
constexpr printed_text printable(text_view text) {
  printed_text out;
  for (int at = 0, size = static_cast<int>(text.length); at < size;) {
    const detail::code_point next = detail::decode(text.chars, at, size);
    const char32_t code = next.code;
    const bool is_control = (code < ' ' && code != '\n') || (code >= 0x7F && code < 0xA0);
    const bool turns_direction = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    detail::append_utf8(out, is_control || turns_direction || code == detail::malformed_code ? U'\uFFFD' : code);
    at = next.end;
  }
  return out;
}

namespace detail {

constexpr void add_reason(printed_text& out, const error& failure) {
  if (failure.line > 0) {
    out += "line ";
    append_whole(out, static_cast<uint64>(failure.line));
    if (failure.column > 0) {
      out += ", column ";
      append_whole(out, static_cast<uint64>(failure.column));
    }
    if (failure.source == error_source::question) out += " of the question";
    if (failure.source == error_source::answer) out += " of the answer";
    out += ": ";
  }
  out += failure.message;
}

constexpr int start_of_line(text_view typed, int line) {
  const int size = static_cast<int>(typed.length);
  int at = 0;
  while (line > 1 && at < size) {
    const glyph next = glyph_at(typed.chars, at, size);
    if (next.kind == mark::line_break) --line;
    at = next.end;
  }
  return at;
}

// Adds the part of the line that is near the fault, and returns the columns before it.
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
    if (next.kind == mark::space) {
      out.repeat(' ', next.width);
    } else {
      out += alphametic::printable({typed.chars + at, static_cast<size_type>(next.end - at)});
    }
    if (column <= failure.column) columns_before += next.width;
  }
  return columns_before;
}

}  // namespace detail

// One line: where, what is wrong, and what would mend it.
constexpr printed_text to_line(const error& failure) {
  printed_text out;
  if (!failure) return out;
  detail::add_reason(out, failure);
  out += " (";
  out += failure.hint;
  out += ')';
  return out;
}

// Whole lines. They show the place in `typed`, the text that failed, if seeing it would help.
constexpr printed_text to_text(const error& failure, text_view typed) {
  printed_text out;
  if (failure.line == 0 || failure.kind == error_kind::limit_exceeded || failure.kind == error_kind::not_utf8) {
    out = to_line(failure);
  } else {
    detail::add_reason(out, failure);
    out += "\n  ";
    const int columns_before = detail::add_excerpt(out, failure, typed);
    out += "\n  ";
    out.repeat(' ', columns_before);
    out += "^\n  hint: ";
    out += failure.hint;
  }
  out += '\n';
  return out;
}

}  // namespace alphametic
