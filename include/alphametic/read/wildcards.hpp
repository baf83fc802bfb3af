// What the rules say to the reader: which letters are wildcards, and whether the rules make sense at all.
#pragma once

#include "../core/error.hpp"
#include "../core/rules.hpp"
#include "glyph.hpp"

namespace alphametic::detail {

// One entry of rules::wildcard, such as X or O=13579.
struct wildcard_entry {
  char32_t code;
  digit_mask digits;  // none if the entry is malformed
  int end;            // byte offset of the next entry
};

template <on_demand Use>
constexpr wildcard_entry wildcard_entry_at(const rules& given, int at) {
  const late<wildcard_list, Use>& list = given.wildcard;
  const deferred_glyph<Use> name = glyph_at<Use>(list.chars, at, list.length);
  int end = name.end;
  while (end < list.length && list.chars[end] != ' ') ++end;
  digit_mask digits = end == name.end ? digit_set::every : 0;
  if (end > name.end && list.chars[name.end] == '=') {
    digits = digit_set(text_view(list.chars + name.end + 1, static_cast<size_type>(end - name.end - 1))).mask;
    if (digits >> given.base != 0) digits = 0;
  }
  const bool may_hide = fills_place(name.kind) && name.kind != mark::numeral && name.kind != mark::ligature;
  while (end < list.length && list.chars[end] == ' ') ++end;
  return {name.code, may_hide ? digits : 0, end};
}

// The digits that rules::wildcard gives the letter or mark with this folded code; none if it does not list it.
template <on_demand Use = when_used>
constexpr digit_mask wildcard_digits(const rules& given, char32_t code) {
  for (int at = 0; at < given.wildcard.length;) {
    const auto entry = wildcard_entry_at<Use>(given, at);
    if (entry.code == code) return entry.digits;
    at = entry.end;
  }
  return 0;
}

constexpr cause fault_in_digits(const rules& given) {
  if (given.base < 2 || given.base > max_base) return cause::bad_base;
  const digit_mask digits = given.digits.mask;
  return digits != digit_set::every && (digits == 0 || digits >> given.base != 0) ? cause::bad_digit_set : cause::none;
}

template <on_demand Use = when_used>
constexpr cause fault_in(const late<rules, Use>& given) {
  if (fault_in_digits(given) != cause::none) return fault_in_digits(given);
  if (given.wildcard.length > wildcard_list::capacity) return cause::bad_wildcard;
  for (int at = 0; at < given.wildcard.length;) {
    const auto entry = wildcard_entry_at<Use>(given, at);
    if (entry.digits == 0 || entry.digits != wildcard_digits<Use>(given, entry.code)) return cause::bad_wildcard;
    at = entry.end;
  }
  return cause::none;
}

}  // namespace alphametic::detail
