// A solution in the puzzle's own terms, letter by letter and word by word, for turning into types.
#pragma once

#include "stored_answers.hpp"

namespace alphametic::detail {

template <int... Index>
struct indices {
  // Twice as many, and `Extra` more: any number is reached by a shallow recursion.
  template <int... Extra>
  using doubled = indices<Index..., (int{sizeof...(Index)} + Index)..., (2 * int{sizeof...(Index)} + Extra)...>;
};

template <int Count>
consteval auto indices_below() {
  if constexpr (Count == 0) {
    return indices<>{};
  } else if constexpr (Count % 2 == 0) {
    return typename decltype(indices_below<Count / 2>())::template doubled<>{};
  } else {
    return typename decltype(indices_below<Count / 2>())::template doubled<0>{};
  }
}

// The letter as first typed. If that took several code points, its one code point in lower case.
constexpr char32_t first_spelling(text_view text, const letter& which) {
  const int size = static_cast<int>(text.length);
  const code_point first = decode(text.chars, which.position, size);
  return first.end == glyph_at(text.chars, which.position, size).end ? first.code : which.folded;
}

constexpr spelling spell(const puzzle_view& subject, const node& word, const digit* digits) {
  spelling spelt{.length = word.right};
  for (int i = 0; i < word.right; ++i) {
    const symbol place = subject.places[word.left + i];
    spelt.digits[i] = place < first_variable ? static_cast<digit>(place) : digits[place - first_variable];
  }
  return spelt;
}

// The words that the setter wrote, as indices of nodes.
template <size_type Capacity>
struct word_list {
  int count = 0;
  int nodes[Capacity]{};

  constexpr explicit word_list(const puzzle_view& subject) {
    for (int i = 0; i < subject.node_count; ++i) {
      if (subject.nodes[i].op == operation::word) nodes[count++] = i;
    }
  }
};

// Needs a puzzle with exactly one solution.
template <fixed_string Text, rules Rules>
struct as_written {
  static constexpr text_view text{Text.chars, Text.length};
  static constexpr const puzzle_view& subject = stored_puzzle<Text, Rules>;
  static constexpr const digit* digits = final_state<search_for<Text, Rules, goal::solve>>.found.digits.items;
  static constexpr word_list<Text.length + 1> words{subject};

  static constexpr char32_t letter_name(int index) { return first_spelling(text, subject.letters[index]); }
  static constexpr int letter_digit(int index) { return digits[subject.letters[index].variable]; }
  static constexpr const node& word(int index) { return subject.nodes[words.nodes[index]]; }
  static constexpr spelling word_digits(int index) { return spell(subject, word(index), digits); }
  static constexpr uint64 word_value(int index) {
    spelling spelt = word_digits(index);
    return spelt.value_in(Rules.base);
  }
};

}  // namespace alphametic::detail
