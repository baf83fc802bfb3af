// A key such as BLACKHORSE, which has the letter of each digit.
#pragma once

#include "../../read/puzzle.hpp"
#include "arithmetic.hpp"

namespace alphametic::detail::setting {

using key_letters = std::vector<std::string>;  // by digit

// The reader decides what a letter is, and which two are the same.
inline result<key_letters> read_key(text_view key, rules given) {
  std::string word(key.data(), key.size());
  std::erase(word, ' ');
  given.repeats = true;
  const result<puzzle> read = read_puzzle("0 = " + word + " + 0", given);
  if (read.error().kind == error_kind::bad_rules) return read.error();
  if (read.error().kind == error_kind::limit_exceeded) return error_from(cause::key_length);
  if (!read) return error_from(cause::bad_key);
  const puzzle_view& view = view_of(*read);
  const node& typed = view.nodes[1];
  const auto is_shown = [](symbol place) { return place < first_variable; };
  if (view.node_count != 5 || view.letter_count != view.variable_count ||
      std::any_of(view.places + typed.left, view.places + typed.left + typed.right, is_shown))
    return error_from(cause::bad_key);
  if (typed.right != given.base) return error_from(cause::key_length);
  if (view.letter_count != given.base) return error_from(cause::key_repeats_letter);
  key_letters letters;
  for (const excerpt& each : read->letters()) letters.emplace_back(each.text.data(), each.text.size());
  return letters;
}

inline printed_text spelt_with(const key_letters& letters, std::string_view digits) {
  printed_text word;
  for (const char each : digits) {
    const int value = digit_named(static_cast<unsigned char>(each));
    word += value < 0 ? text_view(&each, 1) : text_view(letters[static_cast<std::size_t>(value)]);
  }
  return word;
}

// The words get their letters before they are drawn, as letters may be wider than digits.
inline std::string lettered(const worked& plain, const key_letters& letters) {
  if (!plain.sum.empty()) return std::string(std::string_view(spelt_with(letters, plain.sum)));
  sketch figure = plain.figure;
  for (printed_text* word : {&figure.factor, &figure.multiplier, &figure.total}) *word = spelt_with(letters, *word);
  for (sketch_row& row : figure.rows) {
    row.product = spelt_with(letters, row.product);
    row.difference = spelt_with(letters, row.difference);
  }
  return drawing_of(figure);
}

}  // namespace alphametic::detail::setting
