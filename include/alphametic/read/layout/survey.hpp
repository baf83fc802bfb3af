// Goes down the first lines of a text to find a stack or a drawing: which it is, its rows, and where it ends.
#pragma once

#include "../costs.hpp"
#include "../draft.hpp"
#include "row.hpp"

namespace alphametic::detail::reader {

template <on_demand Use>
struct survey_state {
  int at = 0;              // the next line
  int rows_to_total = 0;   // up to the latest row under a rule
  mark sign = mark::none;  // from a line of its own
  bool after_rule = false;
  bool has_total = false;    // a row has come under a rule
  bool adds = false;         // there is a sign above the first rule that no multiplication has
  bool awaits_word = false;  // the last row could wrap as a formula
  bool needs_stack = false;  // the rows could not be a wrapped formula
  bool is_over = false;
};

// A sign, or a lone dash that stands apart from the other strokes.
template <on_demand Use>
constexpr mark sign_on_rule(const cell<Use>* cells, const line<Use>& rule) {
  const cell<Use>* const first = cells + rule.first;
  const cell<Use>* const last = cells + rule.stop - 1;
  const cell<Use>& sign = is_stroke(first->kind) ? *last : *first;
  if (may_be_times(sign)) return mark::times;
  if (rule.signs > 0) return is_row_sign(sign.kind) && !is_stroke(sign.kind) ? sign.kind : mark::none;
  if (rule.strokes < 3) return mark::none;
  const bool opens =
      first->kind == mark::minus && !first[2].after_space &&
      (first[1].after_space || (last->kind != mark::minus && (first[1].code == '_' || first[1].code == '=')));
  return opens || (last->kind == mark::minus && last->after_space && !last[-1].after_space) ? mark::minus : mark::none;
}

template <on_demand Use>
struct surveyor : scanned_text<Use> {
  using mark = late<detail::mark, Use>;
  using cell = reader::cell<Use>;

  using base = scanned_text<Use>;
  using base::cells, base::lines, base::line_count, base::facts;

  row<Use>* rows;
  figure<Use>& found;
  survey_state<Use>& now;
  late<draft, Use>& out;

  constexpr bool is_done() const { return now.is_over; }

  constexpr int step() {
    if (now.at == line_count) {
      conclude();
      return cost::line;
    }
    const line<Use>& next = lines[now.at];
    if (!take_line(next)) conclude();
    ++now.at;
    const int size = next.stop - next.first;
    return cost::line + cost::row_cell * (size < 4 * max_word_places ? size : 4 * max_word_places);
  }

 private:
  constexpr bool has_bracket() const { return found.total != nowhere; }

  // Whether one follows the row that stops at this cell.
  constexpr bool has_condition(int stop, const line<Use>& whole) const {
    return whole.compares && (cells[stop].kind == mark::open || is_keyword(cells + stop));
  }

  // These say whether the figure may go on.
  constexpr bool take_line(const line<Use>& next) {
    const cell* const first = cells + next.first;
    const bool is_single = next.stop == next.first + 1;
    if (is_rule(next, facts.rows_have_dots)) return take_rule(sign_on_rule(cells, next));
    if (is_single && is_stroke(first->kind) && (has_bracket() || first->kind == mark::stroke)) return take_rule({});
    if (is_single && (first->kind == mark::bar || is_row_sign(first->kind))) {
      if (first->kind != mark::bar && found.row_count > 0) now.sign = first->kind;
      return true;
    }
    const row_shape<Use> shape = shape_of(next);
    const bool is_comment = is_hashed(cells, next) && first[1].after_space && is_ragged(cells, shape.word);
    if (shape.is_row && !is_comment) return take_row(shape) && !has_condition(shape.stop, next);
    if (is_hashed(cells, next) && !next.habits.hides_with_hash) return true;
    if (is_title(cells, next) && found.top_rows == 0 && found.rules == 0 && !has_bracket()) {
      found.row_count = 0;
      return true;
    }
    // What is neither a row nor a relation, and has a rule below it, was meant as a row. So was the total.
    const bool is_within = now.at < facts.last_rule && found.row_count > 0;
    const bool is_total = now.after_rule && !now.has_total && found.top_rows > 1;
    if (((is_within && !next.compares) || is_total) && !is_title(cells, next)) {
      out.fail(next.stray != 0 ? cause::unexpected_character : cause::misplaced_line,
               next.stray != 0 ? cells[next.stray].position : first->position);
    }
    return false;
  }

