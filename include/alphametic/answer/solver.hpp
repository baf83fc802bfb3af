// Streams the solutions of run-time text in constant memory, and can pause.
#pragma once

#include "../verify/question.hpp"
#include "search_run.hpp"

namespace alphametic {

// Room for 36^1280 in decimal.
using decimal_string = fixed_string<2000>;

// The members that make solutions or numbers are templates only so that a file compiles those that it uses.
class solver {
 public:
  // Reads the puzzle and keeps a copy of the text. If it is bad, error() says why and next() gives `failed`.
  template <utf8_text Text = text_view>
  constexpr explicit solver(const Text& puzzle, const alphametic::rules& given = {}, aim wanted = aim::every,
                            text_view question = {}) {
    run_.make(detail::copy_of_text(puzzle), question, given, wanted);
  }
  // From what read_puzzle() gave.
  template <class Puzzle>
    requires requires(const Puzzle& puzzle) { puzzle.question(); }
  constexpr explicit solver(const Puzzle& puzzle, aim wanted = aim::every)
      : solver(puzzle.text(), puzzle.rules(), wanted, puzzle.question()) {}

  // Goes on to the next solution, in no particular order, or pauses after about `steps` of work.
  constexpr progress next(long long steps = detail::unlimited_steps) {
    return run().next(nullptr, steps < 1 ? 1 : steps);
  }
  // The same, but faster: it adds each solution to `total`, and stops at none.
  constexpr progress count(unsigned long long& total, long long steps = detail::unlimited_steps) {
    return run().next(&total, steps < 1 ? 1 : steps);
  }

  [[nodiscard]] constexpr const alphametic::error& error() const { return run().failure; }
  [[nodiscard]] constexpr int variable_count() const { return is_read() ? run().subject.variable_count : 0; }
  [[nodiscard]] constexpr bool has_question() const { return is_read() && run().subject.question != detail::nowhere; }
  // Assignments tried so far.
  [[nodiscard]] constexpr long long nodes() const { return run().nodes(); }

  // After `found`: one for each letter and wildcard, in the order in which they first appear. Otherwise null.
  [[nodiscard]] constexpr const unsigned char* digits() const { return run().digits(); }

  // After `found`. Otherwise a solution of no puzzle.
  template <class Solution = solution>
  [[nodiscard]] constexpr Solution current() const {
    return run().has_found() ? solution_from<Solution>(digits()) : Solution();
  }

  // After `found`: the value of the question.
  template <class Number = number>
  [[nodiscard]] constexpr result<Number> value() const {
    if (!has_question()) return detail::error_from(cause::no_question);
    if (!run().has_found()) return detail::error_from(cause::no_such_solution);
    const detail::question_value asked = detail::value_of_question(run().subject, digits(), run().work);
    detail::insist_call_fits(run().work);
    if (asked.outcome != detail::verdict::holds) return detail::error_from(detail::cause_of(asked.outcome));
    return asked.value;
  }

  // From digits that were copied after `found`.
  template <class Solution = solution>
  [[nodiscard]] constexpr Solution solution_from(const unsigned char* found) const {
    if (!is_read()) return {};
    return run().answers<detail::heap_answers<Solution>>().one(found);
  }
  // From the digits of `count` solutions, one after another. The list is sorted.
  template <class Solution = solution>
  [[nodiscard]] constexpr item_range<Solution> solutions_from(const unsigned char* found, int count) const {
    if (!is_read()) return {};
    return run().answers<detail::heap_answers<Solution>>().sorted(found, count, run().order());
  }

  // The variables, by their weight in the listing order. It lasts as long as the solver.
  template <class Range = item_range<int>>
  [[nodiscard]] constexpr Range listing_order() const {
    if (!is_read()) return {};
    return {run().order().items, static_cast<detail::size_type>(variable_count())};
  }
  // Whether the solution with digits `a` is listed before the one with digits `b`.
  template <class Digit = unsigned char>
  [[nodiscard]] constexpr bool precedes(const unsigned char* a, const unsigned char* b) const {
    return is_read() && detail::is_listed_before(run().order(), static_cast<const Digit*>(a), b);
  }

  // Before the first next(): the variable that the search branches on first, or -1.
  constexpr int first_choice() { return run().failure ? detail::nowhere : run().planned().first_choice(); }
  // Starts the search again, for those solutions only in which that variable has that digit.
  constexpr void pin(int variable, int digit) {
    if (!is_read()) return;
    if (variable < 0 || variable >= variable_count()) detail::the_index_is_past_the_end_of_the_list();
    run().start_again();
    run().subject.narrow(variable, digit >= 0 && digit < max_base ? detail::digit_mask{1} << digit : 0);
  }

  // The ways to give every letter and wildcard a digit that the rules allow, leading zeros included.
  template <class Text = decimal_string>
  [[nodiscard]] constexpr Text assignments_possible() const {
    if (!is_read()) return "0";
    const detail::puzzle_view& subject = run().subject;
    const int digit_count = ALPHAMETIC_BIT_COUNT(detail::usable_digits(subject));
    const int taken = subject.rules.repeats ? 0 : subject.letter_count;
    number total = 1;
    for (int i = 0; i < subject.variable_count; ++i) {
      const int choices = digit_count - (i < taken ? i : subject.rules.exclusive ? taken : 0);
      total = total * (choices < 0 ? 0 : choices);
    }
    return total.text<Text>();
  }

  // For a range-based for, which ends at the last solution or at an error: ask error() afterwards.
  struct sentinel {};
  template <class Solution = solution>
  class iterator {
   public:
    using value_type = Solution;
    using difference_type = int;

    constexpr explicit iterator(solver& source) : source_(&source) {}
    constexpr Solution operator*() const { return source_->current<Solution>(); }
    constexpr iterator& operator++() {
      while (source_->next() == progress::paused) {
      }
      return *this;
    }
    constexpr void operator++(int) { ++*this; }
    constexpr bool operator==(sentinel /*end*/) const { return !source_->run().has_found(); }

   private:
    solver* source_;
  };

  template <class Solution = solution>
  constexpr iterator<Solution> begin() {
    return ++iterator<Solution>(*this);
  }
  [[nodiscard]] constexpr sentinel end() const { return {}; }

 private:
  detail::owner<detail::search_run> run_;

  [[nodiscard]] constexpr detail::search_run& run() const {
    if (!run_) detail::stop("the solver was used after it was moved from");
    return *run_;
  }
  [[nodiscard]] constexpr bool is_read() const { return !run().subject.failure; }
};

namespace detail {
template <class Outline>
constexpr solution solution_for(const Outline& outline, text_view text, const digit* found) {
  return solver(text, outline.rules).solution_from(found);
}
}  // namespace detail

}  // namespace alphametic
