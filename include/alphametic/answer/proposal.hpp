// Takes the digits that an answer such as "9567 + 1085 = 10652" proposes for a puzzle, and judges them.
#pragma once

#include "../core/result.hpp"
#include "../verify/verify.hpp"

namespace alphametic::detail {

struct proposal {
  cause failure = cause::none;
  // The answer has the shape of the puzzle, and gives each variable one digit.
  bool fits = false;
  digit digits[max_variables]{};
};

// The relations that stand for a drawing depend on which of its digits are shown, so only its rows can be compared.
constexpr bool is_drawing(const puzzle_view& subject) {
  int i = 0;
  while (i < subject.node_count && subject.nodes[i].op != operation::slice) ++i;
  return i < subject.node_count;
}

constexpr bool starts_with_operations_of(const puzzle_view& subject, const puzzle_view& answer) {
  bool same = answer.node_count <= subject.node_count;
  for (const node *a = subject.nodes, *b = answer.nodes; same && b != answer.nodes + answer.node_count; ++a, ++b)
    same = a->op == b->op && (a->op == operation::word || (a->left == b->left && a->right == b->right));
  return same;
}

// The answer has been read as a puzzle, so its digits above 9 are letters. It may leave out the leading zeros
// of words, and the last relations if they have no letters of their own.
constexpr proposal proposal_from(const puzzle_view& subject, const puzzle_view& answer) {
  int named[first_variable + max_base]{};
  for (int value = 0; value < first_variable; ++value) named[value] = value;
  for (int i = 0; i < answer.variable_count; ++i) {
    const int value = answer.letter_count == answer.variable_count ? digit_named(answer.letters[i].folded) : -1;
    if (value < 0 || value >= subject.rules.base) return {cause::answer_not_digits};
    named[first_variable + i] = value;
  }
  if (!is_drawing(subject) && !starts_with_operations_of(subject, answer)) return {};

  // The digit that each symbol of the puzzle stands for, or -1.
  int meaning[first_variable + max_variables];
  for (int i = 0; i < first_variable + subject.variable_count; ++i) meaning[i] = i < first_variable ? i : -1;
  for (int i = 0, next = 0; i < answer.node_count; ++i) {
    if (answer.nodes[i].op != operation::word) continue;
    while (next < subject.node_count && subject.nodes[next].op != operation::word) ++next;
    if (next == subject.node_count || subject.nodes[next].right < answer.nodes[i].right) return {};
    const node &asked = subject.nodes[next++], &given = answer.nodes[i];
    for (int place = 0, other = given.right - asked.right; place < asked.right; ++place, ++other) {
      const int value = other < 0 ? 0 : named[answer.places[given.left + other]];
      int& known = meaning[subject.places[asked.left + place]];
      if ((known < 0 ? known = value : known) != value) return {};
    }
  }

  proposal found{.fits = true};
  for (int i = 0; i < subject.variable_count; ++i) {
    if (meaning[first_variable + i] < 0) return {};
    found.digits[i] = static_cast<digit>(meaning[first_variable + i]);
  }
  return found;
}

// The error in a verdict that is neither `holds` nor `fails`.
constexpr cause failure_in(verdict found) {
  return found == verdict::number_too_large  ? cause::number_too_large
         : found == verdict::prime_too_large ? cause::prime_too_large
         : found == verdict::out_of_steps    ? cause::too_large_to_compile
                                             : cause::none;
}

constexpr result<bool> judge(const puzzle_view& subject, const proposal& given, meter work) {
  if (given.failure != cause::none) return error_from(given.failure);
  const verdict found = given.fits ? verify(subject, given.digits, work) : verdict::fails;
  if (failure_in(found) != cause::none) return error_from(failure_in(found));
  return found == verdict::holds;
}

}  // namespace alphametic::detail
