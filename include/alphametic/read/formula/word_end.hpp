// Where a word of a formula ends. A *, an x or a dot is a place where no operator can stand, and in doubt elsewhere.
#pragma once

#include "../layout/names.hpp"
#include "../word.hpp"

namespace alphametic::detail::reader {

// Whether a * that stands between two places is one too.
enum class star_habit : unsigned char { unknown, place, times, mixed };

template <on_demand = when_used>
struct word_finder {
  const context& in;
  const line& whole;
  star_habit& stars;
  bool is_unfinished;  // the relation needs more than this word

  [[nodiscard]] constexpr bool may_fill(const cell& at) const {
    if (at.kind != mark::period) return fills_place(at.kind);
    return whole.habits.hides_with_dots || in.text.facts.formulas.hides_with_dots || is_declared(at);
  }

  // The number of its places; one too many are enough to refuse it.
  [[nodiscard]] constexpr int length(const cell* first, bool may_be_spaced) const {
    const bool is_spaced = may_be_spaced && whole.is_spaced && first[1].after_space;
    int count = 1;
    for (; count <= max_word_places; ++count) {
      const cell* const next = first + count;
      const bool is_beside =
          is_spaced ? is_lone(next) && (next->after_space || next->kind != mark::period) : !next->after_space;
      if (!is_beside || !may_fill(*next) || !continues(next, is_spaced)) break;
    }
    return count;
  }

 private:
  [[nodiscard]] constexpr bool is_declared(const cell& at) const { return declared_digits(in.wildcards, at.code) != 0; }

  [[nodiscard]] constexpr bool continues(const cell* at, bool is_spaced) const {
    if (at->kind == mark::star) return star_is_place(at, is_spaced);
    if (is_x(*at)) return x_is_place(at, is_spaced);
    if (at->kind != mark::period || at[1].kind != mark::line_break || at[-1].kind == mark::period) return true;
    return at[-1].kind != mark::question && (is_spaced || in.choose.doubt(cause::ambiguous_dot, at->position));
  }

  [[nodiscard]] constexpr bool x_is_place(const cell* at, bool is_spaced) const {
    const bool has_operand = starts_operand(at[1].kind) || at[1].kind == mark::star;
    const bool stands_out = at->is_small && !whole.has_small_letters && !at[-1].is_small && !at[1].is_small;
    if (!has_operand || (at[1].kind == mark::star && starts_operand(at[2].kind) && !hides_with_stars())) return true;
    if (is_spaced) {
      return is_lone(at + 1) && (is_declared(*at) || !stands_out) &&
             !in.choose.doubt_habit(cause::ambiguous_x, at->position);
    }
    if (at[1].kind == mark::open) return !stands_out && at[-1].kind != mark::numeral;
    return !stands_out || is_declared(*at) || in.choose.doubt_habit(cause::ambiguous_x, at->position);
  }

  [[nodiscard]] constexpr bool hides_with_stars() const {
    return whole.habits.hiding_stars + in.text.facts.formulas.hiding_stars > 0;
  }

  [[nodiscard]] constexpr bool star_is_place(const cell* at, bool is_spaced) const {
    const bool is_pair = at[1].kind == mark::star && at[1].after_space == is_spaced;
    const cell* const next = at + (is_pair ? 2 : 1);
    if (at[-1].kind == mark::star || (is_pair && next->kind == mark::star)) return true;
    if (next->kind == mark::line_break) return !is_unfinished || is_pair || !in.choose.prefer();
    if (!starts_operand(next->kind) && next->kind != mark::minus && next->kind != mark::star) return true;
    if (next->after_space &&
        (past_keyword(next, condition_words) != nullptr || past_keyword(next, "and or find ") != nullptr))
      return true;
    const bool is_enclosed = fills_place(next->kind) && next->after_space == is_spaced;
    // "7** x 3", where x is the operator
    if (is_x(*next) && is_lone(next) && (starts_operand(next[1].kind) || next[1].kind == mark::star)) return true;
    if (next->kind == mark::star && !is_enclosed) return true;
    if (!is_enclosed && next->kind != mark::minus) return false;
    if (is_declared(*at)) return true;
    // A formula with no unknown is no puzzle, so then the stars may be its unknowns.
    if (!hides_with_stars()) return !in.text.facts.has_unknowns && follows_habit(at, true);
    return is_pair || !is_enclosed || follows_habit(at, false);
  }

  // A writer is taken to use all such stars alike, unless the lengths rule that out.
  [[nodiscard]] constexpr bool follows_habit(const cell* at, bool prefers_times) const {
    if (stars == star_habit::unknown && prefers_times)
      stars = in.choose.prefer() ? star_habit::times : star_habit::place;
    if (stars == star_habit::unknown && !in.choose.prefer()) stars = star_habit::mixed;
    if (stars == star_habit::unknown) {
      stars = in.choose.doubt(cause::ambiguous_star, at->position) ? star_habit::place : star_habit::times;
    }
    return stars == star_habit::mixed ? in.choose.doubt(cause::ambiguous_star, at->position)
                                      : stars == star_habit::place;
  }
};

}  // namespace alphametic::detail::reader
