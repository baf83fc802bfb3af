// Turns the byte offset of a fault into a line and a column.
#pragma once

#include "costs.hpp"
#include "draft.hpp"
#include "glyph.hpp"

namespace alphametic::detail::reader {

// Columns count the characters that can be seen.
template <on_demand Use>
struct locator {
  text_view text;
  int position;
  late<int, Use>& at;
  error& failure;

  constexpr bool is_done() const { return at > position; }

  constexpr int step() {
    const auto start = at;
    const int size = static_cast<int>(text.length);
    if (start == 0) failure.line = failure.column = 1;
    const deferred_glyph<Use> next = glyph_at<Use>(text.chars, start, size);
    at = next.end > start ? next.end : start + 1;
    if (start == position) {
      const bool is_shown = next.kind != mark::none && next.kind != mark::malformed && next.kind != mark::line_break;
      failure.character = is_shown ? decode(text.chars, start, size).code : 0;
    } else if (next.kind == mark::line_break) {
      ++failure.line;
      failure.column = 1;
    } else if (next.kind != mark::invisible) {
      ++failure.column;
    }
    return cost::ascii_glyph / 2 + cost::other_glyph * (at - start - 1);
  }
};

}  // namespace alphametic::detail::reader
