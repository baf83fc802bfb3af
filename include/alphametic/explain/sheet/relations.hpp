// Puts a relation that is written as a formula on a worksheet, in the first form that fits it.
#pragma once

#include "../../plan/linear_form.hpp"
#include "statements.hpp"

namespace alphametic::detail::reasoning {

// A side condition is simple if a reader can try its cases.
inline constexpr int most_condition_variables = 4;
inline constexpr int most_condition_nodes = 40;

class relation_layout {
 public:
  constexpr relation_layout(const puzzle_view& subject, worksheet& sheet) : subject_(subject), sheet_(sheet) {}

  // False if it is no calculation, and not simple either. With `must_calculate`, even M = 1 is a sum.
  constexpr bool take(int index, bool must_calculate) {
    const node& relation = at(index);
    if (relation.op == operation::both) return take(relation.left, false) && take(relation.right, must_calculate);
    if (relation.op != operation::equal) return take_comparison(relation) || take_condition(index);
    if (!must_calculate && (take_digits(relation.left, relation.right) || take_digits(relation.right, relation.left))) {
      return true;
    }
    const bool has_calculation = sheet_.has_product || sheet_.sum_count > 0;
    if (has_calculation && take_condition(index, 2)) return true;
    return take_product(relation.left, relation.right) || take_product(relation.right, relation.left) ||
           take_sum(relation) || take_condition(index);
  }

 private:
  const puzzle_view& subject_;
  worksheet& sheet_;

  [[nodiscard]] constexpr const node& at(int index) const { return subject_.nodes[index]; }

  [[nodiscard]] constexpr bool joins_words(const node& both) const {
    return is_word(at(both.left).op) && is_word(at(both.right).op);
  }

  // M = 1, or SEND = 9567
  constexpr bool take_digits(int letters, int numeral) {
    if (!is_word(at(letters).op) || !is_word(at(numeral).op) || at(letters).right != at(numeral).right) return false;
    const symbol* const names = sheet_.places.items + at(letters).left;
    const symbol* const values = sheet_.places.items + at(numeral).left;
    for (int i = 0; i < at(letters).right; ++i) {
      if (names[i] < first_variable || values[i] >= first_variable) return false;
    }
    for (int i = 0; i < at(letters).right; ++i) {
      const known_digit given{names[i] - first_variable, values[i]};
      bool is_new = true;
      for (const known_digit& earlier : sheet_.known) is_new = is_new && earlier != given;
      if (is_new) sheet_.known.push_back(given);
    }
    return true;
  }

  // AB * C = DEF, or DEF / AB = C if the divisor cannot be 0
  constexpr bool take_product(int calculation, int result) {
    const node& both = at(calculation);
    const bool divides = both.op == operation::divide;
    if ((!divides && both.op != operation::multiply) || !joins_words(both) || !is_word(at(result).op)) return false;
    operand one = operand_of(at(divides ? both.right : both.left));
    operand other = operand_of(at(divides ? result : both.right));
    const symbol lead = sheet_.places[one.first];
    if (divides && (lead < first_variable ? lead == 0 : (subject_.allowed[lead - first_variable] & 1) != 0)) {
      return false;
    }
    // Columns and carries do better on a numeral times a word that is too long to measure.
    const bool has_numeral = small_numeral(subject_, both.left) > 0 || small_numeral(subject_, both.right) > 0;
    if (!divides && has_numeral && one.length + other.length > most_measured_places(sheet_.base)) return false;
    operand& longer = one.length >= other.length ? one : other;
    longer = with_range(sheet_, longer);
    add_product(sheet_, one, other, operand_of(at(divides ? both.left : result))).is_division = divides;
    return true;
  }

  // Words, each perhaps times a numeral, that are added and subtracted.
  constexpr bool take_sum(const node& relation) {
    constexpr int64 most_weight = 40'000;  // so that no equation overflows
    vector<term> terms;
    add_terms(subject_, relation.right, 1, terms);
    const int on_the_right = terms.size;
    add_terms(subject_, relation.left, 1, terms);
    vector<operand> words(terms.size);
    int64 weight = 0;
    for (int i = 0; i < terms.size; ++i) {
      const term scaled = without_numeral(terms.items[i]);
      weight += magnitude(scaled.factor);
      if (!is_word(at(scaled.node).op) || weight > most_weight) return false;
      operand& word = words.items[terms.size - 1 - i];
      word = operand_of(at(scaled.node));
      word.factor = static_cast<int>(scaled.factor);
      word.right_of_equals = i < on_the_right;
    }
    add_sum(sheet_, static_cast<vector<operand>&&>(words));
    return true;
  }

  [[nodiscard]] constexpr term without_numeral(const term& whole) const {
    const node& both = at(whole.node);
    if (both.op != operation::multiply) return whole;
    if (const int64 left = small_numeral(subject_, both.left); left > 0) return {both.right, whole.factor * left};
    if (const int64 right = small_numeral(subject_, both.right); right > 0) return {both.left, whole.factor * right};
    return whole;
  }

  // AB < CD. With one unknown it is a plain condition.
  constexpr bool take_comparison(const node& relation) {
    const bool ascends = relation.op == operation::less || relation.op == operation::less_equal;
    const bool descends = relation.op == operation::greater || relation.op == operation::greater_equal;
    if ((!ascends && !descends) || !joins_words(relation)) return false;
    const bool is_strict = relation.op == operation::less || relation.op == operation::greater;
    add_statement(sheet_, is_strict ? shape::less : shape::at_most,
                  operand_list(operand_of(at(ascends ? relation.left : relation.right)),
                               operand_of(at(ascends ? relation.right : relation.left))));
    const statement& added = sheet_.statements[sheet_.statements.size - 1];
    if (added.variables.size > 1 && added.is_measurable) return true;
    --sheet_.statements.size;
    return false;
  }

  constexpr bool take_condition(int index, int most_variables = most_condition_variables) {
    statement made;
    made.shape = shape::condition;
    made.condition.origin = index;
    int nodes_left = most_condition_nodes;
    if (copy_node(index, made, nodes_left) == nowhere || made.variables.size > most_variables) return false;
    made.condition.nodes[made.condition.nodes.size - 1].must_hold = true;
    sheet_.statements.push_back(static_cast<statement&&>(made));
    return true;
  }

  // Returns the index of the copy, or nowhere if there are too many nodes.
  constexpr int copy_node(int index, statement& into, int& nodes_left) const {
    if (--nodes_left < 0) return nowhere;
    node copy = at(index);
    copy.must_hold = false;
    if (operand_count(copy.op) == 0) copy.left = copy_places(operand_of(copy), into);
    if (operand_count(copy.op) > 0) copy.left = copy_node(copy.left, into, nodes_left);
    if (operand_count(copy.op) > 1) copy.right = copy_node(copy.right, into, nodes_left);
    into.condition.nodes.push_back(copy);
    return nodes_left < 0 ? nowhere : into.condition.nodes.size - 1;
  }

  constexpr int copy_places(const operand& word, statement& into) const {
    note_variables(sheet_, word, into);
    for (int i = 0; i < word.length; ++i) {
      symbol held = sheet_.places[word.first + i];
      if (held >= first_variable) {
        int own = 0;
        while (into.variables[own] != held - first_variable) ++own;
        held = static_cast<symbol>(first_variable + own);
      }
      into.condition.places.push_back(held);
    }
    return into.condition.places.size - word.length;
  }
};

}  // namespace alphametic::detail::reasoning
