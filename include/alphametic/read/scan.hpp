// Walks over the bytes of one line to measure it, and refuses what is no text at all.
#pragma once

#include "line.hpp"

namespace alphametic::detail {

// What the first bytes tell of a text that has proved unreadable; `otherwise` if they tell nothing.
constexpr cause encoding_fault(text_view text, cause otherwise) {
  const char* const chars = text.chars;
  if (text.length >= 4) {
    const int first = chars[0] & 0xFF;
    const int second = chars[1] & 0xFF;
    const bool has_order_mark = first >= 0xFE && first + second == 0xFE + 0xFF;
    const bool is_ascii_in_pairs = (first == 0) != (second == 0) && chars[first == 0 ? 2 : 3] == 0;
    if (has_order_mark || is_ascii_in_pairs) return cause::utf16_text;
  }
  // Nearly every binary format has a zero byte near its start.
  for (size_type i = 0; i < text.length && i < 256; ++i) {
    if (chars[i] == 0) return cause::binary_text;
  }
  return otherwise;
}

constexpr void start_line(reading& in, int start) { in.layout.line = {.start = start}, in.at = start, in.steps -= 60; }

// Whether the line can be no row of a figure, so that only its end and its comparisons are still of interest.
constexpr bool is_past_measuring(const line_shape& line) {
  return (line.irregular || line.row.places > max_word_places + 1) && !line.only_digits &&
         (!line.numbered || line.body != nowhere);
}

// The end of a stretch of valid text with no line break and no comparison. Beyond ASCII, all of those start
// with one of three bytes.
constexpr int end_of_plain_stretch(reading& in) {
  const char* const chars = in.chars;
  const int stop = in.size - in.at < 512 ? in.size : in.at + 512;
  int at = in.at;
  for (int byte = 0; at < stop;) {
    while (at < stop && (byte = chars[at] & 0xFF) >= ' ' && byte <= '~' && (byte < '<' || byte > '>')) ++at;
    if (at == stop || byte < 0x80 || byte == 0xC2 || byte == 0xE2 || byte == 0xEF) break;
    const code_point next = decode(chars, at, in.size);
    if (next.code == malformed_code) break;
    at = next.end, in.steps -= 30;
  }
  in.steps -= 20 + 3 * (at - in.at);
  return at;
}

// Wherever it stands in a line, as closing quotes and final marks are not.
constexpr bool is_content(mark kind) {
  return kind != mark::space && kind != mark::invisible && kind != mark::quote && kind != mark::apostrophe &&
         kind != mark::period && kind != mark::bang && kind != mark::close;
}

// Moves on to a glyph that is surely content, near the end of a plain stretch: nothing before it can end the line.
constexpr void skim(reading& in) {
  int at = in.layout.line.skimmed_to = end_of_plain_stretch(in);
  for (int tries = 0; tries < 8 && at > in.at; ++tries) {
    --at;
    while ((in.chars[at] & 0xC0) == 0x80) --at;
    const mark kind = look(in, at).kind;
    if (in.layout.line.irregular ? is_content(kind) : is_place(kind)) {
      in.at = at;
      return;
    }
  }
}

constexpr void fail_as_no_text(reading& in, const glyph& found) {
  const cause here = found.kind == mark::malformed ? cause::not_utf8
                     : found.code == 0             ? cause::binary_text
                                                   : cause::unexpected_character;
  const cause fault = encoding_fault({in.chars, static_cast<size_type>(in.size)}, here);
  fail(in, fault, fault == cause::utf16_text || fault == cause::binary_text ? nowhere : in.at);
}

// Whether the line is measured; if not, the steps have run out or the reading has failed.
constexpr bool scan_line(reading& in) {
  line_shape& line = in.layout.line;
  while (in.steps >= 0) {
    const glyph next = look(in, in.at);
    if (next.kind == mark::none || next.kind == mark::line_break) {
      finish_line(line);
      in.layout.next_line = next.end, in.steps -= 400;
      return true;
    }
    if (next.kind == mark::malformed || next.kind == mark::control) return fail_as_no_text(in, next), false;
    scan_glyph(line, next, in.at, in.layout.figure.is_wide);
    in.at = next.end, in.steps -= next.kind == mark::space ? 5 : 45;
    if (line.end == in.at && is_past_measuring(line) && in.at >= line.skimmed_to) skim(in);
  }
  return false;
}

}  // namespace alphametic::detail
