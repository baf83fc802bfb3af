// The words that are not numbers: functions, words that lead into a relation, and the labels of a list.
#pragma once

#include "cell.hpp"

namespace alphametic::detail::reader {

// The cell past the word at `at`, if that is one of `names`, which have a space after each; otherwise null.
template <on_demand = when_used>
constexpr const cell* past_name(const cell* at, const char* names) {
  while (*names != '\0') {
    const cell* next = at;
    for (; next->code == static_cast<char32_t>(*names) && (next == at || !next->after_space); ++next) ++names;
    if (*names == ' ' && (next->after_space || !is_place(next->kind))) return next;
    while (*names != ' ') ++names;
    ++names;
  }
  return nullptr;
}

// These say that a condition follows. The others only join in.
inline constexpr const char* condition_words = "where with when if given assume assuming suppose let such ";
inline constexpr const char* joining_words = "and that solve also then ";

// The same, if the word cannot be a number, because another follows it.
template <on_demand = when_used>
constexpr const cell* past_keyword(const cell* at, const char* names) {
  const cell* const next = at->kind == mark::letter && at[1].kind == mark::letter ? past_name(at, names) : nullptr;
  if (next == nullptr || next->kind == mark::line_break) return nullptr;
  if (next->kind == mark::colon && !next->after_space) return next + 1;
  if (next->kind == mark::open) return next;
  const bool is_sign = next->kind == mark::minus && !next[1].after_space;
  const bool is_times = is_x(*next) && is_lone(next) && starts_operand(next[1].kind);
  return next->after_space && (is_sign || (starts_operand(next->kind) && !is_times)) ? next : nullptr;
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

struct call {
  operation op;
  const cell* parenthesis;  // null if no function is called here
};

template <on_demand = when_used>
constexpr call call_at(const cell* at) {
  const cell* const past_is = past_name(at, "is ");
  const bool has_prefix = past_is != nullptr && past_is->kind == mark::stroke;
  for (const function& known : functions) {
    const cell* const next = past_name(has_prefix ? past_is + 1 : at, known.name);
    if (next != nullptr && next->kind == mark::open && (!has_prefix || is_test(known.op))) return {known.op, next};
  }
  return {operation::word, nullptr};
}

// Past a label such as 12. or 3) or (ii) or Q1. at the start of a line, or else `at` itself.
template <on_demand = when_used>
constexpr const cell* past_list_label(const cell* at) {
  const bool is_enclosed = at->kind == mark::open;
  const cell* const first = is_enclosed ? at + 1 : at;
  const cell* end = first;
  bool is_label = true;
  for (; is_place(end->kind) && end - first < 6 && (end == first || !end->after_space); ++end) {
    const bool leads_number = end == first && touches(end, mark::numeral);
    is_label &= end->kind == mark::numeral || (end->is_small && end - first < 3) || leads_number;
  }
  if (end == first || !is_label || end->kind == mark::line_break) return at;
  const bool is_closed = end->kind == mark::close && (!is_enclosed || end[1].after_space);
  const bool is_number = first->kind == mark::letter && end[-1].kind == mark::numeral;
  const bool is_stopped = !is_enclosed && (end->kind == mark::period || (end->kind == mark::colon && is_number)) &&
                          !end->after_space && end[1].after_space &&
                          (end - first == 1 || end[-1].kind == mark::numeral);
  if (!is_closed && !is_stopped) return at;
  const cell* const next = end + 1;
  const bool is_prefix = (next->kind == mark::minus || next->kind == mark::star) && !next[1].after_space;
  const bool is_times = is_enclosed && is_x(*next) && is_lone(next);
  return is_prefix || (starts_operand(next->kind) && !is_times) ? next : at;
}

}  // namespace alphametic::detail::reader
