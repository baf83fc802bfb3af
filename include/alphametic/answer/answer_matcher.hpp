// Lays an answer such as "9567 + 1085 = 10652" over its puzzle, to find the digit that it gives each variable.
#pragma once

#include "../core/on_demand.hpp"
#include "../puzzle/view.hpp"

namespace alphametic::detail {

template <on_demand Use = when_used>
struct proposal {
  bool is_in_digits = true;
  // The answer has the shape of the puzzle, and gives each variable one digit.
  bool fits = true;
  digit digits[max_variables]{};      // by variable of the puzzle
  digit own_digits[max_variables]{};  // by variable of the answer
};

template <on_demand Use>
class answer_matcher {
 public:
  proposal<Use> found;

  constexpr answer_matcher(const puzzle_view& subject, const puzzle_view& answer) : subject_(subject), answer_(answer) {
    for (int i = 0; i < answer.variable_count; ++i) {
      const int value = answer.letter_count == answer.variable_count ? digit_named(answer.letters[i].folded) : -1;
      if (value < 0 || value >= subject.rules.base) found.is_in_digits = false;
      found.own_digits[i] = static_cast<digit>(value);
    }
    if (subject.drawing.total == nowhere) {
      match_formulas(0, 0);
    } else {
      match_drawing();
    }
    for (int i = 0; i < subject.variable_count; ++i) found.fits = found.fits && is_given_[i];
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
      match_place(place, written < first_variable ? written : found.own_digits[written - first_variable]);
    }
  }

  constexpr void match_place(int place, int value) {
    const int variable = place - first_variable;
    if (variable >= 0 && !is_given_[variable]) {
      found.digits[variable] = static_cast<digit>(value);
      is_given_[variable] = true;
    }
    found.fits = found.fits && value == (variable >= 0 ? found.digits[variable] : place);
  }

  // Node for node, from these two on. The answer may leave out the last relations.
  constexpr void match_formulas(int asked_from, int given_from) {
    const int offset = asked_from - given_from;
    found.fits = found.fits && answer_.question_start + offset <= subject_.question_start;
    for (int i = given_from; found.fits && i < answer_.question_start; ++i) {
      const node& asked = subject_.nodes[i + offset];
      const node& given = answer_.nodes[i];
      if (is_word(asked.op) && is_word(given.op)) {
        match_word(i + offset, i);
        continue;
      }
      const int operands = operand_count(given.op);
      found.fits = asked.op == given.op && asked.must_hold == given.must_hold &&
                   (operands < 1 || asked.left == given.left + offset) &&
                   (operands < 2 || asked.right == given.right + offset);
    }
  }

  // Part for part, because the relations that state a drawing depend on how it was typed.
  constexpr void match_drawing() {
    const drawing& asked = subject_.drawing;
    const drawing& given = answer_.drawing;
    found.fits = asked.form == given.form;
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

}  // namespace alphametic::detail
