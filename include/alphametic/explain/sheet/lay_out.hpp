// From a puzzle to its worksheet.
#pragma once

#include "../../print/formula.hpp"
#include "drawing.hpp"
#include "relations.hpp"

namespace alphametic::detail::reasoning {

constexpr void take_variables(const puzzle_view& subject, worksheet& sheet) {
  const rules& chosen = subject.rules;
  sheet.base = chosen.base;
  sheet.letters_differ = !chosen.repeats;
  sheet.exclusive = chosen.exclusive;
  sheet.usable = chosen.digits.mask & value_set{0, chosen.base - 1}.mask();
  sheet.shown = chosen.exclusive ? subject.shown : 0;
  sheet.variable_count = subject.variable_count;
  sheet.letter_count = subject.letter_count;
  sheet.form = subject.drawing.form;
  sheet.places.reserve(subject.place_count);
  sheet.places.size = subject.place_count;
  for (int i = 0; i < subject.place_count; ++i) sheet.places.items[i] = subject.places[i];
  sheet.unknowns.reserve(subject.variable_count + 12);
  for (int i = 0; i < subject.variable_count; ++i) {
    sheet.unknowns[add_unknown(sheet, unknown_kind::wildcard, 0, chosen.base - 1)].allowed = subject.allowed[i];
  }
  for (int i = 0; i < subject.letter_count; ++i)
    sheet.unknowns[subject.letters[i].variable].kind = unknown_kind::letter;
  for (int i = 0; i < subject.node_count; ++i) {
    const node& word = subject.nodes[i];
    if (word.op != operation::word || subject.places[word.left] < first_variable) continue;
    sheet.unknowns[subject.places[word.left] - first_variable].starts_word = true;
  }
}

// Returns what is not explained, if anything is not.
constexpr const char* take_relations(const puzzle_view& subject, worksheet& sheet) {
  if (sheet.form == text_form::square_root) return "it is a drawn square root";
  const bool is_drawn = sheet.form == text_form::multiplication || sheet.form == text_form::division;
  if (is_drawn) drawing_layout(subject, sheet).lay_out();
  int last = subject.node_count - 1;
  while (last > 0 && !subject.nodes[last].must_hold) --last;
  relation_layout relations(subject, sheet);
  bool is_simple = true;
  for (int i = is_drawn ? subject.drawing.node_count : 0; i <= last; ++i) {
    if (!subject.nodes[i].must_hold) continue;
    is_simple = relations.take(i, i == last && !sheet.has_product && sheet.sum_count == 0) && is_simple;
  }
  if (!is_simple) return "a relation is not a sum or a product of two words, and has too many letters for a condition";
  return sheet.has_product || sheet.sum_count > 0 ? nullptr : "it has no sum, difference or product of words";
}

constexpr worksheet lay_out(const puzzle_view& subject, text_view text) {
  worksheet sheet;
  sheet.statements.reserve(1);
  take_variables(subject, sheet);
  sheet.refusal = take_relations(subject, sheet);
  for (statement& said : sheet.statements) {
    if (said.shape != shape::condition) continue;
    said.condition.quoted = printing::formula_of({subject, text}, said.condition.origin);
  }
  return sheet;
}

}  // namespace alphametic::detail::reasoning
