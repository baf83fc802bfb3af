// Reads a stack or a drawing, a row at a time.
#pragma once

#include "division.hpp"
#include "multiplication.hpp"
#include "stack.hpp"

namespace alphametic::detail::reader {

// A drawing is gone over three times: for its words, for their relations, and to compare its products.
enum class figure_pass : unsigned char { start, words, relations, products, done };

template <on_demand Use>
struct figure_state {
  figure<Use> shape{};  // as this reading takes it
  figure_pass pass = figure_pass::start;
  int next = 0;  // row
  stack_state<Use> stack{};
  working_state<Use> working{};
};

template <on_demand Use>
struct figure_reader : figure_rows<Use> {
  using base = figure_rows<Use>;
  using base::lines, base::fail, base::doubt, base::prefer, base::out, base::path, base::start_of, base::left_edge,
      base::right_edge;
  using base::may_open_with_times, base::opens_apart, base::add_row_word, base::shape, base::rows;

  figure_state<Use>& now;

  constexpr bool is_done() const { return now.pass == figure_pass::done; }

  constexpr int step() {
    if (now.pass == figure_pass::start) {
      start();
    } else if (now.pass == figure_pass::words) {
      take_word(now.next++);
    } else if (now.pass == figure_pass::relations) {
      shape.form == text_form::multiplication ? multiplication().take_row(now.next++) : division().take_row(now.next++);
    } else {
      multiplication().compare_products(now.next++);
    }
    if (!out.has_failed()) move_on();
    const int digits = shape.total == nowhere ? 0 : rows[shape.total].word.count;
    return cost::line + cost::row_cell * digits;
  }

 private:
  constexpr multiplication_reader<Use> multiplication() const { return {{*this, now.working}}; }
  constexpr division_reader<Use> division() const { return {{*this, now.working}}; }

  constexpr void start() {
    figure<Use>& taken = now.shape;
    if (taken.is_one_line && !is_one_line_drawing()) taken = {};
    if (taken.form == text_form::stack && is_multiplication_without_rules()) taken.form = text_form::multiplication;
    if (taken.form == text_form::multiplication) {
      taken.factor = taken.first_row;
      taken.multiplier = taken.first_row + 1;
      taken.first_working = taken.first_row + 2;
      taken.total = taken.row_count - 1;
    }
    now.pass = taken.form == text_form::formulas ? figure_pass::done : figure_pass::words;
    now.next = taken.first_row;
    if (taken.total == nowhere) return;
    now.working.is_as_drawn = !taken.is_one_line && prefer() != lines_up_by_chance();
    if (taken.form == text_form::multiplication) multiplication().choose_style();
    // Columns that are sound are believed, though they allow no solution.
    out.is_impossible |= !now.working.is_as_drawn && path.has_lined_up && !has_lost_indent();
  }

  // Rows that have all lost their indent may look as if they started from another digit than the last.
  constexpr bool lines_up_by_chance() const {
    return has_lost_indent() && right_edge(shape.first_working) < right_edge(shape.total) &&
           left_edge(shape.factor) == left_edge(shape.total) && right_edge(shape.factor) != right_edge(shape.total);
  }

  constexpr bool has_lost_indent() const {
    if (shape.form != text_form::multiplication) return false;
    const int first = shape.first_working;
    const int last = shape.total - 1;
    return (left_edge(first) == left_edge(shape.total) && left_edge(last) == left_edge(first)) ||
           (first != last && right_edge(first) == right_edge(last));
  }

  // It is also a chain of equations. A drawing in that form has several products and no wildcards, and a
  // multiplication has only letters. That is printed without spaces, so with them the chain comes first.
  constexpr bool is_one_line_drawing() const {
    const bool multiplies = shape.form == text_form::multiplication;
    const bool is_typical = multiplies ? !shape.has_digits : shape.row_count >= shape.first_working + 4;
    if (!is_typical || shape.has_wildcards) return !prefer();
    return multiplies && start_of(3)->after_space ? !doubt(cause::ambiguous_chain, start_of(0)) : prefer();
  }

  // Two factors, two partial products and a total make five rows. Staggered rows are never added as they stand.
  constexpr bool is_multiplication_without_rules() const {
    const int count = shape.row_count;
    const bool may_be = count >= 5 && count <= max_word_places + 3 && shape.rules <= 1 && shape.top_rows == count - 1;
    const bool has_times = count >= 5 && (rows[1].lead == mark::times || rows[0].trail == mark::times ||
                                          (may_open_with_times(1) && opens_apart(1)));
    if (may_be && has_times && rows[2].lead == mark::none && rows[1].trail == mark::none && !may_open_with_times(2))
      return true;
    if (shape.has_signs || shape.top_rows != count - 1 || count > max_word_places + 3) return false;
    if ((!may_be && may_open_with_times(1)) || !is_staggered()) return may_be && !prefer();
    if (!may_be || prefer()) fail(cause::staggered_rows, start_of(count - 2));
    return true;
  }

  constexpr bool is_staggered() const {
    const int total = shape.row_count - 1;
    const int first = total >= 4 ? 2 : total - 2;
    if (first < 0 || lines[rows[first].line].quotes > 0) return false;
    bool steps_left = right_edge(first) == right_edge(total);
    bool steps_right = right_edge(total - 1) == right_edge(total) && first > 0;
    bool is_flush_left = left_edge(first) == left_edge(total);
    for (int i = first + 1; i < total; ++i) {
      steps_left &= right_edge(i) < right_edge(i - 1);
      steps_right &= right_edge(i) > right_edge(i - 1);
      is_flush_left &= left_edge(i) == left_edge(total);
    }
    return (steps_left || steps_right) && !(is_flush_left && left_edge(first > 0 ? 1 : 0) == left_edge(total));
  }

  constexpr void take_word(int index) {
    if (shape.form == text_form::stack) return stack_reader<Use>{*this, now.stack}.take_row(index);
    const bool multiplies = shape.form == text_form::multiplication;
    const int word = add_row_word(index, multiplies && multiplication().opens_with_times(index),
                                  multiplies || !division().is_zero_remainder(index));
    if (index == shape.factor) out.drawing.factor = word;
    if (index == shape.multiplier) out.drawing.multiplier = word;
    if (index == shape.total) out.drawing.total = word;
  }

  constexpr void move_on() {
    drawing& drawn = out.drawing;
    if (now.pass == figure_pass::words && now.next == shape.row_count && shape.form != text_form::stack) {
      multiplication().add_powers();
      now.pass = figure_pass::relations;
      now.next = shape.first_row;
    }
    if (now.pass == figure_pass::done || (now.pass != figure_pass::products && now.next < shape.row_count)) return;
    if (now.pass != figure_pass::products) now.next = 0;
    now.pass = now.next < drawn.row_count ? figure_pass::products : figure_pass::done;
    drawn.form = shape.form;
    drawn.node_count = out.node_count;
    drawn.is_wide = shape.is_wide;
    if (shape.form != text_form::stack && !now.working.is_as_drawn) drawn.line_count = 0;
  }
};

}  // namespace alphametic::detail::reader
