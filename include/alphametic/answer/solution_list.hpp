// The collectors for solve, solve_any, solve_all and count.
#pragma once

#include "collector.hpp"

namespace alphametic::detail {

template <class Storage>
struct solution_list : collection {
  static constexpr bool has_question = false;

  typename Storage::template list<digit, max_compiled_digits> digits{};

  constexpr void start(const puzzle_view& /*subject*/, meter& /*work*/) {}

  constexpr bool take(const puzzle_view& subject, const digit* found, meter& work) {
    const int width = subject.variable_count;
    if (wanted == goal::solve && count == 1) fail(cause::several_solutions);
    if (digits.size + width > Storage::most_digits) fail(Storage::too_many_digits);
    work.spend(answer_cost::solution + answer_cost::digit * width);
    if (is_complete || (!only_counts() && !accepts(verify_with(subject, found, work)))) return false;
    ++count;
    is_complete = wanted == goal::solve_any;
    if (wanted != goal::count) append(digits, found, width);
    return true;
  }

  constexpr void write_digits(digit* out) const {
    for (int i = 0; i < digits.size; ++i) out[i] = digits.items[i];
  }
};

template <class Storage>
struct sorted_solutions : solution_list<Storage> {
  typename Storage::template list<int, max_variables> order{};

  constexpr void start(const puzzle_view& subject, meter& work) { keep_listing_order(order, subject, work); }
  constexpr void write_digits(digit* out) const {
    copy_in_listing_order(order, this->digits.items, static_cast<int>(this->count), out);
  }
};

}  // namespace alphametic::detail
