// Names what a text is, if it is not UTF-8.
#pragma once

#include "../core/error.hpp"
#include "../core/on_demand.hpp"
#include "../core/text_view.hpp"

namespace alphametic::detail {

// What the first bytes tell of a text that has proved unreadable; `otherwise` if they tell nothing.
template <on_demand Use = when_used>
constexpr cause encoding_fault(late<text_view, Use> text, cause otherwise) {
  const auto* const chars = text.chars;
  if (text.length >= 4) {
    const auto first = chars[0] & 0xFF;
    const auto second = chars[1] & 0xFF;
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

}  // namespace alphametic::detail
