// Finds the sum and the known digits among the relations of a puzzle.
#pragma once

#include "column_sum.hpp"

namespace alphametic::detail::reasoning {

// Takes `M = 1` or `9567 = SEND` as known digits. False for any other relation.
constexpr bool take_known_digits(const puzzle_view& source, const node& relation, column_sum& sum) {
  node word = source.nodes[relation.left];
  node numeral = source.nodes[relation.right];
  if (word.op != operation::word || numeral.op != operation::word) return false;
  if (source.places[word.left] < first_variable) word = numeral, numeral = source.nodes[relation.left];
  if (word.right != numeral.right) return false;
  for (int i = 0; i < word.right; ++i) {
    if (source.places[word.left + i] < first_variable || source.places[numeral.left + i] >= first_variable)
      return false;
  }
  for (int i = 0; i < word.right; ++i) {
    const known_digit given{source.places[word.left + i] - first_variable, source.places[numeral.left + i]};
    bool is_new = true;
    for (const known_digit& earlier : sum.known) is_new = is_new && earlier != given;
    if (is_new) sum.known.push_back(given);
  }
  return true;
}

// Lists the words on one side of the equals sign. False if it does more than add and subtract.
constexpr bool take_words(const puzzle_view& source, int root, bool right_of_equals, vector<sum_word>& words) {
  struct operand {
    int index = 0;
    bool subtracted = false;
  };
  vector<operand> waiting;
  waiting.push_back({root, false});
  while (waiting.size > 0) {
    const operand next = waiting[--waiting.size];
    const node& part = source.nodes[next.index];
    if (part.op == operation::word) {
      words.push_back({part.left, part.right, right_of_equals, next.subtracted});
    } else if (part.op == operation::negate) {
      waiting.push_back({part.left, !next.subtracted});
    } else if (part.op == operation::add || part.op == operation::subtract) {
      waiting.push_back({part.right, next.subtracted != (part.op == operation::subtract)});
      waiting.push_back({part.left, next.subtracted});
    } else {
      return false;
    }
  }
  return true;
}

constexpr void place_in_column(column& target, symbol place, bool above) {
  ++(above ? target.places_above : target.places_below);
  if (place < first_variable) {
    (above ? target.shown_above : target.shown_below) += place;
    return;
  }
  int i = 0;
  while (i < target.entries.size && target.entries.items[i].variable != place - first_variable) ++i;
  if (i == target.entries.size) target.entries.push_back({place - first_variable});
  ++(above ? target.entries.items[i].above : target.entries.items[i].below);
}

constexpr void fill_columns(column_sum& sum) {
  int on_the_left = 0;
  int width = 0;
  for (const sum_word& word : sum.words) {
    on_the_left += word.right_of_equals == word.subtracted ? 1 : 0;
    if (word.length > width) width = word.length;
  }
  sum.columns = vector<column>(width);
  for (sum_word& word : sum.words) {
    word.addend = (word.right_of_equals == word.subtracted) == (2 * on_the_left >= sum.words.size);
    for (int i = 0; i < word.length; ++i) {
      place_in_column(sum.columns.items[i], sum.places.items[word.first + word.length - 1 - i], word.addend);
    }
  }
}

constexpr void take_rules(const puzzle_view& source, column_sum& sum) {
  const rules& chosen = source.rules;
  sum.base = chosen.base;
  sum.exclusive = chosen.exclusive;
  sum.allowed = chosen.digits.mask & value_set{0, chosen.base - 1}.mask();
  sum.shown = chosen.exclusive ? source.shown : 0;
  sum.never_zero = vector<bool>(source.variable_count);
  for (int i = 0; i < source.node_count && chosen.zero != leading_zero::allowed; ++i) {
    const node& word = source.nodes[i];
    if (word.op != operation::word || source.places[word.left] < first_variable) continue;
    if (word.right > 1 || chosen.zero == leading_zero::never) {
      sum.never_zero[source.places[word.left] - first_variable] = true;
    }
  }
}

// False unless the puzzle is one sum or difference, with nothing beside it but known digits.
constexpr bool lay_out(const puzzle_view& source, column_sum& sum) {
  for (int i = 0; i < source.node_count; ++i) {
    const node& relation = source.nodes[i];
    if (relation.op < operation::equal) continue;
    if (relation.op != operation::equal) return false;
    const bool must_be_the_sum = i == source.node_count - 1 && sum.words.size == 0;
    if (!must_be_the_sum && take_known_digits(source, relation, sum)) continue;
    if (sum.words.size > 0 || !take_words(source, relation.left, false, sum.words) ||
        !take_words(source, relation.right, true, sum.words)) {
      return false;
    }
  }
  sum.places = vector<symbol>(source.place_count);
  for (int i = 0; i < source.place_count; ++i) sum.places.items[i] = source.places[i];
  fill_columns(sum);
  take_rules(source, sum);
  sum.variable_count = source.variable_count;
  sum.letter_count = source.letter_count;
  sum.kinds = vector<unknown_kind>(sum.carry(sum.columns.size) + 1);
  for (int i = 0; i < sum.kinds.size; ++i) {
    sum.kinds[i] = i < sum.variable_count ? unknown_kind::wildcard : unknown_kind::carry;
  }
  for (int i = 0; i < source.letter_count; ++i) sum.kinds[source.letters[i].variable] = unknown_kind::letter;
  return true;
}

}  // namespace alphametic::detail::reasoning
