// Puts a step about columns into words, with the arithmetic that a reader needs to check it.
#pragma once

#include "range_sentence.hpp"

namespace alphametic::detail::reasoning {

class column_sentence : column_wording {
 public:
  constexpr explicit column_sentence(const wording& shared) : column_wording(shared) {}

  constexpr void write() const {
    if (holds_only_a_carry()) {
      write_label();
      out << " holds only a carry";
      write_facts();
    } else if (holds_one_digit()) {
      write_label();
      out << " has only ";
      write_side(*this, sides.left);
      write_facts();
    } else if (is_plain_addition()) {
      write_plain_addition();
    } else if (told.reason == reason::range) {
      range_sentence(static_cast<const column_wording&>(*this)).write();
    } else if (told.reason == reason::remainder) {
      write_remainder();
    } else if (told.reason == reason::few_fits) {
      write_fits();
    } else {
      write_different_digits();
    }
  }

 private:
  [[nodiscard]] constexpr bool holds_only_a_carry() const {
    if (!is_one_column() || told.columns.first != said().columns.size || told.contradiction || cancels) return false;
    return sides.left.size == 1 && sides.left[0].role == piece::part::carry_in && has_unknown(sides.left) &&
           is_bare(sides.right) && sides.right.size == 1;
  }

  [[nodiscard]] constexpr bool holds_one_digit() const {
    return is_one_column() && !cancels && !told.contradiction && columns.terms.size == 1 && sides.left.size == 1 &&
           is_bare(sides.left) && is_bare(sides.right);
  }

  // Everything above the line is known, and one place is below it.
  [[nodiscard]] constexpr bool is_plain_addition() const {
    return is_one_column() && !cancels && !has_unknown(sides.left) && can_end_in(sides) && total_of(sides.left) >= 0;
  }

  constexpr void write_plain_addition() const {
    const int64 total = total_of(sides.left);
    const int64 last = total % sheet.base;
    write_label();
    out << (is_bare(sides.left) ? " has only " : ": ");
    is_bare(sides.left) ? write_side(*this, sides.left) : write_worked(*this, sides.left);
    if (!told.contradiction) return write_facts();
    const piece below = sides.right.size == 2 ? sides.right[0] : piece{};
    if (below.unknown != nowhere && !known.open[below.unknown].contains(last)) {
      out << ", so " << names[below.unknown] << " would be " << last;
      write_objection(below.unknown, {last, last});
    } else if (below.unknown == nowhere && below.number != last) {
      out << ", which does not end in " << below.number;
    } else {
      write_objection(said().carry(told.columns.first), {});
    }
  }

  constexpr void write_different_digits() const {
    const int target = term_of(first().unknown);
    write_opening(false);
    out << ". " << names[columns.terms[target == 0 ? 1 : 0].unknown] << " and "
        << names[columns.terms[target == 2 ? 1 : 2].unknown] << (told.contradiction ? " would be equal" : " differ");
    if (!told.contradiction) write_facts();
  }

  constexpr void write_remainder() const {
    const int target = term_of(first().unknown);
    const int64 factor = common_factor(columns, target);
    const bool ends_in = can_end_in(sides) && !is_carry_out(first().unknown);
    write_opening(ends_in);
    const auto is_multiple = [&](const piece& each) {
      return each.unknown != nowhere && each.unknown != first().unknown &&
             !(ends_in && each.role == piece::part::carry_out);
    };
    const side left = pieces_where(sides.left, is_multiple);
    const side right = pieces_where(sides.right, is_multiple);
    const bool are_two = left.size > 0 && right.size > 0;
    out << ". ";
    if (left.size > 0) write_side(*this, left);
    if (are_two) out << " and ";
    if (right.size > 0) write_side(*this, right);
    out << (are_two ? " are " : " is ");
    factor == 2 ? out << "even" : out << (are_two ? "multiples of " : "a multiple of ") << factor;
    if (told.contradiction) {
      out << ", so nothing fits when ";
      return write_fact(first().unknown, first().before);
    }
    equation unhindered = columns;
    unhindered.terms[target].values = known.stated[first().unknown];
    conclude(by_remainder(unhindered, target));
  }

  constexpr void write_fits() const {
    meter unlimited;
    const equation_fits fits(columns, unlimited);
    const proof_term& one = columns.terms[0];
    const proof_term& other = columns.terms[1];
    write_opening(true);
    if (columns.terms.size == 2 && columns.constant == 0 && one.weight == -other.weight &&
        sheet.must_differ(one.unknown, other.unknown)) {
      out << ", but " << names[one.unknown] << " and " << names[other.unknown] << " must differ";
    } else if (told.contradiction) {
      out << ", but nothing fits when ";
      write_open_values(unknowns_but(nowhere));
    } else if (fits.count <= equation_fits::most_listed && (!is_bare(sides.left) || columns.terms.size > 2)) {
      write_each_fit(fits);
      write_facts();
    } else if (told.conclusions.size == 1 || unknowns_but(first().unknown).size == 0) {
      const vector<int> others = unknowns_but(first().unknown);
      if (others.size > 0) out << ", and ";
      write_open_values(others);
      write_facts();
    } else {
      write_facts(is_bare(sides.left) && can_end_in(sides) ? ", so " : ". Of the digits left, that works only if ");
    }
  }

  // A carry out that nothing has narrowed goes without saying.
  [[nodiscard]] constexpr vector<int> unknowns_but(int skipped) const {
    vector<int> shown;
    for (const proof_term& next : columns.terms) {
      const bool is_idle = is_carry_out(next.unknown) && next.values == sheet.unknowns[next.unknown].start;
      if (!is_idle && next.unknown != skipped) shown.push_back(next.unknown);
    }
    return shown;
  }

  // "Only 7 + 5 = 12 and 7 + 6 = 13 fit"
  constexpr void write_each_fit(const equation_fits& fits) const {
    const bool has_known_tens =
        sides.right.size == 2 && sides.right[0].role == piece::part::carry_out && sides.right[1].weight == 1;
    const bool is_total = is_bare(sides.right) || can_end_in(sides) || has_known_tens;
    out << ". Only ";
    for (int fit = 0; fit < fits.count; ++fit) {
      out.separate(fit, fits.count);
      const side left = filled_in(sides.left, told.equation, fits.listed[fit]);
      write_side(*this, left);
      if (is_total && is_bare(left)) continue;
      out << " = ";
      if (is_total) out << total_of(left);
      if (!is_total) write_side(*this, filled_in(sides.right, told.equation, fits.listed[fit]));
    }
    out << (fits.count == 1 ? " fits" : " fit");
  }
};

}  // namespace alphametic::detail::reasoning
