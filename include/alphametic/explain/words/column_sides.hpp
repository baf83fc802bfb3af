// The two sides of an equation as a person would write them: a column in its own order, with known digits put in.
#pragma once

#include "notation.hpp"

namespace alphametic::detail::reasoning {

// weight * an unknown, or weight * a number
struct piece {
  enum class part : unsigned char { plain, carry_in, carry_out };

  int unknown = nowhere;
  int64 number = 0;
  int64 weight = 1;
  part role = part::plain;
};

using side = vector<piece>;

struct column_sides {
  side left;  // the addends
  side right;
};

constexpr void add_piece(side& to, piece added, const board& known, bool merges) {
  if (added.unknown != nowhere && known.knows(added.unknown)) {
    added.number = known.open[added.unknown].low;
    added.unknown = nowhere;
  }
  if (added.unknown == nowhere && added.role != piece::part::plain && added.number == 0) return;
  if (added.unknown == nowhere && (merges || added.role == piece::part::carry_out)) {
    added = {.number = added.number * added.weight, .role = added.role};
  }
  for (piece& earlier : to) {
    if (!merges || earlier.unknown != added.unknown || earlier.role != added.role) continue;
    added.unknown == nowhere ? earlier.number += added.number : earlier.weight += added.weight;
    return;
  }
  to.push_back(added);
}

constexpr column_sides sides_of_column(const board& known, const statement& sum, int number) {
  constexpr int most_listed = 8;
  const worksheet& sheet = *known.sheet;
  const bool merges = sum.operands.size > most_listed;
  const piece carry_out{.unknown = sum.carry(number), .weight = sheet.base, .role = piece::part::carry_out};
  column_sides sides;
  if (known.knows(carry_out.unknown)) add_piece(sides.right, carry_out, known, false);
  for (const operand& word : sum.operands) {
    if (number <= word.shift || number > word.shift + word.length) continue;
    const symbol held = sheet.place(word, number - 1 - word.shift);
    const piece place{.unknown = held < first_variable ? nowhere : held - first_variable,
                      .number = held,
                      .weight = magnitude(word.factor)};
    add_piece(word.is_addend ? sides.left : sides.right, place, known, merges);
  }
  add_piece(sides.left, {.unknown = sum.carry(number - 1), .role = piece::part::carry_in}, known, false);
  if (!known.knows(carry_out.unknown)) add_piece(sides.right, carry_out, known, false);
  return sides;
}

constexpr column_sides sides_of_equation(const proof_equation& said) {
  column_sides sides;
  for (int pass = 0; pass < 2; ++pass) {
    for (const proof_term& next : said.terms) {
      if ((next.kind == unknown_kind::carry) != (pass == 1)) continue;
      (next.weight > 0 ? sides.left : sides.right)
          .push_back({.unknown = next.unknown, .weight = magnitude(next.weight)});
    }
  }
  if (said.constant != 0)
    (said.constant > 0 ? sides.left : sides.right).push_back({.number = magnitude(said.constant)});
  return sides;
}

template <class Test>
constexpr side pieces_where(const side& all, Test is_wanted) {
  side some;
  for (const piece& each : all) {
    if (is_wanted(each)) some.push_back(each);
  }
  return some;
}

// Takes away what stands on both sides. False if nothing does.
constexpr bool cancel_letters(column_sides& sides) {
  bool cancels = false;
  for (piece& one : sides.left) {
    for (piece& other : sides.right) {
      if (one.unknown == nowhere || one.unknown != other.unknown) continue;
      const int64 common = one.weight < other.weight ? one.weight : other.weight;
      one.weight -= common;
      other.weight -= common;
      cancels = true;
    }
  }
  const auto is_left = [](const piece& each) { return each.weight != 0; };
  if (cancels) sides = {pieces_where(sides.left, is_left), pieces_where(sides.right, is_left)};
  return cancels;
}

constexpr bool has_unknown(const side& pieces) {
  for (const piece& each : pieces) {
    if (each.unknown != nowhere) return true;
  }
  return false;
}

// One unknown or one number, with no arithmetic.
constexpr bool is_bare(const side& pieces) { return pieces.size == 0 || (pieces.size == 1 && pieces[0].weight == 1); }

// "S + 1 + carry"
constexpr void write_side(const notation& pen, const side& pieces) {
  if (pieces.size == 0) pen.out << 0;
  for (int i = 0; i < pieces.size; ++i) {
    const piece& each = pieces[i];
    if (i > 0) pen.out << " + ";
    if (each.weight != 1) pen.out << each.weight << times_sign;
    if (each.unknown == nowhere) {
      pen.out << (each.number < 0 ? "(" : "") << each.number << (each.number < 0 ? ")" : "");
      if (each.role == piece::part::carry_in) pen.out << " carried";
    } else if (each.role == piece::part::plain) {
      pen.out << pen.names[each.unknown];
    } else {
      pen.out << (each.role == piece::part::carry_in ? "carry" : "(carry out)");
    }
  }
}

// Puts in values, which are given by term of the equation.
constexpr side filled_in(side pieces, const proof_equation& said, const int* values) {
  for (piece& each : pieces) {
    for (int i = 0; i < said.terms.size; ++i) {
      if (said.terms[i].unknown == each.unknown) each.number = values[i];
    }
    each.unknown = nowhere;
    each.role = piece::part::plain;
  }
  return pieces;
}

constexpr int64 total_of(const side& numbers) {
  int64 total = 0;
  for (const piece& each : numbers) total += each.weight * each.number;
  return total;
}

// "9 + 1 + 1 = 11". A long side is not written a second time.
constexpr void write_worked(const notation& pen, const side& numbers) {
  constexpr int most_worked = 9;
  if (!is_bare(numbers) && numbers.size <= most_worked) {
    write_side(pen, numbers);
    pen.out << " = ";
  }
  pen.out << total_of(numbers);
}

}  // namespace alphametic::detail::reasoning
