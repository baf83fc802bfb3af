// Chooses the words that word_map() lists, and spells their keys.
#pragma once

#include "../compile/as_written.hpp"

namespace alphametic {

// The most words in a puzzle that word_map() takes.
inline constexpr int max_mapped_words = 256;

namespace detail {

struct keyed_words {
  error failure{};
  int count = 0;
  int words[max_mapped_words]{};
};

// It has a letter, and no wildcard: two words that look the same are then the same.
constexpr bool is_named_by_its_spelling(const puzzle_view& subject, const node& word) {
  bool is_letter[max_variables]{};
  for (int i = 0; i < subject.letter_count; ++i) is_letter[subject.letters[i].variable] = true;
  bool has_letter = false;
  for (int i = word.left; i < word.left + word.right; ++i) {
    if (subject.places[i] >= first_variable && !(has_letter = is_letter[subject.places[i] - first_variable]))
      return false;
  }
  return has_letter;
}

constexpr bool is_same_word(const puzzle_view& subject, const node& a, const node& b) {
  int left = a.right == b.right ? a.right : -1;
  while (left > 0 && subject.places[a.left + left - 1] == subject.places[b.left + left - 1]) --left;
  return left == 0;
}

template <class Written>
consteval keyed_words choose_words() {
  if (Written::words.count > max_mapped_words) return {error_from(cause::too_many_to_map)};
  keyed_words chosen;
  uint64 values[max_mapped_words]{};
  for (int word = 0; word < Written::words.count; ++word) {
    if (!is_named_by_its_spelling(Written::subject, Written::word(word))) continue;
    spelling spelt = Written::word_digits(word);
    const uint64 value = spelt.value_in(Written::subject.rules.base);
    if (spelt.failure != cause::none) return {error_from(spelt.failure)};
    int same = 0;
    while (same < chosen.count && (values[same] != value || !is_same_word(Written::subject, Written::word(word),
                                                                          Written::word(chosen.words[same]))))
      ++same;
    if (same == chosen.count) values[same] = value, chosen.words[chosen.count++] = word;
  }
  return chosen;
}

// The word's own bytes, without the space that a stack may have between its letters.
constexpr fixed_string<longest_argument> key_for(text_view text, const node& word) {
  fixed_string<longest_argument> key;
  for (int at = word.position, places = 0; places < word.right;) {
    const glyph next = glyph_at(text.chars, at, static_cast<int>(text.length));
    if (next.kind != mark::space && next.kind != mark::invisible)
      key.append(text.chars + at, static_cast<size_type>(next.end - at));
    if (next.kind != mark::space && next.kind != mark::invisible && next.kind != mark::apostrophe) ++places;
    at = next.end;
  }
  return key;
}

template <class Written>
struct word_keys {
  static constexpr keyed_words chosen = choose_words<Written>();
  template <int Key>
  static constexpr fixed_string<longest_argument> name = key_for(Written::text, Written::word(chosen.words[Key]));

  static constexpr error failure() { return chosen.failure; }
};

}  // namespace detail
}  // namespace alphametic
