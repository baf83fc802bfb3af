// What may stand before a formula on its line, and the lines that hold none.
#pragma once

#include "../context.hpp"
#include "../layout/names.hpp"

namespace alphametic::detail::reader {

template <on_demand Use>
struct margin : context<Use> {
  using cell = reader::cell<Use>;

  using base = context<Use>;
  using base::cells, base::facts, base::doubt, base::doubt_habit;

  const line<Use>& whole;

  // A line that starts with # is one, unless # hides digits in this text.
  constexpr bool is_comment() const {
    const cell* const first = cells + whole.first;
    const bool hides = whole.compares && (facts.formulas.hides_with_hash || !whole.has_letters) && whole.strokes < 9;
    return first->kind == mark::hash &&
           (!hides || (first[1].after_space && is_place(first[1].kind) && !whole.is_spaced));
  }

  // A form that is not read, if the line shows one.
  constexpr cause foreign_form() const {
    if (whole.has_backslash) return cause::latex_text;
    const bool is_starred = cells[whole.first].kind == mark::star && cells[whole.stop - 1].kind == mark::star;
    if (is_starred && whole.has_letters && whole.habits.hiding_stars == 2) return cause::ambiguous_emphasis;
    return is_any(cells[whole.first].kind, "|<") && is_any(cells[whole.stop - 1].kind, "|>") ? cause::table_text
                                                                                             : cause::none;
  }

  // Past a bullet, a list label and a title.
  constexpr const cell* end() const {
    const cell* const first = cells + whole.first;
    const cell* const at = past_list_label(is_bullet(first) ? first + 1 : first);
    const cell* const colon = cells + whole.colon;
    return colon > at && whole.is_wordy && past_name(at, keywords) != colon ? colon + 1 : at;
  }

 private:
  constexpr bool is_bullet(const cell* at) const {
    if (at->kind == mark::bullet || at->kind == mark::arrow || at->code == U'\u2022') return true;
    if (!at[1].after_space || !starts_operand(at[1].kind)) return false;
    if (at->kind == mark::minus) return !doubt_habit(cause::ambiguous_bullet, at);
    if (at->kind != mark::star) return at->kind == mark::times || is_any(at->kind, "+>");
    return !((whole.is_spaced && is_lone(at + 1)) || is_times_x(at + 1)) || doubt(cause::ambiguous_star, at);
  }
};

}  // namespace alphametic::detail::reader
