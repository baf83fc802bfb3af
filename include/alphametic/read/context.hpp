// What the readers of formulas and of figures have in common: the text, the draft, choices, and making words.
#pragma once

#include "choices.hpp"
#include "costs.hpp"
#include "layout/cell.hpp"
#include "wildcards.hpp"

namespace alphametic::detail::reader {

// The letters of the comparison or the figure at hand.
template <on_demand Use>
struct letters_seen {
  symbol only = 0;
  bool are_several = false;
  int lone_word = nowhere;  // one that is just the only letter
};

// Its heirs name what they use of it, since C++ does not look into a base that depends on a template parameter.
template <on_demand Use>
struct context : scanned_text<Use> {
  using cell = reader::cell<Use>;
  using symbol = late<detail::symbol, Use>;

  using scanned_text<Use>::cells, scanned_text<Use>::facts;

  late<draft, Use>& out;
  choice_path<Use>& path;
  letters_seen<Use>& seen;
  const wildcard_entry* wildcards;  // those of the rules, ending in one with no digits

  constexpr void fail(cause reason, const cell* at) const { out.fail(reason, at->position); }

  // Whether to take the first of two ways. If both count, the text is refused for this reason.
  constexpr bool doubt(cause reason, const cell* at) const {
    if (path.count == path.capacity) fail(cause::too_many_readings, at);
    if (out.has_failed() || out.is_impossible) return true;  // no choice could save this reading
    path.doubts[path.count] = {reason, at->position};
    return (path.second_ways >> path.count++ & 1) == 0;
  }

  // Here the second way is tried only if the first does not count.
  constexpr bool prefer() const { return doubt(cause::none, cells); }

  // A writer keeps to one habit, so all such doubts in a text get one answer.
  constexpr bool doubt_habit(cause reason, const cell* at) const {
    for (int i = 0; i < path.count; ++i) {
      if (path.doubts[i].reason == reason) return (path.second_ways >> i & 1) == 0;
    }
    return doubt(reason, at);
  }

  // None if the rules do not make it a wildcard.
  constexpr digit_mask declared_digits(char32_t code) const {
    const late<wildcard_entry, Use>* entry = wildcards;
    while (entry->digits != 0 && entry->code != code) ++entry;
    return entry->digits;
  }

  // 0 if no letter so far has this code.
  constexpr symbol known_letter(char32_t folded) const {
    if (folded < 0x80) return folded >= 'a' ? out.of_byte[folded - 0x20] : symbol{0};
    for (const auto* known = out.letters; known != out.letters + out.letter_count; ++known) {
      if (known->folded == folded) return static_cast<symbol>(first_variable + known->variable);
    }
    return 0;
  }

  constexpr bool is_letter(symbol place) const {
    const auto* known = out.letters + out.letter_count;
    while (known != out.letters && first_variable + known[-1].variable > place) --known;
    return known != out.letters && first_variable + known[-1].variable == place;
  }

  // `shows` says whether its digits count for rules::exclusive.
  constexpr int add_word(span word, bool shows) const {
    const cell* const first = cells + word.first;
    if (word.count > max_word_places) fail(cause::word_too_long, first);
    const int added = out.add_node(operation::word, out.place_count, word.count, first->position);
    out.nodes[added].end = first[word.count - 1].end;
    for (const cell* at = first; at != first + word.count; ++at) {
      const symbol place = out.places[out.place_count++] = symbol_for(at);
      if (shows && place < first_variable) out.shown |= digit_mask{1} << place;
    }
    return added;
  }

  // A lone letter in a condition, or in a comparison with no other letter, speaks of a digit and is not a word.
  constexpr void limit_leading_zero(int word, bool is_condition) const {
    if (out.rules.zero != leading_zero::never) return out.apply_leading_zero_rule(word);
    const auto& added = out.nodes[word];
    for (int i = added.left; i < out.place_count && !seen.are_several; ++i) {
      if (!is_letter(out.places[i])) continue;
      seen.are_several = seen.only != 0 && seen.only != out.places[i];
      seen.only = out.places[i];
    }
    if (seen.are_several && seen.lone_word != nowhere) out.apply_leading_zero_rule(seen.lone_word);
    const bool is_lone_letter = added.right == 1 && is_letter(out.places[added.left]);
    if (!is_lone_letter || (seen.are_several && !is_condition)) out.apply_leading_zero_rule(word);
    if (is_lone_letter && !is_condition) seen.lone_word = word;
  }

  // A ? that ends a line after a letter may only be asking, unless the puzzle has others.
  constexpr bool ends_in_question_mark(span word) const {
    const cell* const last = cells + word.first + word.count - 1;
    return last->kind == mark::question && word.count > 1 && last[-1].kind != mark::numeral && ends_line(last) &&
           facts.question_marks == 1 && !doubt(cause::ambiguous_question_mark, last);
  }

 private:
  // Whatever is neither a letter nor a digit is a wildcard.
  constexpr symbol symbol_for(const cell* at) const {
    if (at->kind == mark::numeral || at->kind == mark::raised_digit) {
      const symbol value = static_cast<symbol>(at->code - '0');
      if (value >= out.rules.base) fail(cause::digit_outside_base, at);
      return value;
    }
    if (at->kind == mark::ligature) fail(cause::ambiguous_ligature, at);
    symbol place = known_letter(at->code);
    if (place != 0) return place;
    const digit_mask declared = declared_digits(at->code);
    if (at->kind == mark::letter && declared == 0) {
      place = out.add_letter(at->code, at->position, at->end);
      if (place == 0) fail(out.rules.repeats ? cause::too_many_repeating_letters : cause::too_many_letters, at);
    } else if (out.variable_count - out.letter_count < max_wildcards) {
      place = out.add_variable(declared != 0 ? declared : digit_set::every);
    } else {
      fail(cause::too_many_wildcards, at);
    }
    return place;
  }
};

}  // namespace alphametic::detail::reader
