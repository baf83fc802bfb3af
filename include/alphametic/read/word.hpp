// Turns the cells of a word into places, for formulas and figures alike.
#pragma once

#include "choices.hpp"
#include "costs.hpp"
#include "layout/cell.hpp"
#include "wildcards.hpp"

namespace alphametic::detail::reader {

// The letters of the comparison or the figure at hand.
struct letters_seen {
  symbol only = 0;
  bool are_several = false;
  int lone_word = nowhere;  // one that is just the only letter
};

// What the readers of formulas and of figures work with.
struct context {
  const scanned_text& text;
  const wildcard_entry* wildcards;  // those of the rules, ending in one with no digits
  draft& out;
  chooser choose;
  reader::letters_seen& letters_seen;
};

// None if the rules do not name it.
constexpr digit_mask declared_digits(const wildcard_entry* wildcards, char32_t code) {
  while (wildcards->digits != 0 && wildcards->code != code) ++wildcards;
  return wildcards->digits;
}

// 0 if no letter so far has this code.
constexpr symbol known_letter(const draft& out, char32_t folded) {
  if (folded < 0x80) return out.of_ascii[folded - 'a'];
  for (const letter* known = out.letters; known != out.letters + out.letter_count; ++known) {
    if (known->folded == folded) return static_cast<symbol>(first_variable + known->variable);
  }
  return 0;
}

// Whatever is neither a letter nor a digit is a wildcard.
template <on_demand = when_used>
constexpr symbol symbol_for(const context& in, const cell& place) {
  draft& out = in.out;
  if (place.kind == mark::numeral || place.kind == mark::raised_digit) {
    const int value = static_cast<int>(place.code - '0');
    if (value >= out.rules.base) out.fail(cause::digit_outside_base, place.position);
    return static_cast<symbol>(value);
  }
  if (place.kind == mark::ligature) out.fail(cause::ambiguous_ligature, place.position);
  const symbol known = place.kind == mark::letter ? known_letter(out, place.code) : symbol{0};
  if (known != 0) return known;
  const digit_mask declared = declared_digits(in.wildcards, place.code);
  if (place.kind == mark::letter && declared == 0) {
    const symbol added = out.add_letter(place.code, place.position, place.end);
    if (added == 0)
      out.fail(out.rules.repeats ? cause::too_many_repeating_letters : cause::too_many_letters, place.position);
    return added;
  }
  if (out.variable_count - out.letter_count < max_wildcards) {
    return out.add_variable(declared != 0 ? declared : digit_set::every);
  }
  out.fail(cause::too_many_wildcards, place.position);
  return 0;
}

// `shows` says whether its digits count for rules::exclusive.
template <on_demand = when_used>
constexpr int add_word(const context& in, span word, bool shows) {
  draft& out = in.out;
  const cell* const cells = in.text.cells + word.first;
  if (word.count > max_word_places) out.fail(cause::word_too_long, cells->position);
  const int added = out.add_node(operation::word, out.place_count, word.count, cells->position);
  out.nodes[added].end = cells[word.count - 1].end;
  for (int i = 0; i < word.count; ++i) {
    const symbol place = out.places[out.place_count++] = symbol_for(in, cells[i]);
    if (shows && place < first_variable) out.shown |= digit_mask{1} << place;
  }
  return added;
}

// A lone letter in a condition, or in a comparison with no other letter, speaks of a digit and is not a word.
template <on_demand = when_used>
constexpr void limit_leading_zero(const context& in, int word, bool is_condition) {
  draft& out = in.out;
  letters_seen& seen = in.letters_seen;
  if (out.rules.zero != leading_zero::never) return out.apply_leading_zero_rule(word);
  const symbol* const places = out.places + out.nodes[word].left;
  for (int i = 0; i < out.nodes[word].right && !seen.are_several; ++i) {
    if (!out.is_letter(places[i])) continue;
    seen.are_several = seen.only != 0 && seen.only != places[i];
    seen.only = places[i];
  }
  if (seen.are_several && seen.lone_word != nowhere) out.apply_leading_zero_rule(seen.lone_word);
  const bool is_lone_letter = out.nodes[word].right == 1 && out.is_letter(places[0]);
  if (!is_lone_letter || (seen.are_several && !is_condition)) out.apply_leading_zero_rule(word);
  if (is_lone_letter && !is_condition) seen.lone_word = word;
}

// A ? that ends a line after a letter may only be asking, unless the puzzle has others.
constexpr bool ends_in_question_mark(const context& in, span word) {
  const cell* const last = in.text.cells + word.first + word.count - 1;
  const bool may_ask = last->kind == mark::question && word.count > 1 && last[-1].kind != mark::numeral &&
                       last[1].kind == mark::line_break && in.text.facts.question_marks == 1;
  return may_ask && !in.choose.doubt(cause::ambiguous_question_mark, last->position);
}

// What a step cost, from what it added to the draft.
struct tally {
  int nodes;
  int places;

  [[nodiscard]] constexpr int cost_until(const draft& out) const {
    return cost::token + cost::node * (out.node_count - nodes) +
           (cost::place + cost::letter_lookup * out.letter_count) * (out.place_count - places);
  }
};

}  // namespace alphametic::detail::reader
