// Makes the compiler solve a text of many puzzles, one a line.
#pragma once

#include "indices.hpp"
#include "refusal.hpp"
#include "stored_answers.hpp"

namespace alphametic {

// GCC stops a loop after 262,144 turns, and one loop copies the text.
inline constexpr int max_table_bytes = 250'000;
inline constexpr int max_table_lines = 10'000;

// A fixed_string that may be longer than one puzzle. A byte past the limit is enough to refuse it.
template <detail::size_type Capacity>
struct table_text : fixed_string<Capacity> {
  using fixed_string<Capacity>::fixed_string;
};
template <class Unit, detail::size_type Size>
table_text(const Unit (&)[Size]) -> table_text<(Size <= max_table_bytes ? Size : max_table_bytes + 1)>;
template <class Text>
table_text(const Text&) -> table_text<max_table_bytes + 1>;

namespace detail {

struct table_line {
  text_view text{};
  int number = 0;
  int indent = 0;
};

// The lines that are not blank, without the space around them. Past the limit only their number is set.
template <class Lines>
constexpr Lines lines_of(text_view table) {
  Lines lines;
  const char* const last = table.chars + table.length;
  const char* start = table.chars;
  for (int number = 1; start != last; ++number) {
    if (number > max_table_lines) {
      lines.size = number;
      break;
    }
    const char* first = start;
    while (first != last && (*first == ' ' || *first == '\t')) ++first;
    const char* line_end = first;
    while (line_end != last && *line_end != '\n') ++line_end;
    const char* end = line_end;
    while (end != first && (end[-1] == ' ' || end[-1] == '\r')) --end;
    if (end != first)
      lines.push_back({{first, static_cast<size_type>(end - first)}, number, static_cast<int>(first - start)});
    start = line_end == last ? last : line_end + 1;
  }
  return lines;
}

struct table_row {
  solution answer{};
  error failure{};
};

// Each line becomes a template argument of its own: a search that was named by the whole table would cost more the
// longer that is.
template <fixed_string Line, rules Rules>
consteval table_row solve_line() {
  using line_search = search_for<Line, Rules, goal::solve>;
  if constexpr (final_state<line_search>.failure.cause != cause::none) {
    return {.failure = final_state<line_search>.failure};
  } else {
    return {.answer = solution_of<line_search>};
  }
}
template <fixed_string Line, rules Rules>
inline constexpr table_row row_of = solve_line<Line, Rules>();

template <const auto& Lines, rules Rules, int... Line>
consteval fixed_list<const table_row*, int{sizeof...(Line)} + 1> solve_lines(indices<Line...> /*each*/) {
  return {{&row_of<fixed_string<capacity_for(Lines.items[Line].text.length)>(Lines.items[Line].text), Rules>...},
          int{sizeof...(Line)}};
}

template <table_text Text, rules Rules>
struct table_of {
  static constexpr auto lines = lines_of<fixed_list<table_line, max_table_lines>>({Text.chars, Text.length});
  static constexpr bool is_too_long = Text.length > max_table_bytes || lines.size > max_table_lines;
  static constexpr int line_count = is_too_long ? 0 : lines.size;

  static constexpr auto rows = solve_lines<lines, Rules>(indices_below<line_count>());

  // Comments and titles are no puzzles, and get no row.
  static constexpr size_type answer_count() {
    size_type count = 0;
    for (int i = 0; i < line_count; ++i) count += rows.items[i]->failure.cause == cause::none ? 1 : 0;
    return count;
  }

  static constexpr error failure() {
    if (is_too_long) return error_from(cause::table_too_long);
    for (int i = 0; i < line_count; ++i) {
      const cause reason = rows.items[i]->failure.cause;
      if (reason == cause::none || reason == cause::empty_puzzle) continue;
      error first = rows.items[i]->failure;
      first.line = lines.items[i].number;
      if (first.column > 0) first.column += lines.items[i].indent;
      return first;
    }
    return {};
  }
};

template <class Table>
inline constexpr stored_list<solution, Table::answer_count()> answers_of{[](solution* items) {
  for (int i = 0; i < Table::line_count; ++i) {
    if (Table::rows.items[i]->failure.cause == cause::none) *items++ = Table::rows.items[i]->answer;
  }
}};

}  // namespace detail

// The only solution of each line, as `solutions`. The first bad line fails the build, and is named by its number.
template <table_text Table, rules Rules = rules{}>
[[nodiscard]] constexpr auto solve_each() {
  using table = detail::table_of<Table, Rules>;
  if constexpr (detail::failed<table>) {
    return detail::refusal_of<table>::report();
  } else {
    return detail::answers_of<table>.range();
  }
}

}  // namespace alphametic
