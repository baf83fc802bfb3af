// What a list of digits needs beside it to answer questions about letters and words.
#pragma once

#include "../core/result.hpp"
#include "../puzzle/view.hpp"
#include "../read/key.hpp"

namespace alphametic::detail {

// next_in_key() for a puzzle that is all ASCII. A program that holds only such answers holds no Unicode tables.
constexpr glyph next_in_ascii_key(text_view key, int& at) {
  const int size = static_cast<int>(key.length);
  while (at < size && key.chars[at] == '\'') ++at;
  if (at == size) return {mark::none, 0, at, 0};
  const int value = digit_named(static_cast<unsigned char>(key.chars[at++]));
  if (value < 0) return {mark::other, 0, at, 1};
  return {value < 10 ? mark::numeral : mark::letter, static_cast<char32_t>(name_of_digit(value)), at, 1};
}

struct legend {
  puzzle_outline outline{};
  text_view text{};
  glyph (*next_place)(text_view, int&) = next_in_ascii_key;
};

inline constexpr legend empty_legend{};

// A word with the digits of one solution put in.
struct spelling {
  cause failure = cause::none;
  int length = 0;
  digit digits[max_word_places]{};
};

constexpr int digit_for(const legend& key, const digit* digits, const glyph& place) {
  if (place.kind == mark::numeral && digit_named(place.code) < key.outline.rules.base) return digit_named(place.code);
  for (int i = 0; i < key.outline.letter_count && place.kind == mark::letter; ++i) {
    if (key.outline.letters[i].folded == place.code) return digits[key.outline.letters[i].variable];
  }
  return -1;
}

constexpr spelling spell(const legend& key, const digit* digits, text_view word) {
  if (word.length > max_text_bytes) return {cause::word_too_long};
  spelling spelt;
  int at = 0;
  for (glyph place = key.next_place(word, at); place.kind != mark::none; place = key.next_place(word, at)) {
    const int value = digit_for(key, digits, place);
    if (value < 0) return {cause::unknown_letter};
    if (spelt.length == max_word_places) return {cause::word_too_long};
    spelt.digits[spelt.length++] = static_cast<digit>(value);
  }
  if (spelt.length == 0) spelt.failure = cause::unknown_letter;
  return spelt;
}

// Sets `failure` if the value is past 64 bits.
constexpr uint64 value_of(spelling& spelt, int base) {
  uint64 value = 0;
  for (int i = 0; i < spelt.length; ++i) {
    if (value > (~uint64{0} - spelt.digits[i]) / static_cast<uint64>(base)) spelt.failure = cause::value_too_large;
    value = value * static_cast<uint64>(base) + spelt.digits[i];
  }
  return value;
}

// These are not constexpr, so a constant evaluation that reaches one fails with its name.
template <cause Reason>
inline constexpr const char* message_of = error_from(Reason).message;
[[noreturn]] inline void the_word_is_not_made_of_letters_of_the_puzzle() { stop(message_of<cause::unknown_letter>); }
[[noreturn]] inline void the_word_is_longer_than_256_places() { stop(message_of<cause::word_too_long>); }
[[noreturn]] inline void the_value_is_past_64_bits_so_use_digits_of() { stop(message_of<cause::value_too_large>); }
[[noreturn]] inline void the_index_is_past_the_last_solution() { stop(message_of<cause::no_such_solution>); }

constexpr void insist_on(const spelling& spelt) {
  if (spelt.failure == cause::unknown_letter) the_word_is_not_made_of_letters_of_the_puzzle();
  if (spelt.failure == cause::word_too_long) the_word_is_longer_than_256_places();
  if (spelt.failure == cause::value_too_large) the_value_is_past_64_bits_so_use_digits_of();
}

}  // namespace alphametic::detail
