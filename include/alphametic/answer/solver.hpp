// Streams the solutions of run-time text in constant memory, and can pause.
#pragma once

#include "../verify/question.hpp"
#include "search_run.hpp"

namespace alphametic {

// Room for 36^1280 in decimal.
using decimal_string = fixed_string<2000>;

namespace detail {

// A template only so that a file which makes no solver does not compile one.
template <class Engine>
class basic_solver {
  using number_type = deferred<number, Engine>;
  using solutions = deferred<alphametic::solutions, Engine>;
  using decimal_string = deferred<alphametic::decimal_string, Engine>;

 public:
  // Reads the puzzle and keeps a copy of the text. If it is bad, error() says why and next() gives `failed`.
  template <utf8_text Text = text_view>
  constexpr explicit basic_solver(const Text& text, const alphametic::rules& given = {}, aim wanted = aim::every,
                                  text_view question = {}) {
    run_.make(copy_of_text(text), question, given, wanted);
  }
  // From what read_puzzle() gave.
  template <class Puzzle>
    requires requires(const Puzzle& read) { read.question(); }
  constexpr explicit basic_solver(const Puzzle& read, aim wanted = aim::every)
      : basic_solver(read.text(), read.rules(), wanted, read.question()) {}

  // Goes on to the next solution, in no particular order, or pauses after about `steps` of work.
  constexpr progress next(long long steps = unlimited_steps) { return run().next(nullptr, steps < 1 ? 1 : steps); }
  // The same, but faster: it adds each solution to `total`, and stops at none.
  constexpr progress count(unsigned long long& total, long long steps = unlimited_steps) {
    return run().next(&total, steps < 1 ? 1 : steps);
  }

  [[nodiscard]] constexpr const alphametic::error& error() const { return run().failure; }
  [[nodiscard]] constexpr int variable_count() const { return is_read() ? run().subject.variable_count : 0; }
  [[nodiscard]] constexpr bool has_question() const { return is_read() && run().subject.question != nowhere; }
  // Assignments tried so far.
  [[nodiscard]] constexpr long long nodes() const { return run().nodes(); }

  // After `found`: one for each letter and wildcard, in the order in which they first appear. Otherwise null.
  [[nodiscard]] constexpr const unsigned char* digits() const { return run().digits(); }

  // After `found`. Otherwise a solution of no puzzle.
  [[nodiscard]] constexpr solution current() const {
    // With ?: instead, GCC 12 destroys the solution too early in a constant evaluation.
    if (!run().has_found()) return {};
    return solution_from(digits());
  }

  // After `found`: the value of the question.
  [[nodiscard]] constexpr result<number_type> value() const {
    if (!has_question()) return error_from(cause::no_question);
    if (!run().has_found()) return error_from(cause::no_such_solution);
    const auto asked = value_of_question(run().subject, digits(), run().work);
    insist_call_fits(run().work);
    if (asked.outcome != verdict::holds) return error_from(cause_of(asked.outcome));
    return asked.value;
  }

  // From digits that were copied after `found`.
  [[nodiscard]] constexpr solution solution_from(const unsigned char* found) const {
    if (!is_read()) return {};
    return run().answers().one(found);
  }
  // From the digits of `count` solutions, one after another. The list is sorted.
  [[nodiscard]] constexpr solutions solutions_from(const unsigned char* found, int count) const {
    if (!is_read()) return {};
    return run().answers().sorted(found, count, run().order());
  }

  // The variables, by their weight in the listing order. It lasts as long as the solver.
  [[nodiscard]] constexpr item_range<deferred<int, Engine>> listing_order() const {
    if (!is_read()) return {};
    return {run().order().items, static_cast<size_type>(variable_count())};
  }
  // Whether the solution with digits `a` is listed before the one with digits `b`.
  [[nodiscard]] constexpr bool precedes(const unsigned char* a, const unsigned char* b) const {
    return is_read() && is_listed_before(run().order(), a, b);
  }

  // Before the first next(): the variable that the search branches on first, or -1.
  constexpr int first_choice() { return run().failure ? nowhere : run().planned().first_choice(); }
  // Starts the search again, for those solutions only in which that variable has that value.
  constexpr void pin(int variable, int value) {
    if (!is_read()) return;
    if (variable < 0 || variable >= variable_count()) the_index_is_past_the_end_of_the_list();
    run().start_again();
    run().subject.narrow(variable, value >= 0 && value < max_base ? digit_mask{1} << value : 0);
  }

  // The ways to give every letter and wildcard a digit that the rules allow, leading zeros included.
  [[nodiscard]] constexpr decimal_string assignments_possible() const {
    if (!is_read()) return number_type(0).template text<decimal_string>();
    const puzzle_view& subject = run().subject;
    const int digit_count = ALPHAMETIC_BIT_COUNT(usable_digits(subject));
    const int taken = subject.rules.repeats ? 0 : subject.letter_count;
    number_type total = 1;
    for (int i = 0; i < subject.variable_count; ++i) {
      const int choices = digit_count - (i < taken ? i : subject.rules.exclusive ? taken : 0);
      total = total * (choices < 0 ? 0 : choices);
    }
    return total.template text<decimal_string>();
  }

  // For a range-based for, which ends at the last solution or at an error: ask error() afterwards.
  struct sentinel {};
  class iterator {
   public:
    using value_type = solution;
    using difference_type = int;

    constexpr explicit iterator(basic_solver& source) : source_(&source) {}
    constexpr solution operator*() const { return source_->current(); }
    constexpr iterator& operator++() {
      while (source_->next() == progress::paused) {
      }
      return *this;
    }
    constexpr void operator++(int) { ++*this; }
    constexpr bool operator==(sentinel /*end*/) const { return !source_->run().has_found(); }

   private:
    basic_solver* source_;
  };

  constexpr iterator begin() { return ++iterator(*this); }
  [[nodiscard]] constexpr sentinel end() const { return {}; }

 private:
  owner<search_run<Engine>> run_;

  [[nodiscard]] constexpr search_run<Engine>& run() const {
    if (!run_) stop("the solver was used after it was moved from");
    return *run_;
  }
  [[nodiscard]] constexpr bool is_read() const { return !run().subject.failure; }
};

}  // namespace detail

using solver = detail::basic_solver<detail::engine>;

}  // namespace alphametic
