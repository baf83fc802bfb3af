// One character as a person sees it. Texts that Unicode calls canonically equivalent give the same characters, or else
// one of them has a stray mark.
#pragma once

#include "../core/text_view.hpp"
#include "accents.hpp"

namespace alphametic::detail {

struct character {
  character_class type;  // never an accent or a sign: those are part of a letter, a letter, or stray
  char32_t code;         // the same for every case, width and spelling
  int end;               // byte offset of the next one
  int width;             // columns on a terminal
};

// A sign has to follow a letter of a script with signs, and to stand in canonical order after other signs.
template <on_demand Use>
constexpr bool suits_sign(const char* chars, int at, int order) {
  constexpr char32_t first_script_with_signs = U'\u0590';
  while (at > 0) {
    const int end = at--;
    while (at > 0 && is_continuation(chars[at])) --at;
    const char32_t code = decode(chars, at, end).code;
    const auto before = facts_of<Use>(code);
    if (before.type == character_class::invisible) continue;
    const bool is_letter = before.type == character_class::letter || before.type == character_class::sign;
    return is_letter && code >= first_script_with_signs && (order == 0 || before.order <= order);
  }
  return false;
}

// Needs at < size.
template <on_demand Use = when_used>
constexpr character character_at(const char* chars, int at, int size) {
  const code_point first = decode(chars, at, size);
  const auto facts = facts_of<Use>(first.code);
  late<character, Use> found{facts.type, fold<Use>(first.code), first.end, facts.width};
  if (facts.type == character_class::accent) found.type = character_class::stray_mark;
  if (facts.type == character_class::sign) {
    found.type = suits_sign<Use>(chars, at, facts.order) ? character_class::letter : character_class::stray_mark;
  }
  // Nothing in ASCII joins the character before it.
  while (found.end < size && static_cast<unsigned char>(chars[found.end]) >= 0x80) {
    const auto next = decode(chars, found.end, size);
    const auto joining = facts_of<Use>(next.code);
    const auto whole = joining.type == character_class::accent && found.type == character_class::letter
                           ? with_accents<Use>(found.code, chars, found.end, size)
                           : code_point{composed<Use>(found.code, next.code), next.end};
    if (whole.code == 0 || whole.end == found.end) break;
    found = {found.type, whole.code, whole.end, found.width + joining.width};
  }
  return found;
}

}  // namespace alphametic::detail
