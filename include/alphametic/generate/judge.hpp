// Decides whether a candidate has exactly one solution, with the reader and the engine that solve any other puzzle.
#pragma once

#include "../read/owned_puzzle.hpp"
#include "../search/engine.hpp"

namespace alphametic::detail {

// All that another judge needs to go on with the same candidate.
struct judge_mark {
  bool has_solution = false;
  bookmark search{};
};

// Serves one candidate after another, on one thread.
class candidate_judge {
 public:
  // The most that reading and planning one candidate may take during compilation, where they cannot pause.
  static constexpr int64 most_opening_steps = 200'000;

  constexpr candidate_judge(const rules& chosen, bool needs_all_digits) : given(chosen), all_digits(needs_all_digits) {}
  candidate_judge(const candidate_judge&) = delete;
  candidate_judge& operator=(const candidate_judge&) = delete;
  constexpr ~candidate_judge() { delete search; }

  constexpr void open(text_view text, meter& work) {
    meter own;
    own.limit_during_compilation(most_opening_steps);
    const int64 granted = own.left;
    delete search;
    search = nullptr, has_solution = false, reason = cause::none;
    if (read_candidate(text, own)) search = new engine(subject, own);
    if (own.left < 0) reason = cause::too_large_to_compile;
    work.left -= 300 + granted - own.left;
  }

  // `found` if the candidate is a puzzle, and `finished` if it is not. After `paused`, call it again.
  constexpr progress decide(meter& work) {
    if (reason != cause::none) return progress::failed;
    if (search == nullptr) return progress::finished;
    progress state = search->next(work);
    if (state == progress::found && !has_solution) {
      if (!keep_solution(work)) return progress::finished;
      state = search->next(work);
    }
    if (state == progress::failed) reason = search->failure();
    if (state == progress::found) return progress::finished;
    return state == progress::finished && has_solution ? progress::found : state;
  }

  // After `found`. A judge that has resumed may not hold the digits.
  [[nodiscard]] constexpr const puzzle_outline& outline() const { return subject; }
  [[nodiscard]] constexpr const digit* digits() const { return solution; }
  // After `failed`.
  [[nodiscard]] constexpr cause failure() const { return reason; }

  // After `paused`.
  [[nodiscard]] constexpr judge_mark mark() const { return {has_solution, search->mark()}; }
  // After open().
  constexpr void resume(const judge_mark& place, meter& work) {
    has_solution = place.has_solution, search->resume(place.search, work);
  }

 private:
  alphametic::rules given;
  bool all_digits;
  owned_puzzle subject;
  engine* search = nullptr;  // none for a candidate that needs no search
  cause reason = cause::none;
  bool has_solution = false;
  digit solution[max_variables]{};

  constexpr bool read_candidate(text_view text, meter& work) {
    const bool is_read = subject.read_from(text, given, work);
    if (subject.failure.cause != cause::too_many_letters) reason = subject.failure.cause;
    if (!is_read || subject.failure) return false;
    return !all_digits || subject.variable_count >= ALPHAMETIC_BIT_COUNT(usable_digits(subject));
  }

  // False if the solution leaves out a digit that it must use.
  constexpr bool keep_solution(meter& work) {
    const digit* const found = search->digits();
    digit_mask used = 0;
    for (int i = 0; i < subject.variable_count; ++i) used |= digit_mask{1} << (solution[i] = found[i]);
    has_solution = true, work.left -= 30 + 3 * subject.variable_count;
    return !all_digits || used == usable_digits(subject);
  }
};

}  // namespace alphametic::detail
