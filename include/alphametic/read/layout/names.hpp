// The words that are not numbers: functions, words that lead into a relation, and the labels of a list.
#pragma once

#include "cell.hpp"

namespace alphametic::detail::reader {

// The cell past the word at `at`, if that is one of `names`; otherwise null. A space ends each, and ~ is one within it.
template <on_demand Use>
constexpr const cell<Use>* past_name(const cell<Use>* at, const char* names) {
  for (; *names != '\0'; ++names) {
    const cell<Use>* next = at;
    for (; next->code == static_cast<char32_t>(*names) && (next == at || next->after_space == (names[-1] == '~'));
         ++next) {
      names += names[1] == '~' ? 2 : 1;
    }
    if (*names == ' ' && (next->after_space || !is_place(next->kind))) return next;
    while (*names != ' ') ++names;
  }
  return nullptr;
}

// Those from "where" on say that a condition follows.
inline constexpr const char* keywords =
    "or and then solve find what~is determine calculate "
    "where with when if given provided assume assuming suppose let such that ";
inline constexpr const char* asking_keywords = "find what~is determine calculate ";

// Whether it is one of those, and cannot be a number because another follows it.
template <on_demand Use>
constexpr bool is_keyword(const cell<Use>* at) {
  const cell<Use>* const next = at->kind == mark::letter ? past_name(at, keywords) : nullptr;
  if (next == nullptr || is_any(next->kind, ":(")) return next != nullptr;
  if (!next->after_space) return false;
  if (next->kind == mark::minus || (is_any(next->kind, "*.") && at[1].is_small)) return !next[1].after_space;
  return starts_operand(next->kind) && !is_times_x(next);
}

// An arrow, or a comment as programs have them. The rest of the line is a note.
template <on_demand Use>
constexpr bool starts_note(const cell<Use>* at) {
  if (at->kind == mark::arrow) return true;
  if (!at->after_space) return false;
  const cell<Use>* const text = at->kind == mark::slash && touches(at, mark::slash) ? at + 2 : at + 1;
  if (text == at + 2 || at->kind == mark::hash) {
    return text->after_space && text->kind == mark::letter && (text->is_small || text[1].is_small) && !is_x(*text) &&
           !at[-1].is_small;
  }
  // The shaft is unbroken and of one sign, so that A <= -b and A < - b are comparisons.
  const cell<Use>* const shaft = at->kind == mark::less ? at + 1 : at;
  const cell<Use>* tip = shaft;
  while (is_any(tip->kind, "-=") && tip->kind == shaft->kind && (tip == at || !tip->after_space) && tip - at < 8) ++tip;
  if (at->kind == mark::less) return tip - at > 2 || (tip - at == 2 && tip->after_space && tip[-1].kind == mark::minus);
  return tip != at && tip->kind == mark::greater;
}

struct function {
  const char* name;
  operation op;
};

inline constexpr function functions[] = {{"prime ", operation::prime},
                                         {"square ", operation::square},
                                         {"cube ", operation::cube},
                                         {"even ", operation::even},
                                         {"odd ", operation::odd},
                                         {"triangular ", operation::triangular},
                                         {"not ", operation::opposite},
                                         {"count ", operation::truth},
                                         {"distinct ", operation::distinct},
                                         {"abs ", operation::absolute},
                                         {"gcd ", operation::common_divisor},
                                         {"sqrt ", operation::exact_root},
                                         {"isqrt ", operation::floor_root}};

template <on_demand Use>
struct call {
  operation op;
  const cell<Use>* parenthesis;  // null if no function is called here
};

template <on_demand Use>
constexpr call<Use> call_at(const cell<Use>* at) {
  const bool has_prefix =
      past_name(at, "is ") != nullptr && at[2].code == '_' && !at[2].after_space && !at[3].after_space;
  const cell<Use>* const name = has_prefix ? at + 3 : at;
  for (const function& known : functions) {
    if (name->code != static_cast<char32_t>(*known.name) || (name != at && !is_test(known.op))) continue;
    const cell<Use>* const next = past_name(name, known.name);
    if (next != nullptr && next->kind == mark::open) return {known.op, next};
  }
  return {};
}

// Past a label such as Q. or Q.1 or Example 2. at the start of a line, or else `at` itself.
template <on_demand Use>
constexpr const cell<Use>* past_named_label(const cell<Use>* at) {
  const cell<Use>* const name_end = past_name(at, "q question example exercise problem puzzle ");
  if (name_end == nullptr) return at;
  const cell<Use>* end = is_any(name_end->kind, ".#") ? name_end + 1 : name_end;
  while (end - name_end < 5 && end->kind == mark::numeral) ++end;
  if (end != name_end && is_any(end->kind, ".):")) ++end;
  const bool is_whole =
      is_any(end[-1].kind, ".):") || (end[-1].kind == mark::numeral && (at[1].is_small || at[1].kind == mark::period));
  return is_whole && (end->kind == mark::line_break || (end->after_space && is_place(end->kind) && !is_times_x(end)))
             ? end
             : at;
}

// Likewise for a label such as 12. or 3) or (ii) or Q1:, or a named one.
template <on_demand Use>
constexpr const cell<Use>* past_list_label(const cell<Use>* at) {
  const bool is_enclosed = at->kind == mark::open;
  const cell<Use>* const first = is_enclosed ? at + 1 : at;
  const cell<Use>* end = first->kind == mark::line_break ? first : first + 1;
  const bool is_number = first->kind == mark::numeral || (first->kind == mark::letter && touches(first, mark::numeral));
  while (end - first < 6 && !end->after_space && (is_number ? end->kind == mark::numeral : end->is_small)) ++end;
  const bool is_letter = first->kind == mark::letter && end == first + 1;
  const bool is_label = is_number || (first->is_small && end - first < 4) || (is_letter && end->kind == mark::period);
  const bool is_stopped = end->kind == mark::period
                              ? is_number || is_letter || first->code == 'i' || first->code == 'v'
                              : end->kind == mark::colon && first->kind == mark::letter && is_number;
  if (!is_label || !(end->kind == mark::close || (is_stopped && !is_enclosed))) return past_named_label(at);
  const cell<Use>* const next = end + 1;
  if (!next->after_space && (is_enclosed || is_stopped || !is_number)) return past_named_label(at);
  if (is_enclosed) return (is_place(next->kind) || next->kind == mark::hash) && !is_times_x(next) ? next : at;
  return starts_operand(next->kind) || (is_any(next->kind, "-*") && !next[1].after_space) ? next : at;
}

}  // namespace alphametic::detail::reader