  // A bracket needs a quotient; without one, "2)" is a list label.
  constexpr row_shape<Use> shape_of(const line<Use>& next) const {
    const cell* const first = cells + next.first;
    if (first->kind == mark::letter &&
        ((cells[next.stop - 1].kind == mark::close && call_at(first).parenthesis != nullptr) || is_keyword(first)))
      return {};
    row_parser<Use> parser(*this, next);
    const row_shape<Use> shape = parser.parse(next.first);
    const bool has_quotient = shape.quotient.count > 0 || (found.row_count > 0 && !(now.awaits_word && facts.compares));
    if (shape.is_row && (shape.bracket == mark::none || has_quotient)) return shape;
    const row_shape<Use> labelled = parser.parse(static_cast<int>(past_list_label(first) - cells));
    return labelled.bracket == mark::none || labelled.quotient.count > 0 ? labelled : row_shape<Use>{};
  }

  constexpr bool take_rule(mark sign) {
    if (found.row_count == 0 || now.after_rule) return true;
    if (sign == mark::none) sign = now.sign;
    now.sign = mark::none;
    now.after_rule = true;
    now.awaits_word = false;
    if (found.rules++ == 0 && sign != mark::none) {
      note_sign(sign);
      found.common_sign = sign;
    } else if (sign != mark::none && !has_bracket() && (now.adds || found.rules > 2)) {
      // Under a running total, a sign on the rule could belong to any row.
      out.fail(cause::ambiguous_sign, cells[lines[now.at].first].position);
    }
    take_lone_times();
    return true;
  }

  // An x on a line of its own, between two rows and not under their last place.
  constexpr void take_lone_times() {
    if (found.rules != 1 || found.row_count != 3 || rows[1].word.count != 1 || found.has_signs) return;
    const cell& lone = cells[rows[1].first];
    if (!may_be_times(lone) || (lone.edge >= cells[rows[0].stop - 1].edge && lone.edge >= cells[rows[2].stop - 1].edge))
      return;
    rows[1] = rows[2];
    rows[1].lead = mark::times;
    found.row_count = found.top_rows = 2;
    note_sign(mark::times);
  }

  constexpr void note_sign(mark sign) {
    if (sign == mark::none || sign == mark::equal) return;
    found.has_signs = true;
    now.adds |= sign != mark::times;
  }

  constexpr bool take_row(row_shape<Use> shape) {
    if (shape.bracket != mark::none) return take_bracket(shape);
    if (shape.lead == mark::none) shape.lead = now.sign;
    if (has_bracket()) {
      const bool is_comment = cells[shape.first].kind == mark::hash &&
                              cells[shape.first].edge < cells[rows[found.total].word.first].edge &&
                              lines[now.at].has_small_letters;
      if (shape.trail != mark::none && shape.trail != mark::minus) return false;
      if (!is_comment) add_row(shape, shape.word);
      return true;
    }
    if (found.rules == 0) return take_top_row(shape);
    const bool is_total = now.after_rule;
    if (!is_total && found.rules == 1 && now.at < facts.last_rule && may_multiply()) drop_fillers(shape.word);
    add_row(shape, shape.word);
    if (is_total) now.rows_to_total = found.row_count;
    now.has_total = true;
    return !(is_total && found.rules == 2 && may_multiply());
  }

  // Schools fill the places that a partial product is shifted by with a small x.
  constexpr void drop_fillers(span& word) const {
    if (found.has_inner_x || lines[now.at].has_small_letters) return;
    const cell* const first = cells + word.first;
    while (word.count > 1 && !is_x(*first) && first[word.count - 1].is_small) --word.count;
  }

