// Takes the digits that an answer such as "9567 + 1085 = 10652" proposes for a puzzle, and checks them.
#pragma once

#include "../core/result.hpp"
#include "../verify/verify.hpp"

namespace alphametic::detail {

// An answer is read as a puzzle, whose letters are the digits above 9.
constexpr rules rules_for_answer(const rules& given) {
  return {.base = given.base, .zero = leading_zero::allowed, .repeats = true};
}

constexpr error in_the_answer(error failure) {
  if (failure) failure.source = error_source::answer;
  return failure;
}

struct proposal {
  bool is_in_digits = true;
  // The answer has the shape of the puzzle, and gives each variable one digit.
  bool fits = true;
  digit digits[max_variables]{};      // by variable of the puzzle
  digit own_digits[max_variables]{};  // by variable of the answer
};

// Lays an answer over its puzzle.
template <on_demand Use>
class answer_matcher : public proposal {
 public:
  constexpr answer_matcher(const puzzle_view& subject, const puzzle_view& answer) : subject_(subject), answer_(answer) {
    for (int i = 0; i < answer.variable_count; ++i) {
      const int value = answer.letter_count == answer.variable_count ? digit_named(answer.letters[i].folded) : -1;
      if (value < 0 || value >= subject.rules.base) is_in_digits = false;
      own_digits[i] = static_cast<digit>(value);
    }
    if (subject.drawing.total == nowhere) {
      match_formulas(0, 0);
    } else {
      match_drawing();
    }
    for (int i = 0; i < subject.variable_count; ++i) fits = fits && is_given_[i];
  }

 private:
  const puzzle_view& subject_;
  const puzzle_view& answer_;
  bool is_given_[max_variables]{};

  // From the right, since either may have more leading zeros. A word that is `nowhere` is 0.
  constexpr void match_word(int asked, int given) {
    const node none{};
    const node& blanks = asked == nowhere ? none : subject_.nodes[asked];
    const node& filled = given == nowhere ? none : answer_.nodes[given];
    for (int back = 1; back <= blanks.right || back <= filled.right; ++back) {
      const int written = back > filled.right ? 0 : answer_.places[filled.left + filled.right - back];
      const int place = back > blanks.right ? 0 : subject_.places[blanks.left + blanks.right - back];
      match_place(place, written < first_variable ? written : own_digits[written - first_variable]);
    }
  }

  constexpr void match_place(int place, int value) {
    const int variable = place - first_variable;
    if (variable >= 0 && !is_given_[variable]) {
      digits[variable] = static_cast<digit>(value);
      is_given_[variable] = true;
    }
    fits = fits && value == (variable >= 0 ? digits[variable] : place);
  }

  // Node for node, from these two on. The answer may leave out the last relations.
  constexpr void match_formulas(int asked_from, int given_from) {
    const int offset = asked_from - given_from;
    fits = fits && answer_.question_start + offset <= subject_.question_start;
    for (int i = given_from; fits && i < answer_.question_start; ++i) {
      const node& asked = subject_.nodes[i + offset];
      const node& given = answer_.nodes[i];
      if (is_word(asked.op) && is_word(given.op)) {
        match_word(i + offset, i);
        continue;
      }
      const int operands = operand_count(given.op);
      fits = asked.op == given.op && asked.must_hold == given.must_hold &&
             (operands < 1 || asked.left == given.left + offset) &&
             (operands < 2 || asked.right == given.right + offset);
    }
  }

  // Part for part, because the relations that state a drawing depend on how it was typed.
  constexpr void match_drawing() {
    const drawing& asked = subject_.drawing;
    const drawing& given = answer_.drawing;
    fits = asked.form == given.form;
    match_word(asked.factor, given.factor);
    match_word(asked.multiplier, given.multiplier);
    match_word(asked.total, given.total);
    for (int i = 0; i < asked.row_count; ++i) {
      const drawn_row& row = subject_.rows[i];
      drawn_row filled{nowhere, row.shift, nowhere};
      for (int other = 0; other < given.row_count; ++other) {
        if (answer_.rows[other].shift == row.shift) filled = answer_.rows[other];
      }
      match_word(row.product, filled.product);
      match_word(row.difference, filled.difference);
    }
    // The other places of a drawing are trailing zeros.
    for (const node* at = subject_.nodes; at != subject_.nodes + asked.node_count; ++at) {
      for (int i = 0; at->op == operation::word && i < at->right; ++i) {
        const int place = subject_.places[at->left + i];
        if (place >= first_variable && !is_given_[place - first_variable]) match_place(place, 0);
      }
    }
    match_formulas(asked.node_count, given.node_count);
  }
};

template <on_demand Use = when_used>
constexpr proposal proposal_from(const puzzle_view& subject, const puzzle_view& answer, meter& work) {
  constexpr int64 steps_per_node = 14;
  constexpr int64 steps_per_place = 5;
  const int64 pairs_of_rows = int64{subject.drawing.row_count} * answer.drawing.row_count;
  const int64 places = subject.place_count + answer.place_count;
  if (!work.pays(steps_per_node * subject.node_count + steps_per_place * (places + pairs_of_rows)))
    return {.fits = false};
  return answer_matcher<Use>(subject, answer);
}

// Whether the answer is the puzzle with digits in it, and those solve it.
template <on_demand Use = when_used>
constexpr result<bool> check_answer(const puzzle_view& subject, const puzzle_view& answer, const proposal& given,
                                    meter& work) {
  if (work.is_spent()) return error_from(cause::too_large_to_compile);
  if (!given.is_in_digits) return in_the_answer(error_from(cause::answer_not_digits));
  verdict found = given.fits ? verdict_on<Use>(subject, given.digits, work) : verdict::fails;
  // A drawing may have working that the puzzle lacks, such as a row for a digit 0. That has to be true too.
  if (found == verdict::holds && subject.drawing.total != nowhere)
    found = verdict_on<Use>(answer, given.own_digits, work);
  if (cause_of(found) != cause::none) return error_from(cause_of(found));
  return found == verdict::holds;
}

}  // namespace alphametic::detail
