// Checks an answer in two steps: which digits it proposes, and whether those solve the puzzle.
#pragma once

#include "../core/result.hpp"
#include "../verify/verify.hpp"
#include "answer_matcher.hpp"

namespace alphametic::detail {

// An answer is read as a puzzle, whose letters are the digits above 9.
constexpr rules rules_for_answer(const rules& given) {
  return {.base = given.base, .zero = leading_zero::allowed, .repeats = true};
}

constexpr error in_the_answer(error failure) {
  failure.source = error_source::answer;
  return failure;
}

// The reader goes by the digits to place rows that do not line up, so wrong digits can cause these.
constexpr bool is_bad_working(cause reason) {
  return reason == cause::misaligned_row || reason == cause::missing_row || reason == cause::staggered_rows;
}

// `typed` is the text of the answer, and `unread` the error, if any, from reading it.
template <on_demand Use = when_used>
constexpr result<proposal<Use>> proposal_from(const puzzle_view& subject, const puzzle_view& answer, text_view typed,
                                              const error& unread, meter& work) {
  if (subject.drawing.total != nowhere && is_bad_working(unread.cause)) return proposal<Use>{.fits = false};
  if (unread) return in_the_answer(unread);

  constexpr int64 steps_per_node = 14;
  constexpr int64 steps_per_place = 5;
  const int64 pairs_of_rows = int64{subject.drawing.row_count} * answer.drawing.row_count;
  const int64 places = subject.place_count + answer.place_count;
  work.spend(steps_per_node * subject.node_count + steps_per_place * (places + pairs_of_rows));
  if (work.is_spent()) return error_from(cause::too_large_to_compile);

  const proposal<Use> given = answer_matcher<Use>(subject, answer).found;
  if (given.is_in_digits) return given;
  // Where a product has the wrong length, as in 12*3 = 9999, the reader takes its star for a hidden digit.
  for (size_type i = 0; i < typed.length && answer.letter_count < answer.variable_count; ++i) {
    if (typed.chars[i] == '*') return proposal<Use>{.fits = false};
  }
  return in_the_answer(error_from(cause::answer_not_digits));
}

template <on_demand Use = when_used>
constexpr result<late<bool, Use>> check_proposal(const puzzle_view& subject, const puzzle_view& answer,
                                                 const result<proposal<Use>>& given, meter& work) {
  if (!given.has_value()) return given.error();
  verdict found = given->fits ? verdict_on<Use>(subject, given->digits, work) : verdict::fails;
  // A drawing may have working that the puzzle lacks, such as a row for a digit 0. That has to be true too.
  if (found == verdict::holds && subject.drawing.total != nowhere)
    found = verdict_on<Use>(answer, given->own_digits, work);
  if (cause_of(found) != cause::none) return error_from(cause_of(found));
  return found == verdict::holds;
}

}  // namespace alphametic::detail