  constexpr bool take_top_row(const row_shape<Use>& shape) {
    const bool follows_equal = found.row_count > 0 && rows[found.row_count - 1].trail == mark::equal;
    if (add_row(shape, shape.word).may_be_comment) return true;
    const cell* const first = cells + shape.word.first;
    const cell& last = first[shape.word.count - 1];
    const bool is_first = found.top_rows++ == 0;
    const bool opens_with_times = first->kind == mark::star || (is_x(*first) && first[1].after_space);
    now.needs_stack |= lines[now.at].is_spaced;
    now.needs_stack |= !is_first && !now.awaits_word && shape.lead == mark::none && !opens_with_times;
    now.awaits_word = shape.trail != mark::none ||
                      (shape.word.count > 1 && (last.kind == mark::star || (is_x(last) && last.after_space)) &&
                       !lines[now.at].is_spaced && !may_be_times(*first));
    now.rows_to_total = found.row_count;
    note_sign(shape.lead);
    note_sign(shape.trail);
    found.common_sign = shape.trail;
    return is_first || (shape.lead != mark::equal && !follows_equal);
  }

  constexpr bool take_bracket(const row_shape<Use>& shape) {
    const int above = shape.quotient.count > 0 ? 0 : 1;
    if (has_bracket() || found.top_rows > above) {
      if (!has_bracket() && !now.needs_stack) return false;
      out.fail(cause::misplaced_line, cells[has_bracket() ? shape.first : rows[0].first].position);
      return false;
    }
    found.form = shape.bracket == mark::root ? text_form::square_root : text_form::division;
    found.multiplier = found.first_row = found.row_count - above;
    if (shape.divisor.count > 0) {
      found.factor = found.row_count;
      add_row(shape, shape.divisor);
    }
    found.total = found.row_count;
    add_row(shape, shape.word);
    if (above == 0) {
      found.multiplier = found.row_count;
      add_row(shape, shape.quotient);
    }
    found.first_working = found.row_count;
    return true;
  }

  constexpr const row<Use>& add_row(const row_shape<Use>& shape, span word) {
    const cell* const first = cells + word.first;
    bool has_inner_hash = false;
    for (const cell* at = first; at != first + word.count; ++at) {
      found.is_wide |= at->is_wide;
      found.has_inner_x |= at != first && is_x(*at);
      found.has_inner_star |= at != first && at->kind == mark::star;
      has_inner_hash |= at != first && at->kind == mark::hash;
      found.has_inner_dot |= at != first && at->kind == mark::period && at[-1].kind != mark::period;
    }
    found.has_inner_hash |= has_inner_hash || (first->kind == mark::hash && word.first != lines[now.at].first);
    row<Use>& added = rows[found.row_count++] = shape;
    added.word = word;
    added.after_rule = now.after_rule;
    added.may_be_comment = is_hashed(cells, lines[now.at]) && !has_inner_hash;
    added.line = now.at;
    now.after_rule = false;
    now.sign = mark::none;
    return added;
  }

  constexpr bool may_multiply() const { return !now.adds && found.top_rows <= 2; }

  constexpr void conclude() {
    now.is_over = true;
    if (!has_bracket()) conclude_stack();
    if (found.form == text_form::formulas) {
      found = {};
      return;
    }
    const row<Use>& last = rows[found.row_count - 1];
    const bool goes_on = has_condition(last.stop, lines[last.line]);
    found.next_line = goes_on ? last.line : last.line + 1;
    found.next_cell = goes_on ? last.stop : lines[last.line].stop + 1;
  }

  constexpr void conclude_stack() {
    int top = 0;
    while (top < found.row_count && top < max_word_places && !rows[top].after_rule) ++top;

    // The rule over the total may be missing, if there are enough rows to show that.
    const bool has_working = found.rules == 2
                                 ? now.rows_to_total > top + 1
                                 : found.row_count > top + 2 && rows[found.row_count - 1].lead == mark::none;
    if (now.has_total && top < max_word_places && has_working && top >= 2 && may_multiply()) {
      found.form = text_form::multiplication;
      found.first_row = top - 2;
    } else if (found.rules > 0 ? now.has_total : is_bare_stack()) {
      found.form = text_form::stack;
      found.row_count = now.rows_to_total;
      if (found.rules == 0) {
        --found.top_rows;
        found.common_sign = mark::none;
      }
    }
  }

  // Rows with no rule are a stack only if they cannot be a wrapped formula or a list of bare words.
  constexpr bool is_bare_stack() const {
    return now.needs_stack && found.top_rows > 2 && (rows[0].may_be_comment || !is_ragged(cells, rows[0].word));
  }
};

}  // namespace alphametic::detail::reader
