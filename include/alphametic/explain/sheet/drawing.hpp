// Puts a long multiplication or a long division on a worksheet, a row at a time.
#pragma once

#include "statements.hpp"

namespace alphametic::detail::reasoning {

class drawing_layout {
 public:
  constexpr drawing_layout(const puzzle_view& subject, worksheet& sheet)
      : subject_(subject),
        sheet_(sheet),
        factor_(with_range(sheet, number_at(subject.drawing.factor))),
        multiplier_(number_at(subject.drawing.multiplier)),
        total_(number_at(subject.drawing.total)) {}

  constexpr void lay_out() {
    take_equal_places();
    for (int i = 0; i < subject_.drawing.row_count; ++i) {
      const drawn_row& row = subject_.rows[i];
      const operand its_digit{.first = multiplier_.first + multiplier_.length - 1 - row.shift, .length = 1};
      add_product(sheet_, factor_, its_digit, number_at(row.product));
    }
    subject_.drawing.form == text_form::division ? take_division() : take_multiplication();
    for (statement& part : sheet_.statements) part.is_in_drawing = true;
  }

 private:
  const puzzle_view& subject_;
  worksheet& sheet_;
  operand factor_;
  operand multiplier_;
  operand total_;

  [[nodiscard]] constexpr operand number_at(int index) const {
    return index == nowhere ? operand{} : operand_of(subject_.nodes[index]);
  }

  // The digits that are brought down, and the zeros that have no row or that fill the end of one.
  constexpr void take_equal_places() {
    vector<operand> pairs;
    for (int i = 0; i < subject_.drawing.node_count; ++i) {
      const node& relation = subject_.nodes[i];
      if (!relation.must_hold || relation.op != operation::equal) continue;
      if (!is_word(subject_.nodes[relation.left].op) || !is_word(subject_.nodes[relation.right].op)) continue;
      const operand one = number_at(relation.left);
      const operand other = number_at(relation.right);
      for (int at = 0; at < one.length || at < other.length; ++at) {
        if (join_wildcards(sheet_.place(one, at), sheet_.place(other, at))) continue;
        pairs.push_back(place_of(one, at));
        pairs.push_back(place_of(other, at));
      }
    }
    if (subject_.drawing.form == text_form::division) join_last_rows();
    for (symbol& held : sheet_.places) {
      if (held < first_variable) continue;
      held = static_cast<symbol>(first_variable + sheet_.unknowns[held - first_variable].same_as);
    }
    for (int i = 0; i < pairs.size; i += 2) {
      if (sheet_.place(pairs[i], 0) == sheet_.place(pairs[i + 1], 0)) continue;
      add_statement(sheet_, shape::same_digit, operand_list(pairs[i], pairs[i + 1]));
    }
  }

  // A last row that leaves nothing repeats the one above it.
  constexpr void join_last_rows() {
    const int count = subject_.drawing.row_count;
    if (count < 2 || subject_.rows[count - 1].difference != nowhere) return;
    const operand above = number_at(subject_.rows[count - 2].difference);
    const operand last = number_at(subject_.rows[count - 1].product);
    for (int at = 0; at < last.length; ++at) join_wildcards(sheet_.place(above, at), sheet_.place(last, at));
  }

  static constexpr operand place_of(const operand& number, int from_right) {
    if (from_right >= number.length) return {};
    return {.first = number.first + number.length - 1 - from_right, .length = 1};
  }

  // Nobody spends a step on saying that a hidden digit is the hidden digit above it, so they become one unknown.
  constexpr bool join_wildcards(symbol one, symbol other) {
    if (one < first_variable || other < first_variable) return false;
    unknown_facts& kept = sheet_.unknowns[sheet_.unknowns[(one < other ? one : other) - first_variable].same_as];
    unknown_facts& joined = sheet_.unknowns[(one < other ? other : one) - first_variable];
    if (kept.kind != unknown_kind::wildcard || joined.kind != unknown_kind::wildcard) return false;
    if (joined.same_as != (one < other ? other : one) - first_variable) return false;
    joined.same_as = kept.same_as;
    kept.allowed &= joined.allowed;
    kept.starts_word = kept.starts_word || joined.starts_word;
    return true;
  }

  static constexpr operand shifted(operand number, int shift) {
    number.shift = shift;
    return number;
  }

  static constexpr operand as_total(operand number) {
    number.right_of_equals = true;
    return number;
  }

  constexpr void show(const operand& number, bool has_rule_above = false) {
    sheet_.picture.push_back({number, has_rule_above});
  }

  constexpr void take_multiplication() {
    show(factor_);
    show(multiplier_);
    vector<operand> words;
    for (int i = 0; i < subject_.drawing.row_count; ++i) {
      words.push_back(shifted(number_at(subject_.rows[i].product), subject_.rows[i].shift));
      show(words[i], i == 0);
    }
    show(total_, true);
    words.push_back(as_total(total_));
    add_sum(sheet_, static_cast<vector<operand>&&>(words));
    add_product(sheet_, factor_, multiplier_, total_).is_summary = true;
  }

  // Each subtraction is checked as an addition: the product and what is left over make the number above them.
  constexpr void take_division() {
    const int count = subject_.drawing.row_count;
    show(multiplier_);
    show(total_, true);
    operand above = total_;
    if (count > 0) above.length -= subject_.rows[0].shift;
    for (int i = 0; i < count; ++i) {
      const drawn_row& row = subject_.rows[i];
      const int next_shift = i + 1 < count ? subject_.rows[i + 1].shift : 0;
      const operand below = number_at(row.difference);
      operand left_over = below;
      left_over.length -= row.shift - next_shift;
      vector<operand> words = operand_list(number_at(row.product));
      if (left_over.length > 0) words.push_back(left_over);
      words.push_back(as_total(above));
      add_sum(sheet_, static_cast<vector<operand>&&>(words));
      // The last remainder is below the divisor with every digit brought down, too.
      const operand& bounded = i + 1 < count ? left_over : below;
      add_statement(sheet_, shape::less, operand_list(bounded.length > 0 ? bounded : operand{}, factor_));
      show(shifted(number_at(row.product), row.shift));
      if (below.length > 0) show(shifted(below, next_shift), true);
      above = below;
    }
    statement& whole = add_product(sheet_, factor_, multiplier_, total_, count > 0 ? above : operand{});
    whole.is_summary = count > 0;
    whole.is_division = true;
  }
};

}  // namespace alphametic::detail::reasoning
