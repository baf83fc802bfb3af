// Splits a word that the user asks an answer for, such as "Money", into its letters and digits.
#pragma once

#include "glyph.hpp"

namespace alphametic::detail {

// The next place of `key` from byte `at` on, which it moves past that place. The kind is mark::letter (the code is
// letter::folded), mark::numeral (the code is '0' to '9') or mark::none at the end. Any other kind belongs in no key.
template <on_demand Use = when_used>
constexpr glyph next_in_key(text_view key, int& at) {
  while (true) {
    deferred_glyph<Use> found = glyph_at<Use>(key.chars, at, static_cast<int>(key.length));
    at = found.end;
    if (found.kind == mark::stray) found.kind = mark::letter;  // a vowel sign may be asked for alone
    if (found.kind != mark::invisible && found.kind != mark::apostrophe) return found;
  }
}

}  // namespace alphametic::detail
