// Where a word of a formula ends. A *, an x or a dot is a place where no operator can stand, and in doubt elsewhere.
#pragma once

#include "../context.hpp"
#include "../layout/names.hpp"
#include "state.hpp"

namespace alphametic::detail::reader {

template <on_demand Use>
struct word_finder : context<Use> {
  using cell = reader::cell<Use>;
  using star_habit = late<reader::star_habit, Use>;

  using base = context<Use>;
  using base::facts, base::out, base::doubt, base::prefer, base::doubt_habit, base::declared_digits;

  const line<Use>& whole;
  star_habit& stars;

  constexpr bool may_fill(const cell* at) const {
    if (at->kind != mark::period) return fills_place(at->kind);
    return whole.habits.hides_with_dots || facts.formulas.hides_with_dots;
  }

  // The number of its places; one too many are enough to refuse it.
  constexpr int length(const cell* first, bool may_be_spaced) const {
    const bool is_spaced = may_be_spaced && whole.is_spaced && first[1].after_space;
    const cell* end = first + 1;
    while (end - first <= max_word_places && end->after_space == is_spaced && may_fill(end) &&
           (!is_spaced || is_lone(end)) && is_place_here(end)) {
      ++end;
    }
    return static_cast<int>(end - first);
  }

 private:
  constexpr bool is_place_here(const cell* at) const {
    if (at->kind == mark::star) return star_is_place(at);
    if (is_x(*at)) return x_is_place(at);
    const bool may_stop = at->kind == mark::period && ends_line(at) && !at->after_space && at[-1].kind != mark::period;
    return !may_stop || (at[-1].kind != mark::question && doubt(cause::ambiguous_dot, at));
  }

  constexpr bool hides_with_stars() const { return whole.habits.hiding_stars + facts.formulas.hiding_stars > 0; }

  constexpr bool x_is_place(const cell* at) const {
    if (!starts_operand(at[1].kind) && !(at[1].kind == mark::star && hides_with_stars())) return true;
    const bool stands_out = at->is_small && !whole.has_small_letters && !at[-1].is_small && !at[1].is_small &&
                            declared_digits(at->code) == 0;
    if (at->after_space) return is_lone(at + 1) && !stands_out && !doubt_habit(cause::ambiguous_x, at);
    if (at[1].kind == mark::open) return !stands_out && at[-1].kind != mark::numeral;
    if (stands_out) return doubt_habit(cause::ambiguous_x, at);
    // Beside a digit it may be the operator that the line lacks.
    const bool has_digit = at[-1].kind == mark::numeral || at[1].kind == mark::numeral;
    const bool has_another_sign = whole.signs > 1 || whole.signs + whole.strokes > 2;
    return !has_digit || has_another_sign || declared_digits(at->code) != 0 || prefer();
  }

  constexpr bool star_is_place(const cell* at) const {
    const bool is_pair = at[1].kind == mark::star && at[1].after_space == at->after_space;
    const cell* const next = at + (is_pair ? 2 : 1);
    if (next->kind == mark::line_break && !is_pair && !whole.compares) return !prefer();  // the formula may wrap
    const bool has_operand = (starts_operand(next->kind) || next->kind == mark::minus) &&
                             !(hides_with_stars() && is_times_x(next)) && !(next->after_space && is_keyword(next));
    if (at[-1].kind == mark::star || !has_operand) return true;
    const bool is_enclosed = fills_place(next->kind) && next->after_space == at->after_space;
    if (!is_enclosed && next->kind != mark::minus) return false;
    // A formula with no unknown is no puzzle, so then the stars may be its unknowns.
    if (!hides_with_stars()) {
      const bool has_unknowns = out.variable_count > 0 || facts.has_boxes || facts.question_marks > 0 ||
                                facts.formulas.hides_with_hash ||
                                (out.rules.wildcard.length > 0 && declared_digits('*') == 0);
      if (stars == star_habit::unknown) stars = has_unknowns || prefer() ? star_habit::operators : star_habit::places;
      return stars == star_habit::places;
    }
    if (is_pair || !is_enclosed || whole.has_times || declared_digits('*') != 0) return true;
    // A writer is taken to use all such stars alike, unless the lengths rule that out.
    if (stars == star_habit::unknown) stars = prefer() ? star_habit::alike : star_habit::mixed;
    return stars != star_habit::mixed ? doubt_habit(cause::ambiguous_star, at) : doubt(cause::ambiguous_star, at);
  }
};

}  // namespace alphametic::detail::reader
