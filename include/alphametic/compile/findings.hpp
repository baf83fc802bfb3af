// One constant evaluation's share of a search: go on from a bookmark, and verify what is to be handed out.
#pragma once

#include "../answer/proposal.hpp"
#include "../core/budget.hpp"
#include "../read/owned_puzzle.hpp"
#include "../search/engine.hpp"

namespace alphametic {

// The most digits, over all solutions, that solve_all<> returns.
inline constexpr int max_compiled_digits = 100'000;

namespace detail {

enum class goal : unsigned char { only, any, all, count };

// A count hands out no solution, but puts its first few to the verifier all the same.
inline constexpr uint64 verified_of_count = 10;

struct findings {
  puzzle_outline outline{};
  error failure{};
  bool done = false;
  bool begun = false;     // the bookmark is set
  bool searched = false;  // only verifying is left
  uint64 count = 0;
  int64 spent = 0;
  bookmark mark{};
  // Each turn holds its own solutions. Those past `verified` digits go on to the next.
  const findings* earlier = nullptr;
  int earlier_count = 0;  // under UBSan, GCC cannot compare `earlier` with null
  int verified = 0;
  int size = 0;
  digit kept[max_compiled_digits]{};  // compilers store only the part that is written

  constexpr void fail(const error& reason) { failure = reason, done = true; }

  constexpr void keep(const digit* digits, int length, meter& work) {
    work.left -= 5 + 2 * length;
    for (int i = 0; i < length; ++i) kept[size++] = digits[i];
  }

  constexpr void verify_kept(const puzzle_view& subject, meter& work) {
    while (verified < size && work.left >= 0 && !done) {
      const verdict found = verify(subject, kept + verified, work);
      if (found == verdict::holds) verified += subject.variable_count;
      if (found == verdict::holds || found == verdict::out_of_steps) continue;
      fail(error_from(found == verdict::fails ? cause::failed_verification : failure_in(found)));
    }
  }

  constexpr void note_solution(const puzzle_view& subject, const digit* digits, goal wanted, meter& work) {
    if (wanted == goal::only && count > 1) return fail(error_from(cause::several_solutions));
    if (count * static_cast<uint64>(subject.variable_count) > max_compiled_digits)
      return fail(error_from(cause::too_many_to_compile));
    work.left -= 20;
    keep(digits, subject.variable_count, work);
    verify_kept(subject, work);
    searched = wanted == goal::any;
  }

  // Does nothing if planning takes all of `work`.
  constexpr bool search_on(const puzzle_view& subject, goal wanted, meter& work) {
    const int64 ceiling = subject.rules.max_steps > 0 ? subject.rules.max_steps : default_compile_steps;
    const int64 before = work.left;
    engine search(subject, work);
    if (begun && work.left >= 0) search.resume(mark, work);
    if (work.left < 0) return false;
    spent += before - work.left;
    const int64 granted = work.left = work.left < ceiling - spent ? work.left : ceiling - spent;
    progress state = progress::found;
    while ((state = search.next(work, wanted == goal::count && count >= verified_of_count ? &count : nullptr)) ==
           progress::found) {
      ++count;
      note_solution(subject, search.digits(), wanted, work);
      if (done || searched) return true;
    }
    spent += granted - work.left;
    searched = state == progress::finished;
    if (state == progress::paused) mark = search.mark(), begun = true;
    if (state == progress::paused && spent >= ceiling) fail(error_from(cause::gave_up));
    if (state == progress::failed) fail(error_from(search.failure()));
    if (searched && count == 0 && wanted <= goal::any) fail(error_from(cause::no_solution));
    return true;
  }

  constexpr void settle() { done = done || (searched && verified == size); }
};

// Most puzzles are read, solved and verified here, on the heap, and need no other evaluation.
constexpr findings first_turn(text_view text, const rules& given, goal wanted) {
  constexpr size_type short_text = 4096;
  findings now;
  if (text.length > short_text) return now;
  owned_puzzle subject;
  meter work{steps_per_turn};
  const bool is_read = subject.read_from(text, given, work);
  now.outline = subject;
  if (is_read && subject.failure) now.fail(subject.failure);
  if (is_read && !subject.failure) now.search_on(subject, wanted, work);
  now.settle();
  return now;
}

constexpr findings next_turn(const findings& before, const puzzle_view& subject, const error& unreadable, goal wanted) {
  findings now{subject,
               unreadable,
               unreadable.kind != error_kind::none,
               before.begun,
               before.searched,
               before.count,
               before.spent,
               before.mark,
               &before,
               before.earlier_count + 1};
  if (now.done) return now;
  meter work{steps_per_turn};
  now.keep(before.kept + before.verified, before.size - before.verified, work);
  now.verify_kept(subject, work);
  const bool advanced = now.size > 0 ? now.verified > 0 || now.done : now.search_on(subject, wanted, work);
  if (!advanced) now.fail(error_from(cause::too_large_to_compile));
  now.settle();
  return now;
}

}  // namespace detail
}  // namespace alphametic
