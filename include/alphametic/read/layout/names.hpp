// The words that are not numbers: functions, words that lead into a relation, and the labels of a list.
#pragma once

#include "cell.hpp"

namespace alphametic::detail::reader {

// The cell past the word at `at`, if that is one of `names`; otherwise null. A space ends each, and ~ is one within it.
template <on_demand>
constexpr const cell* past_name(const cell* at, const char* names) {
  for (; *names != '\0'; ++names) {
    const cell* next = at;
    for (; next->code == static_cast<char32_t>(*names) && (next == at || next->after_space == (names[-1] == '~'));
         ++next) {
      names += names[1] == '~' ? 2 : 1;
    }
    if (*names == ' ' && (next->after_space || !is_place(next->kind))) return next;
    while (*names != ' ') ++names;
  }
  return nullptr;
}

// All but the first six say that a condition follows.
inline constexpr const char* keywords =
    "or and then find what~is solve where with when if given assume assuming suppose let such that ";

// Whether it is one of those, and cannot be a number because another follows it.
template <on_demand Use>
constexpr bool is_keyword(const cell* at) {
  const cell* const next = at->kind == mark::letter ? past_name<Use>(at, keywords) : nullptr;
  if (next == nullptr || is_any(next->kind, ":(")) return next != nullptr;
  if (!next->after_space) return false;
  if (next->kind == mark::minus || (is_any(next->kind, "*.") && at[1].is_small)) return !next[1].after_space;
  return starts_operand(next->kind) && !is_times_x(next);
}

struct function {
  const char* name;
  operation op;
};

inline constexpr function functions[] = {
    {"prime is_prime ", operation::prime}, {"square is_square ", operation::square},
    {"cube is_cube ", operation::cube},    {"even is_even ", operation::even},
    {"odd is_odd ", operation::odd},       {"triangular is_triangular ", operation::triangular},
    {"not ", operation::opposite},         {"count ", operation::truth},
    {"distinct ", operation::distinct},    {"abs ", operation::absolute},
    {"gcd ", operation::common_divisor},   {"sqrt ", operation::exact_root},
    {"isqrt ", operation::floor_root}};

struct call {
  operation op;
  const cell* parenthesis;  // null if no function is called here
};

template <on_demand Use>
constexpr call call_at(const cell* at) {
  for (const function& known : functions) {
    const cell* const next = past_name<Use>(at, known.name);
    if (next != nullptr && next->kind == mark::open) return {known.op, next};
  }
  return {};
}

// Past a label such as 12. or 3) or (ii) or Q1: at the start of a line, or else `at` itself.
template <on_demand Use>
constexpr const cell* past_list_label(const cell* at) {
  using mark = deferred_enum<Use, detail::mark>;

  const bool is_enclosed = at->kind == mark::open;
  const cell* const first = is_enclosed ? at + 1 : at;
  const cell* end = first->kind == mark::line_break ? first : first + 1;
  const bool is_number = first->kind == mark::numeral || (first->kind == mark::letter && touches(first, mark::numeral));
  while (end - first < 6 && !end->after_space && (is_number ? end->kind == mark::numeral : end->is_small)) ++end;
  const bool is_label = is_number || (first->is_small && end - first < 4);
  const bool is_stopped = end->kind == mark::period
                              ? is_number || end == first + 1
                              : end->kind == mark::colon && first->kind == mark::letter && is_number;
  if (!is_label || !(end->kind == mark::close || (is_stopped && !is_enclosed))) return at;
  const cell* const next = end + 1;
  if (!next->after_space && (is_enclosed || is_stopped || !is_number)) return at;
  if (is_enclosed) return (is_place(next->kind) || next->kind == mark::hash) && !is_times_x(next) ? next : at;
  return starts_operand(next->kind) || (is_any(next->kind, "-*") && !next[1].after_space) ? next : at;
}

}  // namespace alphametic::detail::reader
