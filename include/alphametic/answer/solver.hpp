// Streams the solutions of run-time text in constant memory, and can pause.
#pragma once

#include "../read/owned_puzzle.hpp"
#include "../search/engine.hpp"
#include "solution.hpp"

namespace alphametic {

// found, paused, finished or failed.
using progress = detail::progress;

// Room for 36! * 36^1024 in decimal.
using decimal_string = fixed_string<1700>;

class solver {
 public:
  // Reads the puzzle and keeps a copy of the text. If it is bad, error() says why and next() gives `failed`.
  constexpr explicit solver(text_view puzzle, const alphametic::rules& given = {}) : subject(puzzle, given) {
    if (subject.failure) return;
    source = detail::copy_of(puzzle);
    detail::meter work;
    if (ALPHAMETIC_IS_COMPILE_TIME()) allowance = work.left = detail::steps_per_evaluation / 2;
    if (given.max_steps > 0 && given.max_steps < detail::unlimited_steps) allowance = given.max_steps;
    const detail::int64 granted = work.left;
    search = new detail::engine(subject, work);
    allowance -= granted - work.left;
  }
  solver(const solver&) = delete;
  solver& operator=(const solver&) = delete;
  constexpr ~solver() { delete search; }

  // Goes on to the next solution, in no particular order, or pauses after about `steps` of work.
  constexpr progress next(long long steps = detail::unlimited_steps) { return advance(steps, nullptr); }
  // The same, but faster: it adds each solution to `total`, and stops at none.
  constexpr progress count(unsigned long long& total, long long steps = detail::unlimited_steps) {
    return advance(steps, &total);
  }

  [[nodiscard]] constexpr const alphametic::error& error() const { return subject.failure; }

  // After `found`: one for each letter and wildcard, in the order in which they first appear.
  [[nodiscard]] constexpr const unsigned char* digits() const { return search->digits(); }
  [[nodiscard]] constexpr int variable_count() const { return subject.variable_count; }

  // After `found`.
  [[nodiscard]] constexpr solution current() const { return solution_from(digits()); }
  // From digits that were copied after `found`.
  [[nodiscard]] constexpr solution solution_from(const unsigned char* found) const { return {subject, text(), found}; }
  // From the digits of `count` solutions, one after another. The list is sorted.
  [[nodiscard]] constexpr solutions solutions_from(const unsigned char* found, int count) const {
    return {subject, text(), found, count};
  }

  // Whether the solution with digits `a` is listed before the one with digits `b`.
  constexpr bool precedes(const unsigned char* a, const unsigned char* b) {
    if (order.size == 0) order = detail::listing_order(subject);
    for (const int variable : order) {
      if (a[variable] != b[variable]) return a[variable] < b[variable];
    }
    return false;
  }

  // Assignments tried so far.
  [[nodiscard]] constexpr long long nodes() const { return search == nullptr ? 0 : search->nodes(); }

  // The ways to give every letter and wildcard a digit that the rules allow, leading zeros included.
  [[nodiscard]] constexpr decimal_string assignments_possible() const {
    if (search == nullptr) return "0";
    const alphametic::rules& given = subject.rules;
    const int choices = ALPHAMETIC_BIT_COUNT(detail::usable_digits(subject));
    decimal_string total = "1";
    for (int i = 0; i < subject.variable_count; ++i) {
      const int factor = choices - (i < subject.letter_count ? i : given.exclusive ? subject.letter_count : 0);
      if (factor <= 0) return "0";
      multiply(total, factor);
    }
    return total;
  }

 private:
  constexpr progress advance(long long steps, unsigned long long* tally) {
    if (subject.failure) return progress::failed;
    if (exhausted) return progress::finished;
    if (allowance < 0) return fail(cause::gave_up);
    const detail::int64 granted = steps < 1 ? 1 : steps < allowance ? steps : allowance;
    detail::meter work{granted};
    const progress state = search->next(work, tally);
    allowance -= granted - work.left;
    exhausted = state == progress::finished;
    if (state == progress::failed) return fail(search->failure());
    return state == progress::paused && allowance <= 0 ? fail(cause::gave_up) : state;
  }

  [[nodiscard]] constexpr text_view text() const { return {source.items, static_cast<detail::size_type>(source.size)}; }

  constexpr progress fail(cause reason) {
    subject.failure = detail::error_from(reason);
    return progress::failed;
  }

  static constexpr void multiply(decimal_string& number, int factor) {
    int carry = 0;
    for (detail::size_type i = number.length; i-- > 0; carry /= 10) {
      carry += (number.chars[i] - '0') * factor;
      number.chars[i] = detail::name_of_digit(carry % 10);
    }
    for (; carry > 0; carry /= 10) {
      for (detail::size_type i = number.length++; i > 0; --i) number.chars[i] = number.chars[i - 1];
      number.chars[0] = detail::name_of_digit(carry % 10);
    }
  }

  detail::owned_puzzle subject;
  detail::vector<char> source;
  detail::engine* search = nullptr;
  detail::vector<int> order;
  detail::int64 allowance = detail::unlimited_steps;
  bool exhausted = false;
};

}  // namespace alphametic
