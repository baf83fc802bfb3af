// The collector for maximum and minimum.
#pragma once

#include "../verify/question.hpp"
#include "collector.hpp"
#include "stored_number.hpp"

namespace alphametic::detail {

// The search skips what it can prove to be worse. Here exact values decide, and the listing order breaks ties.
template <class Storage>
struct best_solution : collection {
  static constexpr bool has_question = true;

  typename Storage::template list<digit, max_variables> digits{};
  typename Storage::template list<int, max_variables> order{};
  number_pool<Storage> pool{};
  stored_number best{};
  bool has_met_undefined = false;

  constexpr void start(const puzzle_view& subject, meter& work) {
    if (subject.question == nowhere) fail(cause::no_question);
    keep_listing_order(order, subject, work);
  }

  constexpr bool take(const puzzle_view& subject, const digit* found, meter& work) {
    work.spend(answer_cost::solution + 2 * answer_cost::digit * subject.variable_count);
    const auto asked = value_of_question<Storage::use>(subject, found, work);
    if (!accepts(asked.outcome)) return false;
    if (!asked.value.is_defined()) return has_met_undefined = true;

    const stored_number value = pool.add(asked.value, work);
    const bool is_better = count == 0 || beats_best(value, found, work);
    pool.drop(value);
    if (work.is_spent()) return false;
    if (!is_better) return true;
    if (!accepts(verify_with(subject, found, work))) return false;
    pool.drop(best);
    best = pool.add(asked.value, work);
    count = 1;
    digits.size = 0;
    append(digits, found, subject.variable_count);
    return true;
  }

  constexpr void finish() {
    if (count == 0 && has_met_undefined) fail(cause::undefined_value);
    collection::finish();
  }

  constexpr void write_digits(digit* out) const {
    for (int i = 0; i < digits.size; ++i) out[i] = digits.items[i];
  }

 private:
  constexpr bool beats_best(const stored_number& value, const digit* found, meter& work) const {
    const int comparison = pool.compare(value, best, work);
    if (comparison == 0) return is_listed_before(order, found, digits.items);
    return (comparison > 0) == (wanted == goal::maximum);
  }
};

}  // namespace alphametic::detail
