// A solution in the puzzle's own terms, letter by letter and word by word, for turning into types.
#pragma once

#include "indices.hpp"
#include "stored_answers.hpp"

namespace alphametic::detail {

// Needs a puzzle with exactly one solution.
template <fixed_string Text, rules Rules>
struct as_written {
  static constexpr const puzzle_view& subject = stored_puzzle<Text, Rules>;
  static constexpr const digit* digits = final_state<search_for<Text, Rules, goal::solve>>.found.digits.items;

  // The letter as first typed. If that took several code points, its one code point in lower case.
  static constexpr char32_t letter_name(int index) {
    const letter& which = subject.letters[index];
    const code_point first = decode(Text.chars, which.position, static_cast<int>(Text.length));
    return first.end == which.end ? first.code : which.folded;
  }
  static constexpr int letter_digit(int index) { return digits[subject.letters[index].variable]; }

  // The words that the setter wrote, as indices of nodes.
  static constexpr auto words = [] {
    fixed_list<int, static_cast<int>(Text.length)> found;
    for (int i = 0; i < subject.question_start; ++i) {
      if (subject.nodes[i].op == operation::word) found.push_back(i);
    }
    return found;
  }();

  static constexpr spelling word(int index) {
    const node& written = subject.nodes[words.items[index]];
    spelling spelt{.length = written.right};
    for (int i = 0; i < spelt.length; ++i) {
      const symbol place = subject.places[written.left + i];
      spelt.digits[i] = place < first_variable ? static_cast<digit>(place) : digits[place - first_variable];
    }
    return spelt;
  }

  static constexpr bool fits_decimal_integers() {
    constexpr int most_places = 19;  // 10^19 < 2^64
    int fitting = 0;
    while (fitting < words.size && subject.nodes[words.items[fitting]].right <= most_places) ++fitting;
    return Rules.base == 10 && fitting == words.size;
  }
};

}  // namespace alphametic::detail
