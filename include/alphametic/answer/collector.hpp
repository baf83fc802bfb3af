// A collector takes the solutions of a search one by one, and keeps what the caller asked for. The same ones serve the
// compiler and the program; only their storage differs.
#pragma once

#include "../core/fixed_list.hpp"
#include "../search/progress.hpp"
#include "../verify/verdict.hpp"
#include "costs.hpp"
#include "listing_order.hpp"

namespace alphametic {

// The most digits, over all solutions, that solve_all<>() and solve_all(text) return.
inline constexpr int max_compiled_digits = 100'000;
inline constexpr int max_listed_digits = 50'000'000;
// The most values that values<>() and values(text) return.
inline constexpr int max_compiled_values = 10'000;
inline constexpr int max_listed_values = 5'000'000;

namespace detail {

// One for each public function.
enum class goal : unsigned char { solve, solve_any, solve_all, count, maximum, minimum, value, values };

constexpr aim aim_for(goal wanted) {
  switch (wanted) {
    case goal::maximum:
      return aim::greatest;
    case goal::minimum:
      return aim::least;
    case goal::solve_any:
      return aim::any;
    default:
      return aim::every;
  }
}

struct heap_storage {
  static constexpr on_demand use = when_used;
  template <class T, int /*Capacity*/>
  using list = vector<T>;
  static constexpr int most_digits = max_listed_digits;
  static constexpr int most_values = max_listed_values;
  static constexpr cause too_many_digits = cause::too_many_to_list;
};

// For a collector that must outlive a constant evaluation.
struct fixed_storage {
  static constexpr on_demand use = when_used;
  template <class T, int Capacity>
  using list = fixed_list<T, Capacity>;
  static constexpr int most_digits = max_compiled_digits;
  static constexpr int most_values = max_compiled_values;
  static constexpr cause too_many_digits = cause::too_many_to_compile;
};

// What every collector has.
struct collection {
  goal wanted = goal::solve;
  cause failure = cause::none;
  bool is_complete = false;  // no further solution could change the outcome
  uint64 count = 0;
  verifier verify_with = nullptr;  // whoever runs the search sets it

  constexpr void fail(cause reason) {
    if (is_complete) return;
    failure = reason;
    is_complete = true;
  }

  // A count hands out no solution, but puts its first few to the verifier all the same.
  constexpr bool only_counts() const {
    constexpr uint64 verified_of_count = 10;
    return wanted == goal::count && count >= verified_of_count;
  }
  // Where the search may add up solutions without handing them out, if anywhere.
  constexpr uint64* tally() { return only_counts() ? &count : nullptr; }

  // After the last solution.
  constexpr void finish() {
    if (count == 0 && wanted != goal::solve_all && wanted != goal::count && wanted != goal::values)
      fail(cause::no_solution);
    is_complete = true;
  }

  // Whether to go on after this verdict. If not, the collection has failed or the meter is spent.
  constexpr bool accepts(verdict found) {
    switch (found) {
      case verdict::holds:
        return true;
      case verdict::out_of_steps:
        return false;
      case verdict::fails:
        fail(cause::failed_verification);
        return false;
      default:
        fail(cause_of(found));
        return false;
    }
  }
};

// take() returns false if it did not take the solution. Unless it has failed, offer that again with a fresh meter.
template <class Collector>
concept collector = requires(Collector& found, const puzzle_view& subject, const digit* digits, meter& work) {
  found.start(subject, work);
  !found.take(subject, digits, work);
  found.finish();
};

template <class List, on_demand Use = when_used>
constexpr void keep_listing_order(List& order, const puzzle_view& subject, meter& work) {
  work.spend(answer_cost::ranked_letter * subject.letter_count * subject.letter_count +
             answer_cost::variable * subject.variable_count);
  order.size = 0;
  append(order, listing_order<Use>(subject).items, subject.variable_count);
}

}  // namespace detail
}  // namespace alphametic
