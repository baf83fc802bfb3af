// Words a step that bounds one term of a column by the others. It gives only the bounds that decide something.
#pragma once

#include "column_wording.hpp"

namespace alphametic::detail::reasoning {

class range_sentence : column_wording {
 public:
  constexpr explicit range_sentence(const column_wording& shared) : column_wording(shared) {}

  constexpr void write() {
    if (told.conclusions.size == 0) return write_imbalance();
    const int target = term_of(first().unknown);
    const bounds needed{limit_of(columns, target, false), limit_of(columns, target, true)};
    const value_set& before = first().before;
    const bool cuts_high = needed.high < before.high && needed.low <= before.high;
    const bool cuts_low = needed.low > before.low && (needed.high >= before.low || !cuts_high);

    ends_in_ = is_carry_out(first().unknown) && can_end_in(sides);
    write_opening(ends_in_);
    const bool is_exact = columns.terms.size == 1;
    if (!is_exact) write_reasons(target, cuts_low, cuts_high);
    if (told.contradiction) return write_conflict(needed, cuts_low || is_exact, cuts_high || is_exact);
    conclude(known.stated[first().unknown].within(cuts_low ? needed.low : before.low,
                                                  cuts_high ? needed.high : before.high));
  }

 private:
  bool ends_in_ = false;
  int clause_count_ = 0;

  [[nodiscard]] constexpr side at_extreme(const side& pieces, int skipped, int direction) const {
    vector<int> values(columns.terms.size);
    extreme(columns, skipped, direction, values.items);
    return filled_in(pieces, told.equation, values.items);
  }

  // "The left side is at most 9 + 1 = 10", or ", and N is at least 2". `whole` names the pieces if they are a side.
  constexpr void write_clause(const side& pieces, const char* whole, const side* least, const side* most) {
    if (!has_unknown(pieces) || (least == nullptr && most == nullptr)) return;
    const bool is_first = clause_count_++ == 0;
    const bool is_carry = pieces.size == 1 && pieces[0].role != piece::part::plain;
    out << (is_first ? ". " : ", and ");
    if (is_carry && (whole == nullptr || is_bare(pieces))) {
      out << (is_first ? "The " : "the ") << (pieces[0].role == piece::part::carry_in ? "carry" : "carry out");
    } else if (whole != nullptr && !is_bare(pieces)) {
      out << (is_first ? "The " : "the ") << whole;
    } else {
      write_side(*this, pieces);
    }
    const auto write_bound = [&](const char* which, side numbers) {
      out << which;
      if (is_carry && whole == nullptr) numbers[0].weight = 1;
      write_worked(*this, numbers);
    };
    if (least != nullptr && most != nullptr && total_of(*least) == total_of(*most)) return write_bound(" is ", *least);
    if (least != nullptr) write_bound(" is at least ", *least);
    if (most != nullptr) write_bound(least != nullptr ? " and at most " : " is at most ", *most);
  }

  [[nodiscard]] constexpr const char* name_of_side(bool is_left) const {
    return ends_in_ ? "total" : is_left ? "left side" : "right side";
  }

  constexpr void write_reasons(int target, bool cuts_low, bool cuts_high) {
    const bool is_on_left = columns.terms[target].weight > 0;
    const int lowers = is_on_left ? 1 : -1;  // the direction in which the others leave the target least
    const side& across = is_on_left ? sides.right : sides.left;
    const side beside = pieces_where(is_on_left ? sides.left : sides.right, [&](const piece& each) {
      return each.unknown != nowhere && each.unknown != first().unknown;
    });
    const side least_across = at_extreme(across, target, lowers);
    const side most_across = at_extreme(across, target, -lowers);
    const side most_beside = at_extreme(beside, target, lowers);
    const side least_beside = at_extreme(beside, target, -lowers);
    bool needs_most_beside = cuts_low;
    bool needs_least_beside = cuts_high && total_of(least_beside) != 0;
    if (ends_in_) {
      // The total alone often tells the carry.
      needs_most_beside = cuts_low && total_of(least_across) / sheet.base < limit_of(columns, target, false);
      needs_least_beside = cuts_high && total_of(most_across) / sheet.base > limit_of(columns, target, true);
    }
    write_clause(across, name_of_side(!is_on_left), cuts_low ? &least_across : nullptr,
                 cuts_high ? &most_across : nullptr);
    write_clause(beside, nullptr, needs_least_beside ? &least_beside : nullptr,
                 needs_most_beside ? &most_beside : nullptr);
  }

  constexpr void write_imbalance() {
    if (columns.terms.size == 0 && is_one_column() && !cancels) {
      write_label();
      out << " comes to ";
      write_worked(*this, sides.left);
      out << ", but needs " << total_of(sides.right);
      return;
    }
    write_opening(false);
    const bool left_is_larger = extreme(columns, nowhere, -1) < 0;
    const side left = at_extreme(sides.left, nowhere, left_is_larger ? -1 : 1);
    const side right = at_extreme(sides.right, nowhere, left_is_larger ? -1 : 1);
    write_clause(sides.left, name_of_side(true), left_is_larger ? &left : nullptr, left_is_larger ? nullptr : &left);
    write_clause(sides.right, name_of_side(false), left_is_larger ? nullptr : &right,
                 left_is_larger ? &right : nullptr);
  }

  constexpr void write_conflict(const bounds& needed, bool gives_low, bool gives_high) const {
    const int unknown = first().unknown;
    if (needed.low > needed.high && gives_low && gives_high) {
      out << ", and no whole number fits";
      return;
    }
    if (is_carry_out(unknown)) {
      out << ", so this column would carry ";
    } else if (kind_of(unknown) == unknown_kind::carry) {
      out << ", so column " << unknown - said().first_carry << " would carry ";
    } else {
      out << ", so " << subject() << " would be ";
    }
    if (gives_low && gives_high) {
      out << needed.low;
      if (needed.high > needed.low) out << (needed.high == needed.low + 1 ? " or " : " to ") << needed.high;
    } else if (gives_low) {
      out << "at least " << needed.low;
    } else {
      needed.high < 0 && first().before.low >= 0 ? out << "less than 0" : out << "at most " << needed.high;
    }
    write_objection(unknown, {gives_low ? needed.low : 0, gives_high ? needed.high : sheet.base});
  }
};

}  // namespace alphametic::detail::reasoning
